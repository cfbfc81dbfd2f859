#pragma once

#include "puzzles/graph/rules.h"
#include "puzzles/puzzle.h"

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

/* Makes the named node the start or the goal. With a NULL name it leaves `end` alone. */
gboolean graph_choose_end(const Graph *graph, NodeId *end, const char *name, GError **error);

#pragma once

#include "puzzle/puzzle.h"
#include "puzzles/graph/rules.h"

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

/* The name of the current node, which is also the value of the start option. */
char *graph_name_here(const Position *position);

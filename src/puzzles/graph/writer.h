/* A graph as text, without its layout. */
#pragma once

#include "puzzles/graph/rules.h"

/* In the short notation. */
char *graph_write(const Position *position);

/* A line for each node, with where it leads. */
char *graph_write_table(const Position *position);

/* "S-A" or "S>A" */
char *graph_write_move(const Position *before, Move move);

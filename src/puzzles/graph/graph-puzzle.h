#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle graph_puzzle;
extern const Lesson graph_lesson;

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

/* The name of the current node, which is also the value of the start option. */
char *graph_name_here(const Position *position);

/* A layout by Graphviz or, with a remark on why not, the plain one. It blocks. */
GArray *graph_arrange(const Position *position, GCancellable *cancellable, char **remark);

/* In the short notation. */
char *graph_write(const Position *position);

/* A line for each node, with where it leads. */
char *graph_write_table(const Position *position);

/* "S-A" or "S>A" */
char *graph_write_move(const Position *before, Move move);

#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle graph_puzzle;
extern const Lesson graph_lesson;

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

/* The name of the current node, which is also the value of the start option. */
char *graph_name_here(const Position *position);

/* Lays the graph out with Graphviz, and blocks. If that fails, `remark` says why. */
GArray *graph_arrange(const Position *position, GCancellable *cancellable, char **remark);

/* Makes a small exercise, which does not depend on the position. */
Position *graph_shuffle(const Position *position, GRand *random);

HeuristicCheck graph_check_heuristic(const Position *position);

/* Writes the graph in the short notation, without its layout. */
char *graph_write(const Position *position);

/* Writes a line for each node, with its neighbours. */
char *graph_write_table(const Position *position);

/* "S-A" or "S>A" */
char *graph_write_move(const Position *before, Move move);

/* These read text in any of the formats, with its start, goal and layout. */
Position *graph_create(const char *text, const Setting *settings, GError **error);
Position *graph_read(const Position *current, const char *text, GError **error);

gboolean graph_recognises(const char *text);
gboolean graph_reads_slowly(const char *text);
Position *graph_import(const Position *current, const char *text, const Setting *settings,
                       GCancellable *cancellable, GError **error);

/* Writes a Trace from the events that a strategy reports. The trace is capped in size and is
 * outside the memory budget, so that tracing changes no result.
 *
 * A strategy names a node by a key of its own, such as its place in a store or on the stack. A key
 * stands for the last node that was kept under it. The start's key is 0, and that of a backward
 * search's start is 1. */
#pragma once

#include "search/game.h"
#include "search/trace/trace.h"

#define TRACE_MEBIBYTES 56

typedef guint32 NodeKey;
#define NO_KEY G_MAXUINT32

typedef struct Tracer Tracer;
struct FloodWriter;

/* `heuristic` may be NULL. */
Tracer *tracer_new(const Problem *problem, const Heuristic *heuristic);

/* Makes a tracer that passes its events to the writer, which it borrows, and writes no trace. */
Tracer *tracer_new_for_flood(struct FloodWriter *writer);

/* Frees the tracer, and returns its trace, if it has one. */
Trace *tracer_end(Tracer *tracer);

gboolean tracer_is_full(const Tracer *tracer);

/* Begins a round. `limit` is INFINITY where there are no rounds. */
void tracer_start(Tracer *tracer, const void *state, Cost limit);
void tracer_start_backward(Tracer *tracer, const void *state);

void tracer_child(Tracer *tracer, StepKind outcome, NodeKey parent, NodeKey key, const void *state,
                  Move move, Cost g);
void tracer_step(Tracer *tracer, StepKind kind, NodeKey key);
void tracer_meet(Tracer *tracer, NodeKey ahead, NodeKey behind);

/* These trace a game, in which a node's key is its depth. */
void tracer_start_game(Tracer *tracer, const void *state, gboolean has_windows, Cost limit);
void tracer_ply(Tracer *tracer, StepKind kind, const Ply *ply);
void tracer_cut(Tracer *tracer, const Ply *ply, const Move *moves, guint count);
void tracer_order(Tracer *tracer, const Ply *ply, Move first, FirstReason reason);
void tracer_futile(Tracer *tracer, const Ply *ply, Move move, const Futility *futility);
/* `entry` is the number of the node's entry in the transposition table. Storing takes no step. */
void tracer_store(Tracer *tracer, const Ply *ply, guint32 entry);
void tracer_recall(Tracer *tracer, const Ply *ply, BoundKind bound, guint32 entry);
void tracer_best_line(Tracer *tracer, const GArray *moves);

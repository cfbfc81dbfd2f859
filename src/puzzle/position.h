/* Instances and positions are immutable and atomically reference-counted, so undo history, widgets
 * and worker threads share them without locks. */
#pragma once

#include "puzzle/read-report.h"
#include "search/problem.h"

typedef struct Puzzle Puzzle;

/* A puzzle with its size and goal fixed. It is the first member of the puzzle's own rules. */
typedef struct {
    const Puzzle *puzzle;
    Problem problem;
} Instance;

/* Allocates a zeroed struct of `size` bytes that starts with an Instance. */
void *instance_new(const Puzzle *puzzle, gsize size);
void instance_unref(Instance *instance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Instance, instance_unref)

/* Fills in the problem of an instance whose `moves` are the candidates that fit, and whose goals
 * are the states that are complete and consistent. `space` gives the rest. */
void instance_set_constraints(Instance *instance, StateSpace space, const Constraints *constraints);

/* A point on the board. Both coordinates run from 0 to 1, rightwards and downwards. */
typedef struct {
    double x, y;
} Place;

typedef struct {
    Instance *instance;
    /* A Place for each part that the user can arrange, or NULL if there is no layout yet. It is not
     * part of the problem, so positions that differ only here are equal. */
    GArray *layout;
    /* What the reader said, if the position comes straight from text. Copies do not have it. */
    ReadReport *report;
    guint8 state[];
} Position;

Position *position_new(Instance *instance, const void *state);
/* `layout` may be NULL, and must not change from now on. */
Position *position_with_layout(const Position *position, GArray *layout);
/* Makes a position with the same instance and layout, but another state. */
Position *position_with_state(const Position *position, const void *state);
/* Takes a reader's result, which may be NULL, and returns it with the report. */
Position *position_attach_report(Position *position, const ReadReport *report);
Position *position_ref(const Position *position);
void position_unref(Position *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Position, position_unref)

/* Makes `*slot` hold a reference to `position`. Either may be NULL. */
void position_set(Position **slot, const Position *position);

/* Whether the states and the instances are equal. The layouts are ignored. */
gboolean position_equal(const Position *a, const Position *b);
gboolean position_same_layout(const Position *a, const Position *b);
gboolean position_is_goal(const Position *position);

/* The position after a move, or NULL if the rules forbid the move. */
Position *position_after(const Position *position, Move move);
/* Applies any move that `apply` can make, even one that breaks a rule. */
Position *position_after_any(const Position *position, Move move);
Position *position_along(const Position *position, const Move *moves, guint count);

/* The goal of a problem that has just one. */
Position *position_goal(const Position *position);

/* Calls `draw` until it gives a position that is neither NULL nor equal to `unwanted`. */
Position *position_draw_other(const Position *unwanted,
                              Position *(*draw)(const Position *, GRand *), GRand *random);

static inline const Puzzle *position_puzzle(const Position *position)
{
    return position->instance->puzzle;
}

static inline const Problem *position_problem(const Position *position)
{
    return &position->instance->problem;
}

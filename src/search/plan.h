/* A problem in which the solver makes some moves and must be ready for any of the others, and its
 * solution: a tree with one move at each OR node and every move at each AND node. */
#pragma once

#include "search/problem.h"

struct AndOr {
    /* Its moves are outcomes, and not the solver's to choose. */
    gboolean (*is_and)(const void *rules, const void *state);
    /* The answer is known. */
    gboolean (*is_settled)(const void *rules, const void *state);
    /* The move that gives that answer, and so reaches the goal. */
    Move (*conclusion)(const void *rules, const void *state);
    /* The outcome that playback follows. */
    Move (*outcome)(const void *rules, const void *state);
};

/* A plan is a GArray of these, each followed by all that lies below it. */
typedef struct {
    Move move;
    guint depth; /* From 1. */
} PlanStep;

#define PLAN_ROOT G_MAXUINT
#define NO_PLAN_STEP (G_MAXUINT - 1)

/* These give indices, or NO_PLAN_STEP. */
guint plan_first_child(const GArray *plan, guint parent);
guint plan_next_sibling(const GArray *plan, guint step);

static inline Move plan_move(const GArray *plan, guint step)
{
    return g_array_index(plan, PlanStep, step).move;
}

/* Appends the moves of the branch that the problem's own outcomes take, up to the goal. */
void plan_follow(const GArray *plan, const Problem *problem, const void *start, GArray *moves);

/* The cost of its dearest branch; INFINITY unless it is legal and settles every outcome. */
Cost plan_worst_cost(const GArray *plan, const Problem *problem, const void *start);

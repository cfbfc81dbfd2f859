/* An AND/OR problem, in which the solver chooses some moves and must be ready for any of the
 * others. Its solution is a plan: a tree with one move at each OR node and every move at each AND
 * node. */
#pragma once

#include "search/problem.h"

struct AndOr {
    /* Whether the state's moves are outcomes, which the solver cannot choose. */
    gboolean (*is_and)(const void *rules, const void *state);
    /* Whether the answer is known, so that the state is a leaf of the plan. */
    gboolean (*is_settled)(const void *rules, const void *state);
    /* The move that gives a settled state's answer, and so reaches the goal. */
    Move (*conclusion)(const void *rules, const void *state);
    /* The outcome that playback follows. */
    Move (*outcome)(const void *rules, const void *state);
};

/* A plan is a GArray of these steps, in preorder. */
typedef struct {
    Move move;
    guint depth; /* The root's children have depth 1. */
} PlanStep;

#define PLAN_ROOT G_MAXUINT
#define NO_PLAN_STEP (G_MAXUINT - 1)

/* These return an index into the plan, or NO_PLAN_STEP. */
guint plan_first_child(const GArray *plan, guint parent);
guint plan_next_sibling(const GArray *plan, guint step);

static inline Move plan_move(const GArray *plan, guint step)
{
    return g_array_index(plan, PlanStep, step).move;
}

/* Appends the moves from the start to the goal, along the branch that `outcome` picks. */
void plan_follow(const GArray *plan, const Problem *problem, const void *start, GArray *moves);

/* The cost of the worst branch, or INFINITY if the plan is illegal or misses an outcome. */
Cost plan_worst_cost(const GArray *plan, const Problem *problem, const void *start);

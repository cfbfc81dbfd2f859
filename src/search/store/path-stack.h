/* The stack of a depth-first search. Children are made one at a time, so the stack is always the
 * path from the start to the current state. Its search owns it. */
#pragma once

#include "search/store/vector.h"

typedef struct {
    void *child;               /* The state that path_stack_next_child() last made. */
    gboolean counted_in_table; /* A table already counts its states as stored. */

    /* Private. */
    const Problem *problem;
    Vector *frames;
    Vector *states;
    Vector *moves;
    Vector *buckets; /* It is NULL unless the stack is indexed. */
} PathStack;

/* path_stack_contains() works only on an indexed stack. */
PathStack *path_stack_new(Search *search, const Problem *problem, gboolean indexed);

/* Pushes a state that was reached at `cost`. Returns FALSE when the search must end. */
gboolean path_stack_push(PathStack *stack, const void *state, Cost cost);
void path_stack_pop(PathStack *stack);

/* Makes the top state's next child, and gives its path cost. Returns FALSE after the last. */
gboolean path_stack_next_child(PathStack *stack, Cost *cost);

/* Goes back to before the top state's first child. */
void path_stack_rewind(PathStack *stack);

gboolean path_stack_contains(const PathStack *stack, const void *state);

/* Writes the first `length` moves from the start towards the latest child into `moves`. */
void path_stack_path(const PathStack *stack, gsize length, GArray *moves);

/* Lists the path to the latest child as a solution, if the search wants another. */
void path_stack_list_solution(const PathStack *stack);

/* The number of states on the stack, which is the depth of the latest child. */
static inline gsize path_stack_depth(const PathStack *stack)
{
    return stack->frames->length;
}

/* The states lie end to end, so the next one follows in memory. */
static inline const void *path_stack_state(const PathStack *stack, gsize depth)
{
    return vector_at(stack->states, depth);
}

/* The move last tried from the state at that depth. */
Move path_stack_move(const PathStack *stack, gsize depth);
Cost path_stack_cost(const PathStack *stack, gsize depth);

/* Estimates the share of the tree that has been tried, as if all subtrees were the same size. */
double path_stack_share_done(const PathStack *stack);

/* The stack of a depth-first search. Children are made one at a time, so the stack is always the
 * path from the start to the state in hand. It belongs to its search. */
#pragma once

#include "search/store/vector.h"

typedef struct {
    void *child;               /* The state that path_stack_next_child() last made. */
    gboolean counted_in_table; /* Its states are also in a table, and count as stored there. */

    /* Private. */
    const Problem *problem;
    Vector *frames;
    Vector *states;
    Vector *moves;
    Vector *buckets; /* NULL unless it is indexed. */
} PathStack;

/* Only an indexed stack can say what it contains. */
PathStack *path_stack_new(Search *search, const Problem *problem, gboolean indexed);

/* Enters a state, reached at `cost`. FALSE when the search must end. */
gboolean path_stack_push(PathStack *stack, const void *state, Cost cost);
void path_stack_pop(PathStack *stack);

/* Makes the next child of the top state and gives the cost of its path. FALSE after the last. */
gboolean path_stack_next_child(PathStack *stack, Cost *cost);

/* Goes back to before the top state's first child. */
void path_stack_rewind(PathStack *stack);

gboolean path_stack_contains(const PathStack *stack, const void *state);

/* Writes the first `length` moves from the start towards the latest child into `moves`. */
void path_stack_path(const PathStack *stack, gsize length, GArray *moves);

/* Lists the path to the latest child as a solution, if the search wants another. */
void path_stack_list_solution(const PathStack *stack);

/* The number of states on it, which is the depth of the latest child. */
static inline gsize path_stack_depth(const PathStack *stack)
{
    return stack->frames->length;
}

/* The states lie end to end. */
static inline const void *path_stack_state(const PathStack *stack, gsize depth)
{
    return vector_at(stack->states, depth);
}

/* The move last tried from the state at that depth. */
Move path_stack_move(const PathStack *stack, gsize depth);
Cost path_stack_cost(const PathStack *stack, gsize depth);

/* How much of the tree has been tried, if all the children of a state weigh the same. */
double path_stack_share_done(const PathStack *stack);

/* The stack of a depth-first search. Children are made one at a time, so the stack is always the
 * path from the start to the state in hand. It belongs to its search. */
#pragma once

#include "search/vector.h"

typedef struct {
    void *child; /* The state that path_stack_next_child() last made. */

    /* Private. */
    const PathProblem *problem;
    Vector *frames;
    Vector *states;
    Vector *hashes;
    Vector *moves;
} PathStack;

PathStack *path_stack_new(Search *search, const PathProblem *problem);

/* Enters a state, reached at `cost`. FALSE when memory has run out. */
gboolean path_stack_push(PathStack *stack, const void *state, Cost cost);
void path_stack_pop(PathStack *stack);

/* Makes the next child of the top state and gives the cost of its path. FALSE after the last. */
gboolean path_stack_next_child(PathStack *stack, Cost *cost);

gboolean path_stack_contains(const PathStack *stack, const void *state);

/* Writes the moves from the start to the latest child into `moves`. */
void path_stack_path(const PathStack *stack, GArray *moves);

static inline gboolean path_stack_is_empty(const PathStack *stack)
{
    return stack->frames->length == 0;
}

#include "search/path-stack.h"

#include "search/state-set.h"

#include <string.h>

typedef struct {
    Cost cost;
    guint move_count;
    guint moves_tried;
} Frame;

PathStack *path_stack_new(Search *search, const PathProblem *problem)
{
    PathStack *stack = search_scratch(search, sizeof(PathStack), NULL);
    stack->child = search_scratch(search, problem->space.state_size, NULL);
    stack->problem = problem;
    stack->frames = vector_new(search, sizeof(Frame));
    stack->states = vector_new(search, problem->space.state_size);
    stack->hashes = vector_new(search, sizeof(guint64));
    stack->moves = vector_new(search, problem->space.max_moves * sizeof(Move));
    return stack;
}

gboolean path_stack_push(PathStack *stack, const void *state, Cost cost)
{
    const StateSpace *space = &stack->problem->space;
    Frame *frame = vector_push(stack->frames);
    void *copy = vector_push(stack->states);
    guint64 *hash = vector_push(stack->hashes);
    Move *moves = vector_push(stack->moves);
    if (frame == NULL || copy == NULL || hash == NULL || moves == NULL)
        return FALSE;

    memcpy(copy, state, space->state_size);
    *hash = state_hash(state, space->state_size);
    *frame = (Frame){.cost = cost, .move_count = space->moves(space->rules, state, moves)};
    search_count_stored(stack->frames->search, 1);
    return TRUE;
}

void path_stack_pop(PathStack *stack)
{
    stack->frames->length--;
    stack->states->length--;
    stack->hashes->length--;
    stack->moves->length--;
    search_count_stored(stack->frames->search, -1);
}

static Move latest_move(const PathStack *stack, gsize depth)
{
    const Frame *frame = vector_at(stack->frames, depth);
    const Move *moves = vector_at(stack->moves, depth);
    return moves[frame->moves_tried - 1];
}

gboolean path_stack_next_child(PathStack *stack, Cost *cost)
{
    const StateSpace *space = &stack->problem->space;
    gsize top = stack->frames->length - 1;
    Frame *frame = vector_at(stack->frames, top);
    if (frame->moves_tried == frame->move_count)
        return FALSE;

    frame->moves_tried++;
    const void *state = vector_at(stack->states, top);
    Move move = latest_move(stack, top);
    space->apply(space->rules, state, move, stack->child);
    *cost = frame->cost + problem_cost(stack->problem, state, move);
    stack->frames->search->result.stats.generated++;
    return TRUE;
}

gboolean path_stack_contains(const PathStack *stack, const void *state)
{
    gsize size = stack->states->item_size;
    guint64 hash = state_hash(state, size);
    const guint64 *hashes = vector_at(stack->hashes, 0);

    /* From the top, because most loops are one move taken back. */
    for (gsize depth = stack->hashes->length; depth-- > 0;)
        if (hashes[depth] == hash && memcmp(vector_at(stack->states, depth), state, size) == 0)
            return TRUE;
    return FALSE;
}

void path_stack_path(const PathStack *stack, GArray *moves)
{
    g_array_set_size(moves, (guint)stack->frames->length);
    for (guint depth = 0; depth < moves->len; depth++)
        g_array_index(moves, Move, depth) = latest_move(stack, depth);
}

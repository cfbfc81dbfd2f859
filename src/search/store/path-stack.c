/* The index is a hash table chained through the frames. States leave in the reverse of the order
 * they came, so the one that leaves is always the head of its chain. */
#include "search/store/path-stack.h"

#include "search/store/state-hash.h"

#include <string.h>

#define FIRST_BUCKETS 256

/* A link to a frame is its depth plus one, or 0 for none. */
typedef gsize Link;

typedef struct {
    Cost cost;
    gsize first_move; /* Its moves run from here to the next frame's, or to the end. */
    gsize next_move;
    guint32 hash;
    Link earlier; /* The previous frame in the same bucket. */
} Frame;

static Frame *frame_at(const PathStack *stack, gsize depth)
{
    return vector_at(stack->frames, depth);
}

static Frame *top_frame(const PathStack *stack)
{
    return frame_at(stack, path_stack_depth(stack) - 1);
}

static Link *bucket_of(const PathStack *stack, guint32 hash)
{
    return vector_at(stack->buckets, hash & (stack->buckets->length - 1));
}

static guint32 hash_of(const PathStack *stack, const void *state)
{
    return (guint32)(state_hash(state, stack->states->item_size) >> 32);
}

PathStack *path_stack_new(Search *search, const Problem *problem, gboolean indexed)
{
    PathStack *stack = search_scratch(search, sizeof(PathStack), NULL);
    stack->child = search_scratch(search, problem->space.state_size, NULL);
    stack->problem = problem;
    search_expect_branching(search, problem->space.max_moves);
    stack->frames = vector_new(search, sizeof(Frame));
    stack->states = vector_new(search, problem->space.state_size);
    stack->moves = vector_new(search, sizeof(Move));
    stack->buckets = indexed ? vector_new(search, sizeof(Link)) : NULL;
    return stack;
}

static void index_frame(PathStack *stack, gsize depth)
{
    Link *bucket = bucket_of(stack, frame_at(stack, depth)->hash);
    frame_at(stack, depth)->earlier = *bucket;
    *bucket = depth + 1;
}

static gboolean reserve_index(PathStack *stack)
{
    gsize buckets = stack->buckets->length;
    if (path_stack_depth(stack) < buckets)
        return TRUE;
    if (!vector_reset(stack->buckets, MAX(FIRST_BUCKETS, 2 * buckets)))
        return FALSE;
    for (gsize depth = 0; depth < path_stack_depth(stack); depth++) {
        if (!search_tick(stack->frames->search))
            return FALSE;
        index_frame(stack, depth);
    }
    return TRUE;
}

gboolean path_stack_push(PathStack *stack, const void *state, Cost cost)
{
    const StateSpace *space = &stack->problem->space;
    Search *search = stack->frames->search;
    Move *moves = vector_reserve(stack->moves, MAX(1, space->max_moves));
    if (moves == NULL || vector_reserve(stack->frames, 1) == NULL ||
        vector_reserve(stack->states, 1) == NULL ||
        (stack->buckets != NULL && !reserve_index(stack)))
        return FALSE;

    memcpy(vector_at(stack->states, stack->states->length++), state, space->state_size);
    *frame_at(stack, stack->frames->length++) = (Frame){
        .cost = cost, .first_move = stack->moves->length, .next_move = stack->moves->length};
    stack->moves->length += search_moves(search, space, state, moves);
    if (stack->buckets != NULL) {
        top_frame(stack)->hash = hash_of(stack, state);
        index_frame(stack, path_stack_depth(stack) - 1);
    }
    search_count_stored(search, stack->counted_in_table ? 0 : 1);
    return TRUE;
}

void path_stack_pop(PathStack *stack)
{
    const Frame *top = top_frame(stack);
    if (stack->buckets != NULL)
        *bucket_of(stack, top->hash) = top->earlier;
    stack->moves->length = top->first_move;
    stack->frames->length--;
    stack->states->length--;
    search_count_stored(stack->frames->search, stack->counted_in_table ? 0 : -1);
}

Move path_stack_move(const PathStack *stack, gsize depth)
{
    return *(const Move *)vector_at(stack->moves, frame_at(stack, depth)->next_move - 1);
}

gboolean path_stack_next_child(PathStack *stack, Cost *cost)
{
    const StateSpace *space = &stack->problem->space;
    gsize top = path_stack_depth(stack) - 1;
    Frame *frame = frame_at(stack, top);
    if (frame->next_move == stack->moves->length)
        return FALSE;

    frame->next_move++;
    const void *state = path_stack_state(stack, top);
    Move move = path_stack_move(stack, top);
    space->apply(space->rules, state, move, stack->child);
    *cost = frame->cost + problem_cost(stack->problem, state, move);
    return TRUE;
}

void path_stack_rewind(PathStack *stack)
{
    top_frame(stack)->next_move = top_frame(stack)->first_move;
}

gboolean path_stack_contains(const PathStack *stack, const void *state)
{
    if (path_stack_depth(stack) == 0)
        return FALSE;
    guint32 hash = hash_of(stack, state);
    for (Link at = *bucket_of(stack, hash); at != 0; at = frame_at(stack, at - 1)->earlier)
        if (frame_at(stack, at - 1)->hash == hash &&
            memcmp(path_stack_state(stack, at - 1), state, stack->states->item_size) == 0)
            return TRUE;
    return FALSE;
}

void path_stack_path(const PathStack *stack, gsize length, GArray *moves)
{
    g_array_set_size(moves, (guint)length);
    for (guint depth = 0; depth < moves->len; depth++)
        g_array_index(moves, Move, depth) = path_stack_move(stack, depth);
}

void path_stack_list_solution(const PathStack *stack)
{
    if (search_wants_solution(stack->frames->search)) {
        GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
        path_stack_path(stack, path_stack_depth(stack), moves);
        search_list_solution(stack->frames->search, moves);
    }
}

Cost path_stack_cost(const PathStack *stack, gsize depth)
{
    return frame_at(stack, depth)->cost;
}

double path_stack_share_done(const PathStack *stack)
{
    double done = 1;
    gsize end = stack->moves->length;
    for (gsize depth = path_stack_depth(stack); depth-- > 0;
         end = frame_at(stack, depth)->first_move) {
        const Frame *frame = frame_at(stack, depth);
        if (end > frame->first_move)
            done = ((double)(frame->next_move - frame->first_move) - 1 + done) /
                   (double)(end - frame->first_move);
    }
    return done;
}

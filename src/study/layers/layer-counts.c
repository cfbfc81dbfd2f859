#include "study/layers/layer-counts.h"

#include "search/ref-count.h"
#include "search/store/memory-budget.h"
#include "search/successors.h"
#include "search/system/headroom.h"
#include "study/layers/walks.h"

/* The cap on the states and their edges. It also bounds the time, equally on every machine. */
#define MOST_BYTES (20 * MEBIBYTE)
#define INDEX_BYTES_PER_STATE 12
#define STATES_PER_HEADROOM_CHECK 1024

typedef struct {
    const Problem *problem;
    Search *search;
    StateSet *seen;
    Successors *child;
    Adjacency adjacency;
} Explorer;

static gboolean push_number(Vector *vector, gsize number)
{
    guint32 *slot = vector_push(vector);
    if (slot != NULL)
        *slot = (guint32)number;
    return slot != NULL;
}

static gboolean has_memory(const Explorer *explorer, StateId state)
{
    gsize per_state = explorer->problem->space.state_size + INDEX_BYTES_PER_STATE;
    gsize bytes = state_set_size(explorer->seen) * per_state;
    /* The states are copied at the end, to arrays that double as they grow. */
    if ((state + 1) % STATES_PER_HEADROOM_CHECK == 0 && !headroom_allows(2 * bytes))
        search_hit_limit(explorer->search, LIMIT_SYSTEM_MEMORY);
    return bytes + explorer->adjacency.targets->length * sizeof(StateId) < MOST_BYTES;
}

static gboolean expand(Explorer *explorer, StateId state)
{
    Successors *child = explorer->child;
    if (!has_memory(explorer, state) || !search_expand(explorer->search))
        return FALSE;

    successors_start_in_queue(child, explorer->seen, state);
    while (successors_next(child)) {
        StateId target = NO_STATE;
        state_set_add_hashed(explorer->seen, child->state, successors_hash(child), &target);
        if (target == NO_STATE || !push_number(explorer->adjacency.targets, target))
            return FALSE;
    }
    return push_number(explorer->adjacency.first, explorer->adjacency.targets->length);
}

/* Appends each layer once it is complete. Returns TRUE if it reached every state. */
static gboolean explore(Explorer *explorer, const void *start, GArray *layers)
{
    StateId state = NO_STATE;
    LayerCount layer = {.first_reached = 1, .total = 1};

    g_array_append_val(layers, layer);
    if (!state_set_add(explorer->seen, start, &state) || !push_number(explorer->adjacency.first, 0))
        return FALSE;
    while (TRUE) {
        for (; state < layer.total; state++)
            if (!expand(explorer, state))
                return FALSE;
        layer.first_reached = state_set_size(explorer->seen) - layer.total;
        layer.total += layer.first_reached;
        if (layer.first_reached == 0)
            return TRUE;
        g_array_append_val(layers, layer);
    }
}

/* Copies the states out of the search's own set, in the same order. */
static void keep_states(LayerCounts *counts, const Explorer *explorer)
{
    StateId end = MIN(layer_counts_states(counts), state_set_size(explorer->seen));
    for (StateId state = 1; state < end && search_tick(explorer->search); state++)
        state_table_add(counts->states, state_set_at(explorer->seen, state));
}

/* Adds the tree's size to each layer, and drops the layers that count_walks() did not reach. */
static void add_tree(LayerCounts *counts, const Explorer *explorer)
{
    g_autoptr(GArray) walks =
        count_walks(&explorer->adjacency, layer_counts_deepest(counts), explorer->search);
    counts->whole &= walks->len == counts->layers->len;
    g_array_set_size(counts->layers, walks->len);
    for (guint depth = 0; depth < walks->len; depth++)
        g_array_index(counts->layers, LayerCount, depth).tree =
            g_array_index(walks, BigCount, depth);
}

static guint nearest_goal_depth(const LayerCounts *counts, const Problem *problem)
{
    for (guint32 state = 0; state < state_table_size(counts->states); state++)
        if (problem_is_goal(problem, state_table_at(counts->states, state)))
            return layer_counts_depth_of(counts, state_table_at(counts->states, state));
    return NO_DEPTH;
}

static guint find_peak(const LayerCounts *counts)
{
    guint peak = 0;
    for (guint depth = 1; depth < counts->layers->len; depth++)
        if (layer_counts_held(counts, depth).states >= layer_counts_held(counts, peak).states)
            peak = depth;
    return peak;
}

LayerCounts *layer_counts_make(const Position *start, Search *search)
{
    const Problem *problem = position_problem(start);
    LayerCounts *counts = g_atomic_rc_box_new(LayerCounts);
    Explorer explorer = {
        .problem = problem,
        .search = search,
        .seen = state_set_new(search, problem->space.state_size),
        .child = successors_new(search, &problem->space),
        .adjacency = {vector_new(search, sizeof(guint32)), vector_new(search, sizeof(StateId))},
    };

    *counts = (LayerCounts){
        .layers = g_array_new(FALSE, FALSE, sizeof(LayerCount)),
        .reversible = problem->space.reversible,
        .states = state_table_new(problem->space.state_size),
    };
    state_table_add(counts->states, start->state);
    counts->whole = explore(&explorer, start->state, counts->layers);
    /* If memory ran out, the layers so far are still worth showing. */
    counts->out_of_memory = search->result.status == SEARCH_LIMIT;
    if (counts->out_of_memory)
        search_resume_for_last_resort(search);
    keep_states(counts, &explorer);
    state_set_release(explorer.seen);
    add_tree(counts, &explorer);
    counts->goal_depth = nearest_goal_depth(counts, problem);
    counts->peak_depth = find_peak(counts);
    return counts;
}

static void clear(LayerCounts *counts)
{
    g_array_unref(counts->layers);
    state_table_free(counts->states);
}

DEFINE_REF_COUNTING(LayerCounts, layer_counts, clear)

guint layer_counts_depth_of(const LayerCounts *counts, const void *state)
{
    guint32 number = state_table_find(counts->states, state);
    for (guint depth = 0; depth < counts->layers->len; depth++)
        if (number < layer_count(counts, depth)->total)
            return depth;
    return NO_DEPTH;
}

LayerSpan layer_counts_held(const LayerCounts *counts, guint depth)
{
    guint reach = counts->reversible ? 1 : 0;
    LayerSpan span = {depth - MIN(depth, reach), MIN(depth + reach, layer_counts_deepest(counts)),
                      0};
    for (guint held = span.first; held <= span.last; held++)
        span.states += layer_count(counts, held)->first_reached;
    return span;
}

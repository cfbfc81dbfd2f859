#include "search/strategies/path/best-first.h"

#include "search/strategy.h"

#include <math.h>

#define MASK_BITS 64
#define NOT_ESTIMATED (-1)

static inline Cost estimate(const BestFirstConfig *config, const void *state)
{
    return config->ranking == RANK_BY_G
               ? 0
               : config->heuristic->estimate(config->heuristic_data, state);
}

static inline void open_node(BestFirst *frontier, StateId node, Cost g, Cost h, guint32 depth)
{
    const BestFirstConfig *config = &frontier->config;
    Cost counted = config->ranking == RANK_BY_H ? 0 : g;

    VECTOR_ITEMS(frontier->costs, Cost)[node + 1] = g;
    priority_queue_push(frontier->open,
                        (QueueEntry){counted + config->h_weight * h, counted, node, depth});
}

/* Adds what is kept for each new node. Returns FALSE if memory ran out. */
static inline gboolean add_node(BestFirst *frontier, const void *state)
{
    if (G_UNLIKELY(frontier->expanded != NULL)) {
        guint8 *expanded = vector_push(frontier->expanded);
        if (expanded == NULL)
            return FALSE;
        *expanded = FALSE;
    }
    if (G_UNLIKELY(frontier->config.ties == TIES_NAME)) {
        g_autofree char *key = naming_state_key(&frontier->search->naming, state);
        if (!priority_queue_add_key(frontier->open, key))
            return FALSE;
    }
    return vector_push(frontier->costs) != NULL;
}

static gboolean stays_closed(const BestFirst *frontier, StateId node)
{
    return frontier->expanded != NULL && *(const guint8 *)vector_at(frontier->expanded, node);
}

/* A node is opened again when a cheaper path to it turns up, so a heuristic need not be consistent,
 * unless reopening is forbidden. Greedy search has no use for a cheaper path. `h` may be
 * NOT_ESTIMATED, and `node` is set as by node_store_add(). */
G_ALWAYS_INLINE static inline StepKind reach(BestFirst *frontier, const QueueEntry *parent,
                                             const void *state, guint64 hash, Move move, Cost g,
                                             Cost h, StateId *node)
{
    StepKind outcome = node_store_add(frontier->nodes, state, hash, parent->node, move, node);
    if (*node == NO_STATE)
        return outcome;

    if (outcome == STEP_GENERATE) {
        if (!add_node(frontier, state))
            return outcome;
    } else {
        if (frontier->config.ranking == RANK_BY_H ||
            !cost_less(g, best_first_cost(frontier, *node)) || stays_closed(frontier, *node))
            return outcome;
        node_store_set_parent(frontier->nodes, *node, parent->node, move);
        outcome = STEP_IMPROVE;
    }
    if (h < 0)
        h = estimate(&frontier->config, state);
    open_node(frontier, *node, g, h, parent->depth + 1);
    return outcome;
}

BestFirstConfig best_first_config(const Search *search, const Problem *problem, Ranking ranking)
{
    return (BestFirstConfig){
        .problem = problem,
        .ranking = ranking,
        .heuristic = search->result.heuristic,
        .repeats = search_repeats(search),
        .ties = strategy_ties(search->result.strategy, &search->options),
        .reopening = search->options.reopening,
        .h_weight = options_h_weight(&search->options),
    };
}

static TieBreak tie_break(const BestFirstConfig *config)
{
    switch (config->ties) {
    case TIES_DEEPER:
        return config->ranking == RANK_BY_G_PLUS_H ? PREFER_GREATER_COST : PREFER_GREATER_DEPTH;
    case TIES_NEWER:
        return PREFER_NEWER;
    case TIES_NAME:
        return PREFER_FIRST_NAME;
    default:
        return PREFER_OLDER;
    }
}

BestFirst *best_first_new(Search *search, BestFirstConfig config, const void *start)
{
    BestFirst *frontier = search_scratch(search, sizeof(BestFirst), NULL);
    if (config.heuristic_data == NULL)
        config.heuristic_data = config.problem->space.rules;
    Vector *costs = vector_new(search, sizeof(Cost));
    *frontier = (BestFirst){
        .config = config,
        .nodes = node_store_new(search, &config.problem->space, config.repeats),
        .child = successors_new(search, &config.problem->space),
        .search = search,
        .costs = costs,
        .expanded = config.reopening == REOPEN_NO ? vector_new(search, sizeof(guint8)) : NULL,
        .open = priority_queue_new(search, tie_break(&config), costs),
    };
    if (vector_reset(frontier->costs, 1) && node_store_add_root(frontier->nodes, start) &&
        add_node(frontier, start)) {
        VECTOR_ITEMS(frontier->costs, Cost)[0] = INFINITY;
        open_node(frontier, 0, 0, estimate(&config, start), 0);
    }
    if (config.backward)
        TRACE(search, start_backward, start);
    else
        TRACE(search, start, start, INFINITY);
    return frontier;
}

void best_first_discard(BestFirst *frontier)
{
    priority_queue_take(frontier->open);
}

G_NO_INLINE static void reach_all(BestFirst *frontier, const QueueEntry *parent, Cost g)
{
    Successors *child = frontier->child;
    successors_prefetch(child, frontier->nodes->states);
    for (guint i = 0; i < child->count; i++) {
        const void *state = successors_peek(child, i);
        Cost child_g = g + child->costs[i];
        StateId node = NO_STATE;
        StepKind outcome = reach(frontier, parent, state, child->hashes[i], child->moves[i],
                                 child_g, NOT_ESTIMATED, &node);
        TRACE(frontier->search, child, outcome, best_first_key(frontier, parent->node),
              best_first_key(frontier, node), state, child->moves[i], child_g);
    }
}

/* On a grid most children are neither new nor cheaper, and a dense set can tell so without a
 * branch. This marks the rest in a mask, which is faster than a list, and reaches only those. */
G_ALWAYS_INLINE static inline void reach_cheaper(BestFirst *frontier, const QueueEntry *parent,
                                                 Cost g)
{
    const Successors *child = frontier->child;
    const guint32 *states = (const void *)child->states;
    /* This margin is within that of cost_less(), and keeps out most paths of equal cost. */
    Cost raised_g = g * (1 + 5e-13);
    guint64 cheaper = 0;
#pragma GCC unroll 8
    for (gsize i = child->count; i-- > 0;) {
        StateId node = state_set_find_dense(frontier->nodes->states, states[i]);
        cheaper = 2 * cheaper + (raised_g + child->costs[i] < best_first_cost(frontier, node));
    }
    for (; cheaper != 0; cheaper &= cheaper - 1) {
        guint i = (guint)__builtin_ctzll(cheaper);
        /* Nearly all of these are opened, and h is worked out sooner if no branch precedes it. */
        Cost h = estimate(&frontier->config, &states[i]);
        reach(frontier, parent, &states[i], states[i], child->moves[i], g + child->costs[i], h,
              &(StateId){NO_STATE});
    }
}

G_ALWAYS_INLINE static inline void expand_best(BestFirst *frontier)
{
    Search *search = frontier->search;
    Successors *child = frontier->child;
    QueueEntry best = priority_queue_take(frontier->open);

    search->depth = (guint32)MIN(best.priority, G_MAXUINT32);
    if (!search_expand(search))
        return;
    if (frontier->expanded != NULL)
        *(guint8 *)vector_at(frontier->expanded, best.node) = TRUE;
    Cost g = best_first_cost(frontier, best.node);
    successors_start_with_costs(child, frontier->config.problem,
                                node_store_state(frontier->nodes, best.node));
    search->result.stats.generated += child->count;
    TRACE(search, step, STEP_EXPAND, best_first_key(frontier, best.node));
    /* A trace must show every child. */
    if (state_set_is_dense(frontier->nodes->states) && child->count <= MASK_BITS &&
        search->tracer == NULL)
        reach_cheaper(frontier, &best, g);
    else
        reach_all(frontier, &best, g);
}

void best_first_expand(BestFirst *frontier)
{
    expand_best(frontier);
}

void best_first_search(const Problem *problem, const void *start, Search *search, Ranking ranking,
                       gboolean optimal)
{
    BestFirst *frontier =
        best_first_new(search, best_first_config(search, problem, ranking), start);

    for (const QueueEntry *best; (best = best_first_peek(frontier)) != NULL;) {
        const void *state = node_store_state(frontier->nodes, best->node);
        if (problem_is_goal(problem, state)) {
            TRACE(search, step, STEP_GOAL, best_first_key(frontier, best->node));
            node_store_path(frontier->nodes, best->node, search->result.moves);
            search_solved(search, optimal);
        } else {
            expand_best(frontier);
        }
    }
    search_exhausted(search, node_store_distinct(frontier->nodes));
}

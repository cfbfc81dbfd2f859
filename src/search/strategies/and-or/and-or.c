/* AND/OR search, depth-first under a rising bound on the cost of the worst case. */
#include "search/plan.h"
#include "search/store/vector.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    Search *search;
    const Problem *problem;
    Vector *moves; /* The moves of each node on the path, end to end. */
    Cost bound;
    Cost next_bound;
} Prover;

static gboolean prove(Prover *prover, const void *state, NodeKey depth, Cost g);

/* The move stays in the plan only if it is proved. */
static gboolean prove_child(Prover *prover, const void *state, NodeKey depth, Cost g, Move move)
{
    const StateSpace *space = &prover->problem->space;
    GArray *plan = prover->search->result.plan;
    guint planned = plan->len;
    g_autofree void *child = g_malloc(space->state_size);

    space->apply(space->rules, state, move, child);
    g += problem_cost(prover->problem, state, move);
    prover->search->result.stats.generated++;
    TRACE(prover->search, child, STEP_GENERATE, depth, depth + 1, child, move, g);

    g_array_append_val(plan, ((PlanStep){move, depth + 1}));
    if (prove(prover, child, depth + 1, g))
        return TRUE;
    g_array_set_size(plan, planned);
    return FALSE;
}

/* An AND node is proved unless a child fails, and an OR node fails unless a child is proved. */
static gboolean prove_children(Prover *prover, const void *state, NodeKey depth, Cost g)
{
    const StateSpace *space = &prover->problem->space;
    gboolean needs_all = prover->problem->and_or->is_and(space->rules, state), proved = needs_all;
    gsize first = prover->moves->length;
    Move *moves = vector_reserve(prover->moves, space->max_moves);
    if (moves == NULL)
        return FALSE;

    gsize end = prover->moves->length += search_moves(prover->search, space, state, moves);
    for (gsize i = first; i < end && proved == needs_all && search_tick(prover->search); i++)
        proved = prove_child(prover, state, depth, g, *(Move *)vector_at(prover->moves, i));
    prover->moves->length = first;
    return proved;
}

static gboolean prove(Prover *prover, const void *state, NodeKey depth, Cost g)
{
    Search *search = prover->search;
    const void *rules = prover->problem->space.rules;
    Cost f = g + search->result.heuristic->estimate(rules, state);

    if (cost_less(prover->bound, f)) {
        TRACE(search, step, STEP_OVER_BOUND, depth);
        prover->next_bound = MIN(prover->next_bound, f);
        return FALSE;
    }
    if (prover->problem->and_or->is_settled(rules, state)) {
        TRACE(search, step, STEP_GOAL, depth);
        return TRUE;
    }
    if (!search_expand(search))
        return FALSE;
    TRACE(search, step, STEP_EXPAND, depth);
    search_count_stored(search, 1);
    gboolean proved = prove_children(prover, state, depth, g);
    search_count_stored(search, -1);
    if (!search_is_running(search))
        return FALSE;
    TRACE(search, step, proved ? STEP_PROVE : STEP_REFUTE, depth);
    return proved;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    Prover prover = {search, problem, vector_new(search, sizeof(Move)),
                     .next_bound = search->result.heuristic->estimate(problem->space.rules, start)};

    while (search_is_running(search) && isfinite(prover.next_bound)) {
        prover.bound = prover.next_bound;
        prover.next_bound = INFINITY;
        search->depth = (guint64)prover.bound;
        TRACE(search, start, start, prover.bound);
        if (prove(&prover, start, 0, 0)) {
            plan_follow(search->result.plan, problem, start, search->result.moves);
            search_solved(search, search->result.heuristic->admissible);
        } else {
            /* An AND root may have left a partial plan. */
            g_array_set_size(search->result.plan, 0);
        }
    }
    search_unsolvable(search);
}

const Strategy strategy_and_or = {
    .id = "and-or",
    .name = N_("AND/OR search"),
    .summary = N_("Looks for a choice that succeeds whatever its outcome"),
    .kind = KIND_AND_OR,
    .informed = TRUE,
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_ORDER,
    .usual_repeats = REPEATS_PATH,
    .pseudocode = &pseudocode_and_or,
    .run = run,
};

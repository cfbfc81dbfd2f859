/* Bidirectional search runs uniform-cost search from both ends, and expands the cheaper side.
 *
 * The first state that both reach need not lie on the cheapest path. The search goes on until the
 * two best open nodes together cost as much as the best meeting, which no other can then beat. */
#include "search/strategies/path/best-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    Search *search;
    BestFirst *forward;
    BestFirst *backward;
    Cost cost; /* The cost of the best meeting so far, which joins these two nodes. */
    StateId ahead;
    StateId behind;
} Meeting;

static void try_meeting(Meeting *meeting, const void *state)
{
    if (!search_is_running(meeting->search))
        return;
    StateId ahead = state_set_find(meeting->forward->nodes->states, state);
    StateId behind = state_set_find(meeting->backward->nodes->states, state);
    if (ahead == NO_STATE || behind == NO_STATE)
        return;

    Cost cost =
        best_first_cost(meeting->forward, ahead) + best_first_cost(meeting->backward, behind);
    if (cost_less(cost, meeting->cost)) {
        meeting->cost = cost;
        meeting->ahead = ahead;
        meeting->behind = behind;
        TRACE(meeting->search, meet, best_first_key(meeting->forward, ahead),
              best_first_key(meeting->backward, behind));
    }
}

/* Expands one node. Returns FALSE once no better meeting is possible. */
static gboolean advance(Meeting *meeting)
{
    const QueueEntry *ahead = best_first_peek(meeting->forward);
    const QueueEntry *behind = best_first_peek(meeting->backward);
    if (ahead == NULL || behind == NULL || !cost_less(ahead->cost + behind->cost, meeting->cost))
        return FALSE;

    BestFirst *side = behind->cost < ahead->cost ? meeting->backward : meeting->forward;
    best_first_expand(side);
    for (guint i = 0; i < side->child->count; i++)
        try_meeting(meeting, successors_peek(side->child, i));
    return TRUE;
}

static void join_paths(const Meeting *meeting, const Problem *problem, GArray *moves)
{
    const NodeStore *nodes = meeting->backward->nodes;
    node_store_path(meeting->forward->nodes, meeting->ahead, moves);
    for (StateId node = meeting->behind, next; (next = node_store_parent(nodes, node)) != NO_STATE;
         node = next) {
        Move move =
            successors_move_between(meeting->forward->child, problem, node_store_state(nodes, node),
                                    node_store_state(nodes, next));
        g_array_append_val(moves, move);
    }
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const Problem *reversed = problem->space.reversible ? problem : problem->backward;
    BestFirstConfig forward = best_first_config(search, problem, RANK_BY_G);
    BestFirstConfig backward = best_first_config(search, reversed, RANK_BY_G);
    Meeting meeting = {.search = search, .cost = INFINITY};

    backward.backward = TRUE;
    meeting.forward = best_first_new(search, forward, start);
    meeting.backward = best_first_new(search, backward, problem->goal);
    try_meeting(&meeting, start);
    while (advance(&meeting))
        continue;
    if (search_is_running(search) && isfinite(meeting.cost)) {
        TRACE(search, step, STEP_GOAL, best_first_key(meeting.backward, 0));
        join_paths(&meeting, problem, search->result.moves);
        search_solved(search, TRUE);
    }
    search_unsolvable(search);
}

static gboolean can_search_backward(const Problem *problem)
{
    return problem->goal != NULL && (problem->space.reversible || problem->backward != NULL);
}

const Strategy strategy_bidirectional = {
    .id = "bidirectional",
    .name = N_("Bidirectional search"),
    .summary = N_("Searches from the start and from the goal until they meet"),
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_TIES,
    .pseudocode = &pseudocode_bidirectional,
    .applies = can_search_backward,
    .run = run,
};

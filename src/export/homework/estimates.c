#include "export/homework/estimates.h"

#include "export/listing.h"
#include "export/paragraph.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/value-text.h"
#include "search/trace/minimax-snapshot.h"

#include <glib/gi18n.h>

#define MOST_EXPANSIONS 2000
#define SEPARATOR "  " ITEM_BREAK

/* Takes the lead. */
static char *join_items(char *lead, GPtrArray *items)
{
    g_ptr_array_insert(items, 0, lead);
    return g_strjoinv(SEPARATOR, (char **)items->pdata);
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static guint count_children(const Position *position)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    return space->moves(space->rules, position->state, moves);
}

/* A graph's picture shows every node's h, unless all of them are 0. */
static gboolean shows_estimates(const Position *start, const Heuristic *heuristic)
{
    const StateSpace *space = &position_problem(start)->space;
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, (guint)space->state_size);

    position_puzzle(start)->path.list_states(start, states, states);
    for (guint i = 0; i < states->len; i++)
        if (heuristic->estimate(space->rules, states->data + i * space->state_size) > 0)
            return TRUE;
    return FALSE;
}

char *estimates_describe_heuristic(const Position *start, const Task *task)
{
    const Problem *problem = position_problem(start);
    const Heuristic *heuristic = comparison_heuristic(&task->query, problem);
    if (puzzle_has_edges(position_puzzle(start)))
        return shows_estimates(start, heuristic) ? NULL : g_strdup(_("h is 0 at every node."));

    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    g_autoptr(GPtrArray) items = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    /* On a grid, a distance is quicker to work out than to look up. */
    gboolean is_whole =
        positions->len <= MOST_LISTED_ESTIMATES && !position_puzzle(start)->is_on_grid;
    guint count = is_whole ? positions->len : 1 + count_children(start);

    for (guint i = 0; i < MIN(count, positions->len); i++) {
        const Position *position = positions->pdata[i];
        g_autofree char *state = transcript_state(position);
        g_autofree char *h =
            report_cost_in(start, heuristic->estimate(problem->space.rules, position->state));
        g_ptr_array_add(items, g_strdup_printf("h(%s) = %s.", state, h));
    }
    /* The order in which the states were found is that of breadth-first search. */
    g_ptr_array_sort(items, compare_items);
    return join_items(
        g_strdup_printf(is_whole ? _("“%s” has these values.") : _("Here are examples of “%s”."),
                        _(heuristic->name)),
        items);
}

gboolean estimates_need_evaluation(const Position *start, const Task *task)
{
    return task->query.options.limits_depth && position_game(start) != NULL &&
           position_game(start)->evaluate != NULL;
}

char *estimates_describe_evaluation(const Position *start, const Task *task, SearchMonitor *monitor)
{
    /* Minimax reads every leaf, so the list does not tell which of them are cut. */
    Query query = {&strategy_minimax, task->query.options};
    g_autoptr(Recording) recording = listing_record(start, &query, MOST_EXPANSIONS, monitor);
    g_autoptr(GPtrArray) items = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const Trace *trace = recording->trace;

    if (trace->cut_short || recording->result.status != SEARCH_SOLVED)
        return NULL;
    for (Instant cursor = 1; cursor <= trace_length(trace); cursor++) {
        const Step *step = trace_step(trace, cursor);
        if (!step_reads_leaf(step->kind))
            continue;
        g_autoptr(Position) leaf = recording_position(recording, step->node);
        if (position_is_goal(leaf))
            continue;
        if (items->len == MOST_LISTED_ESTIMATES)
            return NULL;
        g_autofree char *name = listing_node_name(recording, step->node);
        g_autofree char *value =
            value_text(position_game(start), step_snapshot(trace, cursor)->value);
        g_ptr_array_add(items, g_strdup_printf("e(%s) = %s.", name, value));
    }
    if (items->len == 0)
        return g_strdup_printf(_("Every game is over by depth %u."), query.options.depth);
    return join_items(g_strdup_printf(_("At depth %u, the evaluation function e has these values."),
                                      query.options.depth),
                      items);
}

#include "study/state-graph/words.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static char *describe_reachable(const SpaceSize *size)
{
    g_autofree char *count =
        report_amount(size->reachable > 0 ? size->reachable : STATE_GRAPH_MOST_COUNTED);
    if (size->reachable == 0)
        return g_strdup_printf(_("More than %s reachable states"), count);
    return g_strdup_printf(
        ngettext("%s reachable state", "%s reachable states", size->reachable == 1 ? 1 : 2), count);
}

static char *describe_space(const StateGraph *graph)
{
    const SpaceSize *size = &graph->size;
    g_autofree char *all = report_amount(size->all);
    g_autofree char *unsafe = report_amount(size->unsafe);
    g_autofree char *reachable = report_amount(size->reachable);

    if (size->all == 0 || size->reachable == 0)
        return describe_reachable(size);
    if (size->unsafe > 0 && size->all > size->unsafe + size->reachable) {
        g_autofree char *rest = report_amount(size->all - size->unsafe - size->reachable);
        return g_strdup_printf(_("%s states in all: %s unsafe, %s reachable, %s neither"), all,
                               unsafe, reachable, rest);
    }
    if (size->unsafe > 0)
        return g_strdup_printf(_("%s states in all: %s unsafe, %s reachable"), all, unsafe,
                               reachable);
    if (size->reachable == size->all)
        return g_strdup_printf(_("%s states, all reachable"), all);
    return g_strdup_printf(_("Of %s states, %s can be reached"), all, reachable);
}

char *state_graph_describe_size(const StateGraph *graph)
{
    g_autofree char *space = describe_space(graph);
    guint radius = graph->scope.radius;
    if (!graph->complete || !graph->is_partial)
        return g_steal_pointer(&space);
    /* Translators: the first is a phrase such as "Of 362,880 states, 181,440 can be reached". */
    return g_strdup_printf(ngettext("%s; %u within %u move", "%s; %u within %u moves", radius),
                           space, graph->counts[STATE_REACHABLE], radius);
}

char *state_graph_describe_kind(const StateGraph *graph, StateKind kind)
{
    return g_strdup_printf(kind == STATE_UNSAFE ? _("%u unsafe") : _("%u unreachable"),
                           graph->counts[kind]);
}

const char *state_graph_state_status(const StateGraph *graph, guint state)
{
    const StateGraphState *facts = state_graph_state(graph, state);
    if (facts->kind != STATE_REACHABLE)
        return facts->kind == STATE_UNSAFE ? _("Unsafe") : _("Unreachable");
    return facts->leads_further ? _("Leads further") : NULL;
}

static char *describe_excess(const StateGraph *graph)
{
    g_autofree char *size = state_graph_describe_size(graph);
    g_autofree char *states = report_count(STATE_GRAPH_MOST_STATES);
    g_autofree char *moves = report_count(STATE_GRAPH_MOST_EDGES);
    /* Translators: the first is a phrase such as "Of 362,880 states, 181,440 can be reached". */
    return g_strdup_printf(
        _("%s. This view draws up to %s states and %s moves. Choose a smaller puzzle in Set Up."),
        size, states, moves);
}

char *state_graph_describe_drawing(const StateGraph *graph)
{
    if (!graph->complete)
        return describe_excess(graph);
    if (graph->cycle->len > 0)
        return g_strdup_printf(_("The shortest cycle through the start has %u moves."),
                               graph->cycle->len);
    return g_strdup(graph->layered
                        ? _("Each line is a move. Layers count the moves from the start.")
                        : _("Each line is a move."));
}

char *state_graph_describe_solutions(const StateGraph *graph)
{
    guint64 count = graph->shortest_count;
    gboolean by_cost = !problem_has_equal_costs(position_problem(graph->start));
    g_autofree char *number = report_count(count);

    if (count == 0)
        return g_strdup(_("The solution that was found is marked."));
    if (count == MOST_COUNTED)
        return g_strdup(by_cost ? _("All the cheapest solutions are marked.")
                                : _("All the shortest solutions are marked."));
    if (count == 1)
        return g_strdup(by_cost ? _("The one cheapest solution is marked.")
                                : _("The one shortest solution is marked."));
    return g_strdup_printf(by_cost ? _("The %s cheapest solutions are marked.")
                                   : _("The %s shortest solutions are marked."),
                           number);
}

static gboolean is_cheapest(const StateGraph *graph, const StateGraphTrail *trail)
{
    for (guint i = 0; i < graph->edges->len; i++)
        if (trail->edges[i] && !state_graph_edge(graph, i)->on_shortest)
            return FALSE;
    return TRUE;
}

char *state_graph_describe_marks(const StateGraph *graph, const StateGraphTrail *trail,
                                 gboolean of_search)
{
    if (of_search)
        return g_strdup(_("A number on a state says when the search first visited it."));
    if (trail != NULL && graph->shortest_count > 0 && !is_cheapest(graph, trail))
        return g_strdup(_("The solution that was found is bold. The thin blue lines do better."));
    return trail != NULL ? state_graph_describe_solutions(graph)
                         : state_graph_describe_drawing(graph);
}

char *state_graph_describe_state(const StateGraph *graph, guint state)
{
    const StateGraphState *facts = state_graph_state(graph, state);
    g_autoptr(Position) position = state_graph_position(graph, state);
    g_autofree char *name = position_format_state(position);
    const char *status = state_graph_state_status(graph, state);
    GString *text = g_string_new(name);

    if (text->len > 0)
        g_string_append_c(text, '\n');
    if (facts->kind == STATE_REACHABLE)
        g_string_append_printf(text, _("Depth %u"), facts->depth);
    if (status != NULL)
        g_string_append_printf(text, "%s%s", facts->leads_further ? "\n" : "", status);
    if (facts->beyond_goal)
        g_string_append_printf(text, "\n%s", _("Reached only through the goal"));
    return g_string_free(text, FALSE);
}

char *state_graph_label_edge(const StateGraph *graph, guint edge)
{
    const Problem *problem = position_problem(graph->start);
    const StateGraphEdge *facts = state_graph_edge(graph, edge);
    /* A label on every plain step would hide a grid. */
    if (position_puzzle(graph->start)->is_on_grid && facts->cost < 2)
        return NULL;
    if (problem->cost != NULL)
        return report_cost_in(graph->start, facts->cost);
    if (position_puzzle(graph->start)->moves_a_token)
        return NULL;

    g_autoptr(Position) before = state_graph_position(graph, facts->from);
    return position_puzzle(before)->notation.format_move(before, facts->move);
}

#include "study/state-graph/words.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static char *describe_reachable(const SpaceSize *size)
{
    g_autofree char *count =
        report_amount(size->reachable > 0 ? size->reachable : ATLAS_MOST_COUNTED);
    if (size->reachable == 0)
        return g_strdup_printf(_("More than %s reachable states"), count);
    return g_strdup_printf(
        ngettext("%s reachable state", "%s reachable states", size->reachable == 1 ? 1 : 2), count);
}

char *atlas_describe_size(const Atlas *atlas)
{
    const SpaceSize *size = &atlas->size;
    g_autofree char *all = report_amount(size->all);
    g_autofree char *unsafe = report_amount(size->unsafe);
    g_autofree char *reachable = report_amount(size->reachable);

    if (size->all == 0 || size->reachable == 0)
        return describe_reachable(size);
    if (size->unsafe > 0)
        return g_strdup_printf(_("%s states in all: %s unsafe, %s reachable"), all, unsafe,
                               reachable);
    if (size->reachable == size->all)
        return g_strdup_printf(_("%s states, all reachable"), all);
    return g_strdup_printf(_("Of %s states, %s can be reached"), all, reachable);
}

char *atlas_describe_drawing(const Atlas *atlas)
{
    if (!atlas->complete)
        return g_strdup_printf(
            _("This view draws up to %u states and %u moves between them. Choose a smaller puzzle under Examples or "
              "Options, or see how the states spread out under Layers."),
            ATLAS_MOST_STATES, ATLAS_MOST_EDGES);
    return g_strdup(atlas->layered
                        ? _("Each line is a move. Layers count the moves from the start.")
                        : _("Each line is a move."));
}

char *atlas_describe_solutions(const Atlas *atlas)
{
    guint64 count = atlas->shortest_count;
    gboolean by_cost = !problem_has_equal_costs(position_problem(atlas->start));
    g_autofree char *number = report_count(count);

    if (count == 0)
        return g_strdup(_("The solution that was found is marked."));
    if (count == MOST_COUNTED)
        return g_strdup(by_cost ? _("All the cheapest solutions are marked.")
                                : _("All the shortest solutions are marked."));
    if (count == 1)
        return g_strdup(by_cost ? _("The one cheapest solution is marked.")
                                : _("The one shortest solution is marked."));
    return g_strdup_printf(by_cost ? _("All %s cheapest solutions are marked.")
                                   : _("All %s shortest solutions are marked."),
                           number);
}

static gboolean is_cheapest(const Atlas *atlas, const AtlasTrail *trail)
{
    for (guint i = 0; i < atlas->edges->len; i++)
        if (trail->edges[i] && !atlas_edge(atlas, i)->on_shortest)
            return FALSE;
    return TRUE;
}

char *atlas_describe_marks(const Atlas *atlas, const AtlasTrail *trail, gboolean of_search)
{
    if (of_search)
        return g_strdup(_("A number on a state says when the search first visited it."));
    if (trail != NULL && atlas->shortest_count > 0 && !is_cheapest(atlas, trail))
        return g_strdup(_("The solution that was found is bold. The thin blue lines do better."));
    return trail != NULL ? atlas_describe_solutions(atlas) : atlas_describe_drawing(atlas);
}

char *atlas_describe_state(const Atlas *atlas, guint state)
{
    const AtlasState *facts = atlas_state(atlas, state);
    g_autoptr(Position) position = atlas_position(atlas, state);
    g_autofree char *name = position_format_state(position);
    GString *text = g_string_new(name);

    if (text->len > 0)
        g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Depth %u"), facts->depth);
    if (facts->beyond_goal)
        g_string_append_printf(text, "\n%s", _("Reached only through the goal"));
    return g_string_free(text, FALSE);
}

char *atlas_label_edge(const Atlas *atlas, guint edge)
{
    const Problem *problem = position_problem(atlas->start);
    const AtlasEdge *facts = atlas_edge(atlas, edge);
    if (problem->cost != NULL)
        return report_cost(facts->cost);
    if (position_puzzle(atlas->start)->moves_a_token)
        return NULL;

    g_autoptr(Position) before = atlas_position(atlas, facts->from);
    return position_puzzle(before)->format_move(before, facts->move);
}

#include "views/tree/caption.h"

#include "puzzle/wording/report.h"
#include "views/node-card.h"

#include <glib/gi18n.h>

char *tree_caption(const Recording *recording, const TreeLayout *layout, const char *method)
{
    g_autofree char *kept = report_count(layout->kept);
    g_autofree char *dropped = report_count(layout->dropped);
    GString *text = g_string_new(NULL);
    const char *measure = node_card_measure_name(recording);

    if (layout->folds->showing == SHOW_SOLUTION)
        g_string_assign(
            text,
            _("The whole plan: one choice at each OR node, and every outcome of each AND node"));
    else if (recording->trace->has_windows)
        g_string_printf(
            text, ngettext("%s: %s node, and %s cut", "%s: %s nodes, and %s cut", layout->kept),
            method, kept, dropped);
    else if (recording_level_name(recording, 0) != NULL)
        g_string_printf(text, ngettext("%s: %s node", "%s: %s nodes", layout->kept), method, kept);
    else
        g_string_printf(
            text,
            ngettext("%s: %s node, and %s dropped", "%s: %s nodes, and %s dropped", layout->kept),
            method, kept, dropped);
    if (recording->trace->cut_short)
        g_string_append_printf(text, " · %s", _("the first part of the search"));
    if (position_game(recording->start) != NULL && position_game(recording->start)->has_winner)
        g_string_append_printf(g_string_append(text, " · "),
                               _("“+1 in 5” is a win for %s at the fifth move"),
                               player_name(recording->start, PLAYER_MAX));
    if (measure != NULL && strlen(measure) > 1)
        g_string_append_printf(g_string_append(text, " · "), _("the figures are %s"), measure);
    return g_string_free(text, FALSE);
}

char *tree_round_name(const Recording *recording, guint round)
{
    const Trace *trace = recording->trace;
    g_autofree char *limit = report_cost(trace_round(trace, round)->limit);
    return g_strdup_printf(recording->result.heuristic != NULL ? _("Round %u of %u, bound %s")
                                                               : _("Round %u of %u, depth %s"),
                           round + 1, trace->rounds->len, limit);
}

#include "views/tree/caption.h"

#include "puzzle/wording/report.h"
#include "views/node-card.h"

#include <glib/gi18n.h>

static gboolean shows_plan(const TreeLayout *layout)
{
    return layout->folds->showing == SHOW_SOLUTION;
}

char *tree_counts(const Recording *recording, const TreeLayout *layout)
{
    g_autofree char *kept = report_count(layout->kept);
    g_autofree char *dropped = report_count(layout->dropped);

    if (shows_plan(layout))
        return g_strdup(layout->whole ? _("The whole plan") : _("The top of the plan"));
    if (recording_uses_switch(recording, SWITCH_FUTILITY))
        return g_strdup_printf(ngettext("%s node, and %s cut or futile",
                                        "%s nodes, and %s cut or futile", layout->kept),
                               kept, dropped);
    if (recording->trace->has_windows)
        return g_strdup_printf(
            ngettext("%s node, and %s cut", "%s nodes, and %s cut", layout->kept), kept, dropped);
    if (recording_level_name(recording, 0) != NULL)
        return g_strdup_printf(ngettext("%s node", "%s nodes", layout->kept), kept);
    return g_strdup_printf(
        ngettext("%s node, and %s dropped", "%s nodes, and %s dropped", layout->kept), kept,
        dropped);
}

char *tree_reading_hint(const Recording *recording, const TreeLayout *layout)
{
    const Game *game = position_game(recording->start);
    const char *measure = node_card_measure_name(recording);

    if (shows_plan(layout))
        return g_strdup(_("one choice at each OR node, and every outcome of each AND node"));
    if (game != NULL && game->has_winner)
        return g_strdup_printf(_("“+1 in 5” is a win for %s at the fifth move"),
                               player_name(recording->start, PLAYER_MAX));
    if (measure == NULL || strlen(measure) == 1)
        return NULL;
    if (recording_has(recording, TRAIT_PLAN))
        return g_strdup_printf(_("the figures are %s"), measure);
    g_autofree char *weight = report_cost(options_h_weight(&recording->query.options));
    return g_str_equal(weight, "1") ? g_strdup("f = g + h")
                                    : g_strdup_printf("f = g + %s×h", weight);
}

char *tree_caption(const Recording *recording, const TreeLayout *layout, const char *method)
{
    g_autofree char *counts = tree_counts(recording, layout);
    g_autofree char *hint = tree_reading_hint(recording, layout);
    gboolean plan = shows_plan(layout);
    GString *text = g_string_new(NULL);

    g_string_printf(text, _("%s: %s"), plan ? counts : method, plan ? hint : counts);
    if (recording->trace->cut_short)
        g_string_append_printf(text, " · %s", _("the first part of the search"));
    /* A game's caption has no room for both the hint and the name of a round. */
    if (hint != NULL && !plan &&
        !(recording->trace->has_windows && trace_has_rounds(recording->trace)))
        g_string_append_printf(text, " · %s", hint);
    return g_string_free(text, FALSE);
}

char *tree_gap_name(const DepthGap *gap)
{
    g_autofree char *first = report_count(gap->first);
    g_autofree char *last = report_count(gap->end - 1);
    return gap->first + 1 == gap->end
               ? g_strdup_printf(_("depth %s is left out"), first)
               : g_strdup_printf(_("depths %s to %s are left out"), first, last);
}

char *tree_folding_note(const TreeLayout *layout)
{
    guint folded = 0;
    for (guint32 i = 0; i < layout->spots->len; i++)
        folded += tree_layout_spot(layout, i)->folded;
    if (folded == 0)
        return NULL;

    g_autofree char *count = report_count(folded);
    g_autofree char *note = g_strdup_printf(
        ngettext("%s is folded into a count", "%s are folded into counts", folded), count);
    g_autofree char *gap = layout->folds->gap.end > 0 ? tree_gap_name(&layout->folds->gap) : NULL;
    return g_strjoin(" · ", note, gap, NULL);
}

char *tree_round_name(const Recording *recording, guint round)
{
    const Trace *trace = recording->trace;
    g_autofree char *limit = report_cost_in(recording->start, trace_round(trace, round)->limit);
    return g_strdup_printf(recording->result.heuristic != NULL ? _("Round %u of %u, bound %s")
                                                               : _("Round %u of %u, depth %s"),
                           round + 1, trace->rounds->len, limit);
}

#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>

static char *describe_cost(const Recording *recording, Cost cost)
{
    return position_puzzle(recording->start)->and_or.describe_cost(cost);
}

static char *say_start(const Recording *recording, Instant cursor)
{
    guint round = trace_round_at(recording->trace, cursor);
    g_autofree char *bound = describe_cost(recording, trace_round(recording->trace, round)->limit);
    return g_strdup_printf(round == 0
                               ? _("Look for a plan with %s: there are too many cases for less.")
                               : _("That was too few, so start again and look for a plan with %s."),
                           bound);
}

static char *say_over_bound(const Recording *recording, Instant cursor, gboolean is_and)
{
    const Trace *trace = recording->trace;
    const TreeNode *node = trace_node(trace, trace_step(trace, cursor)->node);
    g_autofree char *needed = describe_cost(recording, node->g + node->h);
    g_autofree char *bound = report_cost(trace_round(trace, trace_round_at(trace, cursor))->limit);
    return g_strdup_printf(
        is_and ? _("Prune this choice: its worst outcome takes %s in all, and the bound is %s.")
               : _("Prune it: so many cases take %s in all, and the bound is %s."),
        needed, bound);
}

static char *say_step(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    gboolean is_and = recording_node_is_and(recording, step->node);
    g_autofree char *move = commentary_move(recording, step->node);

    switch (step->kind) {
    case STEP_START:
        return say_start(recording, cursor);
    case STEP_GENERATE:
        return g_strdup_printf(is_and ? _("Try a choice: %s.") : _("Take an outcome: %s."), move);
    case STEP_OVER_BOUND:
        return say_over_bound(recording, cursor, is_and);
    case STEP_EXPAND:
        return g_strdup(is_and
                            ? _("This is an AND node: every one of its outcomes must be settled.")
                            : _("This is an OR node: one choice that works is enough."));
    case STEP_GOAL:
        return g_strdup(_("Only one case is left, so this outcome is settled."));
    case STEP_PROVE:
        return g_strdup(is_and ? _("Every outcome is settled, so this choice works.")
                               : _("A choice works, so this node is proved, and needs no other."));
    default:
        return g_strdup(is_and ? _("One outcome failed, so this choice fails with it.")
                               : _("No choice works within the bound, so this node fails."));
    }
}

static char *status(const Recording *recording, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(recording->trace, index);
    const char *kind = recording_node_is_and(recording, index) ? _("AND node") : _("OR node");
    if (node->solved > cursor && node->pruned > cursor)
        return g_strdup(kind);
    return g_strdup_printf(_("%s: %s"), kind,
                           node->solved <= cursor ? _("proved")
                                                  : commentary_reason(recording, index));
}

const Commentator and_or_commentator = {
    .step = say_step,
    .title = commentary_move,
    .status = status,
    .question = N_("Which node is expanded next? Pick one of the cards below."),
};

#include "study/recording/commentary.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>

char *commentary_method(const Recording *recording)
{
    const SearchOptions *options = &recording->query.options;
    g_autofree char *name = report_strategy(&recording->result);
    g_autofree char *limited = options->limits_depth
                                   ? g_strdup_printf(_("%s to depth %u"), name, options->depth)
                                   : g_strdup(name);
    return report_add_conventions(limited, options);
}

char *commentary_move(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    if (node->parent == NO_TREE_NODE)
        return g_strdup(_("Start"));
    const Jumps *jumps = recording_pseudocode(recording)->jumps;
    if (jumps != NULL)
        return jumps->describe(position_problem(recording->start), recording->trace, index);
    g_autoptr(Position) before = recording_position(recording, node->parent);
    if (!node->backward)
        return position_puzzle(before)->describe_move(before, node->move);
    if (!position_puzzle(before)->moves_a_token)
        return g_strdup(_("One move farther from the goal"));

    g_autofree char *from = commentary_name(recording, node->parent);
    g_autofree char *to = commentary_name(recording, index);
    /* Translators: a search from the goal follows an edge backwards, between two nodes. */
    return g_strdup_printf(_("Back from %s to %s"), from, to);
}

char *commentary_name(const Recording *recording, TreeIndex node)
{
    g_autoptr(Position) position = recording_position(recording, node);
    return position_puzzle(position)->moves_a_token ? transcript_name(position)
                                                    : g_strdup(_("this node"));
}

char *commentary_figures(const Recording *recording, Cost so_far, Cost rest)
{
    g_autofree char *g = report_cost_in(recording->start, so_far);
    g_autofree char *h = report_cost_in(recording->start, rest);
    g_autofree char *f = report_cost_in(recording->start, recording_f(recording, so_far, rest));
    double weight = options_h_weight(&recording->query.options);

    if (!recording->query.strategy->weighs_costs) {
        g_autofree char *depth = report_count((guint64)so_far);
        return g_strdup_printf(_("depth %s"), depth);
    }
    if (recording->result.heuristic == NULL || isnan(rest))
        return g_strdup_printf("g = %s", g);
    if (recording_pseudocode(recording)->open_list == OPEN_LIST_BY_H)
        return g_strdup_printf("h = %s", h);

    g_autofree char *w = report_cost(weight);
    return weight != 1 ? g_strdup_printf("f\u00a0=\u00a0%s\u00a0+\u00a0%s×%s =\u00a0%s", g, w, h, f)
                       : g_strdup_printf("f\u00a0=\u00a0%s\u00a0+\u00a0%s =\u00a0%s", g, h, f);
}

char *commentary_measure(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    return commentary_figures(recording, node->g, tree_node_is_dropped(node) ? NAN : node->h);
}

char *commentary_step(const Recording *recording, Instant cursor)
{
    const Jumps *jumps = recording_pseudocode(recording)->jumps;
    g_autofree char *step = commentator_of(recording)->step(recording, cursor);
    g_autofree char *reason =
        jumps != NULL ? jumps->explain(position_problem(recording->start), recording->trace,
                                       trace_step(recording->trace, cursor))
                      : NULL;
    return g_strjoin(" ", step, reason, NULL);
}

char *commentary_title(const Recording *recording, TreeIndex node)
{
    return commentator_of(recording)->title(recording, node);
}

char *commentary_status(const Recording *recording, TreeIndex node, Instant cursor)
{
    return commentator_of(recording)->status(recording, node, cursor);
}

char *commentary_window(const Game *game, const MinimaxSnapshot *snapshot)
{
    g_autofree char *window = window_text(game, snapshot);
    GString *text = g_string_new(window);
    g_string_replace(text, " = ", "\u00a0=\u00a0", 0);
    return g_string_free(text, FALSE);
}

const char *commentary_question(const Recording *recording)
{
    return _(commentator_of(recording)->question);
}

const char *commentary_reason(const Recording *recording, TreeIndex node)
{
    const Commentator *commentator = commentator_of(recording);
    const Step *step = trace_step(recording->trace, trace_node(recording->trace, node)->pruned);
    switch (step->kind) {
    case STEP_CUT:
        return _("cut");
    case STEP_FUTILE:
        return _("futile");
    case STEP_REFUTE:
        return _("fails");
    case STEP_DROP_PARENT:
    case STEP_DROP_LOOP:
        return _("loop");
    case STEP_DROP_SEEN:
        return recording_refuses_to_reopen(recording, step) ? _("not reopened") : _("seen before");
    case STEP_DROP_ILLEGAL:
        return commentator->fault != NULL ? commentator->fault(recording, node) : _("illegal");
    case STEP_CUT_OFF:
        return _("depth limit");
    case STEP_OVER_BOUND:
        return _("over bound");
    default:
        return _("replaced");
    }
}

char *commentary_node(const Recording *recording, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(recording->trace, index);
    g_autoptr(Position) position = recording_position(recording, index);
    g_autofree char *state = transcript_state(position);
    g_autofree char *status = commentary_status(recording, index, cursor);
    g_autofree char *measure = node->born <= cursor ? commentary_measure(recording, index) : NULL;
    g_autofree char *move = node->parent != NO_TREE_NODE ? commentary_move(recording, index) : NULL;
    return g_strjoin("\n", state, status, measure, move, NULL);
}

char *commentary_ending(const Recording *recording)
{
    const SearchResult *result = &recording->result;
    const Trace *trace = recording->trace;
    const char *all_found = commentator_of(recording)->all_found;

    if (trace->cut_short)
        return g_strdup(_("The recording is full here."));
    StepKind last = trace_step(trace, trace_length(trace))->kind;
    if (last == STEP_GOAL || last == STEP_PROVE || last == STEP_BEST_LINE)
        return NULL;
    if (result->status == SEARCH_SOLVED)
        return g_strdup(all_found != NULL ? _(all_found) : _("Every path has now been tried."));
    if (result->status == SEARCH_UNSOLVABLE)
        return g_strdup(_("Nothing is left to try, so there is no solution."));
    return g_strdup(result->limit == LIMIT_DEPTH ? _("The depth limit lets it go no further.")
                                                 : _("The search was stopped here."));
}

#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/commentary.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_NAME 24

static gboolean has_names(const Recording *recording)
{
    return position_puzzle(recording->start)->moves_a_token;
}

/* A state that has no name goes by its text, but only where that reads as one word. */
static char *name_of(const Recording *recording, TreeIndex node)
{
    g_autoptr(Position) position = recording_position(recording, node);
    if (has_names(recording))
        return transcript_name(position);
    g_autofree char *text = position_format_state(position);
    gboolean word = *text != '\0' && !strchr(text, ' ') && g_utf8_strlen(text, -1) <= LONGEST_NAME;
    if (word && strchr(text, ',')) /* Its commas must not be read as the sentence's. */
        return g_strdup_printf("(%s)", text);
    return g_strdup(word ? text : _("this state"));
}

static char *say_start(const Recording *recording, Instant cursor)
{
    guint round = trace_round_at(recording->trace, cursor);
    g_autofree char *limit =
        report_cost_in(recording->start, trace_round(recording->trace, round)->limit);
    g_autofree char *name = name_of(recording, trace_step(recording->trace, cursor)->node);

    if (!recording_pseudocode(recording)->has_rounds && has_names(recording))
        return g_strdup_printf(
            _("The search begins with the start, %s, which is the root of its tree."), name);
    if (!recording_pseudocode(recording)->has_rounds)
        return g_strdup(_("The search begins with the start, which is the root of its tree."));
    if (recording->result.heuristic == NULL)
        return g_strdup_printf(_("Round %u begins at the start, and goes only to depth %s."),
                               round + 1, limit);
    if (round == 0 && options_h_weight(&recording->query.options) != 1)
        return g_strdup_printf(_("Round 1 begins with a bound of %s, the start’s own f."), limit);
    if (round == 0)
        return g_strdup_printf(_("Round 1 begins with a bound of %s, the start’s own estimate."),
                               limit);
    return g_strdup_printf(
        _("Round %u begins with a bound of %s, the least f that the round before pruned."),
        round + 1, limit);
}

static char *say_expand(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    g_autofree char *visit = report_count(node->number);
    g_autofree char *name = name_of(recording, index);
    g_autofree char *measure = commentary_measure(recording, index);

    switch (recording_pseudocode(recording)->open_list) {
    case OPEN_LIST_QUEUE:
    case OPEN_LIST_LAYERS:
        return g_strdup_printf(_("Visit %s expands %s, because it has waited longest (%s)."), visit,
                               name, measure);
    case OPEN_LIST_STACK:
        return g_strdup_printf(
            node->parent == NO_TREE_NODE
                ? _("Visit %s enters %s, the start (%s).")
                : _("Visit %s enters %s, because it is the deepest node’s next child (%s)."),
            visit, name, measure);
    case OPEN_LIST_BY_H:
        return g_strdup_printf(
            _("Visit %s expands %s, because no waiting node looks nearer to the goal (%s)."), visit,
            name, measure);
    case OPEN_LIST_BY_F:
        return g_strdup_printf(_("Visit %s expands %s, because its %s is the least."), visit, name,
                               measure);
    default:
        return g_strdup_printf(
            node->backward
                ? _("Visit %s expands %s from the goal’s side, because no waiting node costs less (%s).")
                : _("Visit %s expands %s, because no waiting node costs less (%s)."),
            visit, name, measure);
    }
}

static char *say_generate(const Recording *recording, const char *move, const char *measure)
{
    switch (recording_pseudocode(recording)->open_list) {
    case OPEN_LIST_QUEUE:
        return g_strdup_printf(_("%s: the child joins the back of the queue (%s)."), move, measure);
    case OPEN_LIST_LAYERS:
        return g_strdup_printf(_("%s: the state is new, so it joins the next layer (%s)."), move,
                               measure);
    case OPEN_LIST_STACK:
        return g_strdup_printf(_("%s: the child is kept, and comes before its siblings (%s)."),
                               move, measure);
    default:
        return g_strdup_printf(_("%s: the child joins the priority queue (%s)."), move, measure);
    }
}

static char *say_illegal(const Recording *recording, TreeIndex node, const char *move)
{
    g_autoptr(Position) position = recording_position(recording, node);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    /* Translators: a move, and then a sentence that says which rule it breaks. */
    return g_strdup_printf(_("%s: dropped. %s"), move,
                           diagnosis->reason != NULL ? diagnosis->reason : "");
}

static char *say_child(const Recording *recording, const Step *step)
{
    g_autofree char *move = commentary_move(recording, step->node);
    g_autofree char *measure = commentary_measure(recording, step->node);
    const TreeNode *node = trace_node(recording->trace, step->node);
    const TreeNode *twin =
        step->twin != NO_TREE_NODE ? trace_node(recording->trace, step->twin) : node;
    g_autofree char *now = commentary_figures(recording, node->g, NAN);
    g_autofree char *before = commentary_figures(recording, twin->g, NAN);

    switch (step->kind) {
    case STEP_GENERATE:
        return say_generate(recording, move, measure);
    case STEP_IMPROVE:
        return g_strdup_printf(_("%s: seen before (%s), but kept, as this way is cheaper (%s)."),
                               move, before, now);
    case STEP_DROP_PARENT:
        return g_strdup_printf(_("%s: dropped, because it only goes back to the parent."), move);
    case STEP_DROP_LOOP:
        return g_strdup_printf(_("%s: dropped, because the state is already on this path."), move);
    case STEP_DROP_SEEN:
        if (recording_refuses_to_reopen(recording, step))
            return g_strdup_printf(
                _("%s: this cheaper path (%s) is dropped, because the state was already expanded (%s)."),
                move, now, before);
        return g_strdup_printf(_("%s: dropped, because the state was reached before (%s)."), move,
                               before);
    default:
        return say_illegal(recording, step->node, move);
    }
}

static char *say_goal(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    const Query *query = &recording->query;
    g_autofree char *visit = report_count(node->number);
    g_autofree char *measure = commentary_measure(recording, index);
    g_autofree char *name = name_of(recording, index);
    gboolean goes_on = query->strategy->finds_all && query->options.find != FIND_FIRST;

    if (node->backward)
        return g_strdup(_("No waiting nodes could meet more cheaply, so the best meeting gives "
                          "the solution."));
    if (has_names(recording))
        return g_strdup_printf(
            goes_on ? _("Visit %s is the goal, %s (%s): its path is noted, and the search goes on.")
                    : _("Visit %s is the goal, %s (%s), so its path is the solution."),
            visit, name, measure);
    if (goes_on)
        return g_strdup_printf(
            _("Visit %s is the goal (%s): its path is noted, and the search goes on."), visit,
            measure);
    return g_strdup_printf(_("Visit %s is the goal (%s), so its path is the solution."), visit,
                           measure);
}

static char *say_step(const Recording *recording, Instant cursor)
{
    const Trace *trace = recording->trace;
    const Step *step = trace_step(trace, cursor);
    const TreeNode *node = trace_node(trace, step->node);
    g_autofree char *name = name_of(recording, step->node);
    g_autofree char *measure = commentary_measure(recording, step->node);
    g_autofree char *amount = report_cost_in(
        recording->start, step->kind == STEP_MEET
                              ? node->g + trace_node(trace, step->twin)->g
                              : trace_round(trace, trace_round_at(trace, cursor))->limit);

    switch (step->kind) {
    case STEP_START:
        return say_start(recording, cursor);
    case STEP_START_BACKWARD:
        if (has_names(recording))
            return g_strdup_printf(
                _("A second search begins with the goal, %s, and works backwards."), name);
        return g_strdup(_("A second search begins with the goal, and works backwards."));
    case STEP_EXPAND:
        return say_expand(recording, step->node);
    case STEP_OVER_BOUND:
        return g_strdup_printf(_("Prune %s, because %s is over the bound of %s."), name, measure,
                               amount);
    case STEP_CUT_OFF:
        return g_strdup_printf(_("Go no deeper than %s, because it is at the depth limit (%s)."),
                               name, measure);
    case STEP_BACKTRACK:
        return g_strdup_printf(_("Back up from %s, because all its moves have been tried."), name);
    case STEP_NEXT_LAYER:
        return g_strdup_printf(
            _("The layer at depth %u is complete, so all but it and the one before are forgotten."),
            node->depth);
    case STEP_MEET:
        return g_strdup_printf(
            _("Both sides have reached %s, which gives the best path so far, at a cost of %s."),
            name, amount);
    case STEP_GOAL:
        return say_goal(recording, step->node);
    default:
        return say_child(recording, step);
    }
}

static char *status(const Recording *recording, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(recording->trace, index);
    g_autofree char *visit = report_count(node->number);

    switch (tree_node_mark(node, cursor)) {
    case MARK_SOLUTION:
        return tree_node_number(node, cursor) > 0
                   ? g_strdup_printf(_("On the solution, visit %s"), visit)
                   : g_strdup(_("On the solution"));
    case MARK_EXPANDED:
        if (tree_node_is_cut_off(node))
            return g_strdup_printf(_("Visit %s"), visit);
        return g_strdup_printf(_("Expanded, visit %s"), visit);
    case MARK_PRUNED:
        return g_strdup_printf(_("Pruned: %s"), commentary_reason(recording, index));
    default:
        return g_strdup(_("In the frontier"));
    }
}

const Commentator path_commentator = {
    .step = say_step,
    .title = commentary_measure,
    .status = status,
    .question = N_("Which node is expanded next? Pick one of the cards below."),
};

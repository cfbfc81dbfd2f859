#include "puzzle/wording/transcript.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

#define CODES_PER_LINE 40

char *transcript_codes(const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    GString *text = g_string_new(NULL);
    for (guint step = 0; step < answer_length(answer); step++) {
        g_autofree char *code =
            puzzle->notation.format_move(answer_position(answer, step), answer_move(answer, step));
        if (step > 0)
            g_string_append_c(text, step % CODES_PER_LINE == 0 ? '\n' : ' ');
        g_string_append(text, code);
    }
    return g_string_free(text, FALSE);
}

char *transcript_moves(const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    guint length = answer_length(answer);
    int digits = g_snprintf(NULL, 0, "%u", length);
    if (length == 0)
        return g_strdup("");

    g_autofree char *codes = transcript_codes(answer);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s\n\n", _(puzzle->notation.move_legend), codes);
    for (guint step = 0; step < length; step++) {
        g_autofree char *words = answer_describe_move(answer, step);
        g_string_append_printf(text, "%*u. %s\n", digits, step + 1, words);
    }
    return g_string_free(text, FALSE);
}

char *transcript_state(const Position *position)
{
    g_autofree char *state = position_format_state(position);
    return g_strdup(*state != '\0' ? state : _("(none)"));
}

char *transcript_name(const Position *position)
{
    g_autofree char *state = transcript_state(position);
    return position_puzzle(position)->is_on_grid ? g_strdup_printf("(%s)", state)
                                                 : g_steal_pointer(&state);
}

char *transcript_solution(const Answer *answer)
{
    g_autofree char *start = transcript_state(answer_position(answer, 0));
    g_autofree char *goal = transcript_state(answer_position(answer, answer_length(answer)));
    g_autofree char *ends = problem_has(answer_problem(answer), TRAIT_PATH)
                                ? g_strdup_printf(_("Start: %s\nGoal: %s"), start, goal)
                                : g_strdup_printf(_("Start: %s"), start);
    g_autofree char *headline = report_headline(answer);
    g_autofree char *moves = answer_wording(answer)->solution(answer);
    return g_strdup_printf("%s\n%s\n\n%s", ends, headline, moves);
}

static char *describe_measures(const Answer *answer, const Position *position, Cost g)
{
    const Heuristic *heuristic = answer->result.heuristic;
    g_autofree char *so_far = report_cost_in(position, g);
    if (!answer->result.strategy->weighs_costs)
        return g_strdup_printf(_("depth %s"), so_far);
    if (heuristic == NULL)
        return g_strdup_printf("g = %s", so_far);

    Cost h = heuristic->estimate(answer_problem(answer)->space.rules, position->state);
    g_autofree char *rest = report_cost_in(position, h);
    g_autofree char *both =
        report_cost_in(position, g + options_h_weight(&answer->result.options) * h);
    return answer->result.strategy->seeks_shortest
               ? g_strdup_printf("g = %s, h = %s, f = %s", so_far, rest, both)
               : g_strdup_printf("g = %s, h = %s", so_far, rest);
}

static char *describe_step(StepKind kind, const char *state, const char *measures)
{
    switch (kind) {
    case STEP_EXPAND:
        return g_strdup_printf(_("Expand %s (%s)"), state, measures);
    case STEP_GENERATE:
        return g_strdup_printf(_("Generate %s (%s)"), state, measures);
    case STEP_IMPROVE:
        return g_strdup_printf(_("Reach %s again by a shorter way (%s)"), state, measures);
    case STEP_DROP_PARENT:
        return g_strdup_printf(_("Drop %s: it is the parent"), state);
    case STEP_DROP_LOOP:
        return g_strdup_printf(_("Drop %s: it is already on the path"), state);
    case STEP_DROP_SEEN:
        return g_strdup_printf(_("Drop %s: it was seen before"), state);
    case STEP_DROP_ILLEGAL:
        return g_strdup_printf(_("Drop %s: it breaks the rules"), state);
    case STEP_OVER_BOUND:
        return g_strdup_printf(_("Prune %s: g + h passes the bound (%s)"), state, measures);
    case STEP_CUT_OFF:
        return g_strdup_printf(_("Go no deeper than %s: it is at the depth limit"), state);
    case STEP_BACKTRACK:
        return g_strdup_printf(_("Back up from %s"), state);
    case STEP_MEET:
        return g_strdup_printf(_("The two sides meet at %s (%s)"), state, measures);
    default:
        return g_strdup_printf(_("Reach the goal %s (%s)"), state, measures);
    }
}

static Cost cost_of_step(const Trace *trace, Instant cursor)
{
    const Step *step = trace_step(trace, cursor);
    const TreeNode *node = trace_node(trace, step->node);
    if (step->kind == STEP_MEET)
        return node->g + trace_node(trace, step->twin)->g;
    return node->g;
}

char *transcript_traced_move(const Answer *answer, Instant cursor)
{
    const Trace *trace = answer->result.trace;
    const TreeNode *node = trace_node(trace, trace_step(trace, cursor)->node);
    if (node->parent == NO_TREE_NODE)
        return NULL;
    g_autoptr(Position) before =
        position_with_state(answer_position(answer, 0), trace_state(trace, node->parent));
    return position_puzzle(before)->describe_move(before, node->move);
}

char *transcript_path_step(const Answer *answer, Instant cursor)
{
    const Trace *trace = answer->result.trace;
    const Step *step = trace_step(trace, cursor);
    gboolean backward = trace_node(trace, step->node)->backward;

    if (step->kind == STEP_START && answer->result.strategy->pseudocode->has_rounds) {
        g_autofree char *limit = report_cost_in(
            answer_position(answer, 0), trace_round(trace, trace_round_at(trace, cursor))->limit);
        return g_strdup_printf(answer->result.heuristic != NULL ? _("New round, with bound %s")
                                                                : _("New round, to depth %s"),
                               limit);
    }
    if (step->kind == STEP_START || step->kind == STEP_START_BACKWARD ||
        step->kind == STEP_NEXT_LAYER)
        return NULL;

    g_autoptr(Position) position = answer_traced_position(answer, cursor);
    g_autofree char *state = transcript_state(position);
    Cost g =
        step->kind == STEP_GOAL && backward ? answer_cost(answer) : cost_of_step(trace, cursor);
    g_autofree char *measures = describe_measures(answer, position, g);
    if (cursor < trace_length(trace) && step[1].kind == STEP_CUT_OFF)
        return g_strdup_printf(_("Visit %s (%s)"), state, measures);
    if (step->kind == STEP_EXPAND && backward)
        return g_strdup_printf(_("Expand %s from the goal’s side (%s)"), state, measures);
    if (answer->result.options.reopening == REOPEN_NO && trace_drops_cheaper_path(trace, step))
        return g_strdup_printf(_("Drop a cheaper path to %s: it is already expanded (%s)"), state,
                               measures);
    if (step->kind == STEP_OVER_BOUND && options_h_weight(&answer->result.options) != 1)
        return g_strdup_printf(_("Prune %s: f passes the bound (%s)"), state, measures);
    return describe_step(step->kind, state, measures);
}

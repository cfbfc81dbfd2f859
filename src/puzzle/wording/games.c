#include "puzzle/wording/move-label.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer line would keep changing the height of the status, and so the size of the board. */
#define MOVES_IN_PROGRESS 10

/* Returns NULL if there is no best move. */
static char *describe_best(const Answer *answer)
{
    return answer_length(answer) > 0 ? answer_describe_move(answer, 0) : NULL;
}

static char *solved(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    if (answer->query.strategy->exhaustive)
        return g_strdup_printf(ngettext("The shortest game from here has %u move",
                                        "The shortest game from here has %u moves",
                                        answer_length(answer)),
                               answer_length(answer));
    return position_is_goal(start) ? game_over_text(start)
                                   : evaluation_text(start, &answer->result.evaluation);
}

static char *describe_proof(const Answer *answer)
{
    const Evaluation *evaluation = &answer->result.evaluation;
    const Game *game = answer_problem(answer)->game;
    if (!evaluation->proved && value_is_win(game, evaluation->value))
        return g_strdup(_("The win is certain, but a quicker one may exist."));
    if (!evaluation->proved)
        return g_strdup_printf(ngettext("This is not proved: it looks %u move ahead.",
                                        "This is not proved: it looks %u moves ahead.",
                                        evaluation->look_ahead),
                               evaluation->look_ahead);
    if (!game->has_winner)
        return NULL;
    return g_strdup(value_is_win(game, evaluation->value)
                        ? _("This is proved, and counts the moves of both sides.")
                        : _("This is proved."));
}

static const char *advice(const Answer *answer)
{
    if (answer->result.limit == LIMIT_DEPTH && answer_problem(answer)->game->evaluate == NULL)
        return _("Only the leaves of this game have values. Remove the depth limit.");
    return report_limit_advice(answer, _("Raise the limit to go on."));
}

static char *explain_halt(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    GString *text = g_string_new(NULL);
    if (answer_length(answer) > 0) {
        g_autofree char *best = describe_best(answer);
        g_string_append_printf(text, _("Best move so far: %s."), best);
    }
    if (result->evaluation.known) {
        g_autofree char *value = evaluation_text(answer_position(answer, 0), &result->evaluation);
        g_string_append_printf(g_string_append_c(text, ' '), _("%s."), value);
    }
    if (result->status == SEARCH_LIMIT)
        g_string_append_printf(text, " %s", advice(answer));
    return text->len > 0 ? g_strchug(g_string_free(text, FALSE)) : g_string_free(text, TRUE);
}

static char *explain_outcome(const Answer *answer, gboolean in_playback)
{
    if (!answer_is_solved(answer))
        return explain_halt(answer);
    if (answer->query.strategy->exhaustive)
        return NULL;
    if (position_is_goal(answer_position(answer, 0)))
        return ending_cause_text(answer_position(answer, 0));
    g_autofree char *proof = describe_proof(answer);
    if (answer_length(answer) == 0)
        return g_steal_pointer(&proof);
    g_autofree char *move = describe_best(answer);
    g_autofree char *best =
        g_strdup_printf(in_playback ? _("Best first move: %s.") : _("Best move: %s."), move);
    gboolean cut_short = answer->result.optimal && !answer_problem(answer)->game->can_repeat &&
                         !position_is_goal(answer_position(answer, answer_length(answer)));
    return g_strjoin(" ", best, proof, cut_short ? _("A limit cut the best line short.") : NULL,
                     NULL);
}

static char *explain(const Answer *answer)
{
    return explain_outcome(answer, FALSE);
}

static char *explain_in_playback(const Answer *answer)
{
    return explain_outcome(answer, TRUE);
}

static char *effort(const SearchStats *stats)
{
    g_autofree char *nodes = report_count(stats->generated + 1);
    g_autofree char *leaves = report_count(stats->leaves);
    return stats->leaves > 0 ? g_strdup_printf(_("%s nodes · %s leaves read"), nodes, leaves)
                             : g_strdup_printf(_("%s nodes"), nodes);
}

static char *describe_line(const Position *start, const BestLine *line)
{
    g_autoptr(Position) position = position_ref(start);
    char *text = NULL;
    for (guint i = 0; i < MIN(line->length, MOVES_IN_PROGRESS); i++) {
        g_autoptr(Position) before = position;
        g_autofree char *earlier = text;
        g_autofree char *move = position_puzzle(start)->describe_move(before, line->moves[i]);
        text = i > 0 ? g_strdup_printf(_("%s, %s"), earlier, move) : g_steal_pointer(&move);
        position = position_after_any(before, line->moves[i]);
    }
    g_autofree char *shown = text;
    return g_strconcat(shown, line->length > MOVES_IN_PROGRESS ? "…" : NULL, NULL);
}

/* The line comes last, as a narrow terminal cuts off the end. */
static char *progress_with_line(const Position *start, const BestLine *line, double seconds)
{
    g_autofree char *value = value_text(position_game(start), line->value);
    g_autofree char *moves = describe_line(start, line);
    /* Translators: the depth, the value, the time so far, and the moves of the best line. */
    return g_strdup_printf(_("Depth %u · %s · %.1f s · Best line: %s"), line->look_ahead, value,
                           seconds, moves);
}

static char *progress(const Position *start, const SearchMonitor *monitor, double seconds)
{
    BestLine line = search_monitor_line(monitor);
    if (line.length > 0)
        return progress_with_line(start, &line, seconds);

    g_autofree char *expanded = report_count(monitor->expanded);
    guint best = monitor->best;
    if (best == 0)
        return g_strdup_printf(_("%s states expanded · %.1f s"), expanded, seconds);

    g_autofree char *move = position_puzzle(start)->describe_move(start, best - 1);
    return g_strdup_printf(
        _("Best move so far: %s · about %.0f%% done · %s states expanded · %.1f s"), move,
        floor(monitor->millionths_done / 1e4), expanded, seconds);
}

static char *describe_order(const Position *position, Move first)
{
    g_autofree char *move = position_puzzle(position)->describe_move(position, first);
    return g_strdup_printf(_("Reorder the moves. First: %s"), move);
}

static char *describe_futile(const Position *position, const Trace *trace, Instant cursor)
{
    Move skipped = trace_node(trace, trace_step(trace, cursor)->twin)->move;
    g_autofree char *move = position_puzzle(position)->describe_move(position, skipped);
    g_autofree char *test =
        futility_text(position_game(position), &step_detail(trace, cursor)->futility,
                      step_snapshot(trace, cursor)->player);
    /* Translators: a move, and then "−120 + 0 + 200 = +80 ≤ α = +150". */
    return g_strdup_printf(_("Skip a futile move (%s): %s"), move, test);
}

/* Names a node by the moves that lead to it where they have a notation, and else by its state. */
static char *name_node(const Answer *answer, TreeIndex index)
{
    const Trace *trace = answer->result.trace;
    const Position *start = answer_position(answer, 0);
    if (!moves_have_notation(start) || trace_node(trace, index)->parent == NO_TREE_NODE) {
        g_autoptr(Position) position = position_with_state(start, trace_state(trace, index));
        return transcript_state(position);
    }

    GString *line = g_string_new(NULL);
    for (const TreeNode *node = trace_node(trace, index); node->parent != NO_TREE_NODE;
         node = trace_node(trace, node->parent)) {
        g_autoptr(Position) before = position_with_state(start, trace_state(trace, node->parent));
        g_autofree char *move = move_label(before, node->move);
        g_string_prepend(line, line->len > 0 ? " " : "");
        g_string_prepend(line, move);
    }
    return g_string_free(line, FALSE);
}

static char *step(const Answer *answer, Instant cursor)
{
    const Trace *trace = answer->result.trace;
    StepKind kind = trace_step(trace, cursor)->kind;
    if (answer->query.strategy->exhaustive)
        return transcript_path_step(answer, cursor);
    if (kind == STEP_START && trace_has_rounds(trace))
        return transcript_path_step(answer, cursor);
    if (kind == STEP_START || kind == STEP_KEEP_VALUE || kind == STEP_BEST_LINE)
        return NULL;

    const Game *game = answer_problem(answer)->game;
    const MinimaxSnapshot *snapshot = step_snapshot(trace, cursor);
    g_autoptr(Position) position = answer_traced_position(answer, cursor);
    g_autofree char *state = name_node(answer, trace_step(trace, cursor)->node);
    g_autofree char *bound = bound_text(game, minimax_snapshot_bound(snapshot));
    g_autofree char *window = window_text(game, snapshot);
    g_autofree char *cut = cut_text(game, snapshot);
    const char *player = player_name(position, snapshot->player);

    switch (kind) {
    case STEP_EXPAND:
        return trace->has_windows
                   ? g_strdup_printf(_("Enter %s: %s to move, %s"), state, player, window)
                   : g_strdup_printf(_("Enter %s: %s to move"), state, player);
    case STEP_READ:
        return g_strdup_printf(_("Read the leaf %s: %s"), state, bound);
    case STEP_ESTIMATE:
        return g_strdup_printf(_("Estimate %s: %s"), state, bound);
    case STEP_STAND_PAT:
    case STEP_TAKE_ESTIMATE:
        return g_strdup_printf(_("Stand pat at %s: %s"), state, bound);
    case STEP_RECALL:
        return g_strdup_printf(_("Find %s in the table: %s"), state, bound);
    case STEP_ORDER:
        return describe_order(position, step_detail(trace, cursor)->first.move);
    case STEP_FUTILE:
        return describe_futile(position, trace, cursor);
    case STEP_TAKE_VALUE:
        return bound != NULL ? g_strdup_printf(_("So far, %s: %s"), state, bound) : NULL;
    case STEP_CUT:
        return g_strdup_printf(_("Cut the rest of %s, as %s"), state, cut);
    default:
        return g_strdup_printf(_("Leave %s: %s"), state, bound);
    }
}

static char *hint(const Answer *plan, guint moves_left)
{
    const Position *position = answer_position(plan, answer_length(plan) - moves_left);
    Evaluation evaluation = answer_evaluation(plan, answer_length(plan) - moves_left);
    if (!evaluation.proved && !value_is_win(position_game(position), evaluation.value))
        return g_strdup(
            _("It looks best, but that is not proved. Press Hint again to make the move."));
    g_autofree char *value = evaluation_text(position, &evaluation);
    return g_strdup_printf(_("%s. Press Hint again to make the move."), value);
}

const Wording game_wording = {
    .solved = solved,
    .explain = explain,
    .explain_in_playback = explain_in_playback,
    .effort = effort,
    .progress = progress,
    .solution = transcript_moves,
    .brief = describe_best,
    .step = step,
    .play = path_play,
    .hint = hint,
};

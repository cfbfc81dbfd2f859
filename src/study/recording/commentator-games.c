#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>

/* The facts from which the sentences of one step are made. */
typedef struct {
    const Recording *recording;
    const Game *game;
    Instant cursor;
    const Step *step;
    const MinimaxSnapshot *now;
    const char *name; /* The node's name in a sentence. */
    const char *player;
} StepContext;

static gboolean is_in_quiescence(const StepContext *at)
{
    return recording_uses_switch(at->recording, SWITCH_QUIESCENCE) &&
           node_is_past_horizon(at->recording->trace, at->step->node);
}

static gboolean is_in_check(const StepContext *at)
{
    return at->game->tactics->in_check(position_problem(at->recording->start)->space.rules,
                                       trace_state(at->recording->trace, at->step->node));
}

static char *say_start(const Recording *recording, Instant cursor)
{
    const Trace *trace = recording->trace;
    if (!trace_has_rounds(trace))
        return g_strdup(_("Begin at the root. A greater value is better for the first player."));
    guint depth = (guint)trace_round(trace, trace_round_at(trace, cursor))->limit;
    return g_strdup_printf(ngettext("Begin a round at the root, with the horizon %u move ahead.",
                                    "Begin a round at the root, with the horizon %u moves ahead.",
                                    depth),
                           depth);
}

static char *say_entry(const StepContext *at)
{
    g_autofree char *window = commentary_window(at->game, at->now);
    if (is_in_quiescence(at))
        return g_strdup_printf(
            is_in_check(at)
                ? _("The search goes on past the horizon, as %s must answer a threat. It starts with %s.")
                : _("The search goes on past the horizon, as %s has a move that gains. It starts with %s."),
            at->player, window);
    g_autofree char *entry = g_strdup_printf(
        at->now->player == PLAYER_MAX ? _("At %s, %s moves and wants the greatest value.")
                                      : _("At %s, %s moves and wants the least value."),
        at->name, at->player);
    if (!at->recording->trace->has_windows)
        return g_steal_pointer(&entry);
    /* Translators: a sentence, and then "α = 4, β = +∞". */
    return g_strdup_printf(_("%s It starts with %s."), entry, window);
}

static char *say_leaf(const StepContext *at)
{
    g_autoptr(Position) position = recording_position(at->recording, at->step->node);
    g_autofree char *value = value_text(at->game, at->now->value);
    g_autofree char *move = commentary_move(at->recording, at->step->node);
    if (at->step->kind == STEP_STAND_PAT) {
        g_autofree char *inequality = cut_text(at->game, at->now);
        return g_strdup_printf(
            _("%s. %s stands pat: the evaluation already gives %s, so no move is tried."), move,
            at->player, inequality);
    }
    if (at->step->kind == STEP_ESTIMATE)
        return g_strdup_printf(_("%s. The look-ahead ends here, and the evaluation gives %s."),
                               move, value);
    if (!at->game->has_winner)
        return g_strdup_printf(_("Read a leaf: its value is %s."), value);
    g_autofree char *ending =
        position_is_goal(position) ? ending_text(position) : g_strdup(_("The position repeats"));
    return g_strdup_printf(_("%s. %s, so the value is %s."), move, ending, value);
}

static char *say_recall(const StepContext *at)
{
    const Trace *trace = at->recording->trace;
    g_autofree char *move = commentary_move(at->recording, at->step->node);
    g_autofree char *bound = bound_text(at->game, minimax_snapshot_bound(at->now));
    g_autofree char *window = commentary_window(at->game, at->now);
    if (trace_index_twin(&at->recording->trace_index, at->step->node) == NO_TREE_NODE)
        return g_strdup_printf(
            _("%s. The table has %s from an earlier round, which is outside %s."), move, bound,
            window);
    return g_strdup_printf(_("%s. The table has %s from visit %u, which is outside %s."), move,
                           bound, trace_node(trace, at->step->twin)->number, window);
}

static char *say_estimate_taken(const StepContext *at)
{
    g_autofree char *value = value_text(at->game, at->now->value);
    return g_strdup_printf(
        _("%s may stand pat, and keep the evaluation of %s. Only the moves that gain are tried against it."),
        at->player, value);
}

static char *say_order(const StepContext *at)
{
    const StepDetail *detail = step_detail(at->recording->trace, at->cursor);
    g_autoptr(Position) position = recording_position(at->recording, at->step->node);
    g_autofree char *move = position_puzzle(position)->describe_move(position, detail->first.move);
    switch (detail->first.reason) {
    case FIRST_WAS_BEST:
        return g_strdup_printf(
            _("The moves are reordered. The one that was best here before comes first: %s."), move);
    case FIRST_GAINS_MOST:
        return g_strdup_printf(
            _("The moves are reordered. The one that gains most comes first: %s."), move);
    default:
        return g_strdup_printf(
            _("The moves are reordered. The one that has cut most elsewhere comes first: %s."),
            move);
    }
}

static char *say_futile(const StepContext *at)
{
    g_autofree char *move = commentary_move(at->recording, at->step->twin);
    g_autofree char *test = futility_text(
        at->game, &step_detail(at->recording->trace, at->cursor)->futility, at->now->player);
    return g_strdup_printf(at->now->player == PLAYER_MAX
                               ? _("%s. It is skipped as futile: estimate + gain + margin is %s.")
                               : _("%s. It is skipped as futile: estimate − gain − margin is %s."),
                           move, test);
}

static char *say_backup(const StepContext *at)
{
    const Trace *trace = at->recording->trace;
    const MinimaxSnapshot *before = step_snapshot(trace, at->now->previous);
    g_autofree char *child = bound_text(at->game, minimax_snapshot_bound(node_snapshot(
                                                      trace, at->step->twin, trace_length(trace))));
    g_autofree char *best = bound_text(at->game, minimax_snapshot_best(at->now));
    g_autofree char *limit = value_text(at->game, at->now->value);

    if (at->step->kind == STEP_KEEP_VALUE)
        return g_strdup_printf(
            _("A value of %s comes up to %s, but does not beat the best for %s, %s."), child,
            at->name, at->player, best);
    g_autofree char *backup = g_strdup_printf(
        _("A value of %s comes up to %s, the best so far for %s."), child, at->name, at->player);
    if (at->now->alpha != before->alpha)
        return g_strdup_printf(_("%s α rises to %s."), backup, limit);
    if (at->now->beta != before->beta)
        return g_strdup_printf(_("%s β falls to %s."), backup, limit);
    return g_steal_pointer(&backup);
}

static char *say_cut(const StepContext *at)
{
    g_autofree char *inequality = cut_text(at->game, at->now);
    return g_strdup_printf(
        _("Cut, as %s. %s does at least as well elsewhere, so the rest of %s cannot matter."),
        inequality, player_name(at->recording->start, other_player(at->now->player)), at->name);
}

static char *say_return(const StepContext *at)
{
    Bound bound = minimax_snapshot_bound(at->now);
    g_autofree char *value = value_text(at->game, bound.value);
    const MinimaxSnapshot *pat =
        node_standing_pat(at->recording->trace, at->step->node, at->cursor);
    if (bound.kind == BOUND_EXACT && pat != NULL && pat->value == bound.value)
        return g_strdup_printf(_("The value of %s is %s, as no move beats standing pat."), at->name,
                               value);
    if (bound.kind == BOUND_EXACT)
        return g_strdup_printf(at->now->player == PLAYER_MAX
                                   ? _("The value of %s is %s, the greatest of its children’s.")
                                   : _("The value of %s is %s, the least of its children’s."),
                               at->name, value);
    return g_strdup_printf(
        bound.kind == BOUND_AT_LEAST
            ? _("The value of %s is at least %s: what was cut below it could be greater.")
            : _("The value of %s is at most %s: what was cut below it could be less."),
        at->name, value);
}

static char *say_end_of_round(const StepContext *at)
{
    const Trace *trace = at->recording->trace;
    TreeIndex best = trace_node(trace, at->step->node)->first_child;
    while (trace_node(trace, best)->solved == NEVER)
        best = trace_node(trace, best)->next_sibling;
    g_autofree char *value = value_text(at->game, at->now->value);
    g_autofree char *move = commentary_move(at->recording, best);
    return g_strdup_printf(
        _("The round ends with %s, which is not proved. Its best line is marked, and it begins: %s."),
        value, move);
}

static gboolean ends_search(const StepContext *at)
{
    const Recording *recording = at->recording;
    return !trace_has_rounds(recording->trace) ||
           (at->cursor == trace_length(recording->trace) && !recording->trace->cut_short);
}

static char *say_result(const Recording *recording)
{
    g_autofree char *value = evaluation_text(recording->start, &recording->result.evaluation);
    if (recording->result.moves->len == 0)
        return g_strdup(_("There is no move to choose."));
    g_autofree char *move =
        position_puzzle(recording->start)
            ->describe_move(recording->start, g_array_index(recording->result.moves, Move, 0));
    return g_strdup_printf(_("%s. The best line is marked, and it begins: %s."), value, move);
}

static char *say_step(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    if (step->kind == STEP_START)
        return say_start(recording, cursor);

    const MinimaxSnapshot *now = step_snapshot(recording->trace, cursor);
    g_autofree char *name = commentary_name(recording, step->node);
    StepContext at = {recording, position_game(recording->start),           cursor, step, now,
                      name,      player_name(recording->start, now->player)};
    switch (step->kind) {
    case STEP_EXPAND:
        return say_entry(&at);
    case STEP_READ:
    case STEP_ESTIMATE:
    case STEP_STAND_PAT:
        return say_leaf(&at);
    case STEP_RECALL:
        return say_recall(&at);
    case STEP_TAKE_ESTIMATE:
        return say_estimate_taken(&at);
    case STEP_ORDER:
        return say_order(&at);
    case STEP_FUTILE:
        return say_futile(&at);
    case STEP_CUT:
        return say_cut(&at);
    case STEP_RETURN:
        return say_return(&at);
    case STEP_BEST_LINE:
        return ends_search(&at) ? say_result(recording) : say_end_of_round(&at);
    default:
        return say_backup(&at);
    }
}

static char *title(const Recording *recording, TreeIndex node)
{
    return position_puzzle(recording->start)->moves_a_token ? commentary_name(recording, node)
                                                            : commentary_move(recording, node);
}

static char *status(const Recording *recording, TreeIndex node, Instant cursor)
{
    const MinimaxSnapshot *snapshot = node_snapshot(recording->trace, node, cursor);
    const Game *game = position_game(recording->start);
    const TreeNode *child = trace_node(recording->trace, node);
    const Futility *futility = node_futility(recording->trace, node);
    if (futility != NULL && child->pruned <= cursor) {
        g_autofree char *test =
            futility_text(game, futility, step_snapshot(recording->trace, child->pruned)->player);
        return g_strdup_printf(_("Futile, and never entered: %s"), test);
    }
    if (snapshot == NULL)
        return child->pruned <= cursor ? g_strdup(_("Cut, and never entered")) : NULL;
    g_autofree char *bound = bound_text(game, minimax_snapshot_bound(snapshot));
    if (node_is_recalled(recording->trace, node))
        return g_strdup_printf(_("Value: %s, from the table"), bound);
    return bound != NULL ? g_strdup_printf(_("Value: %s"), bound) : g_strdup(_("No value yet"));
}

const Commentator game_commentator = {
    .step = say_step,
    .title = title,
    .status = status,
};

#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>

/* The facts from which the sentences of one step are made. */
typedef struct {
    const Recording *recording;
    const Game *game;
    const Step *step;
    const MinimaxSnapshot *now;
    const char *name; /* The node's name in a sentence. */
    const char *player;
} StepContext;

static char *say_entry(const StepContext *at)
{
    g_autofree char *window = commentary_window(at->game, at->now);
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
    if (at->step->kind == STEP_ESTIMATE)
        return g_strdup_printf(_("%s. The look-ahead ends here, and the evaluation gives %s."),
                               move, value);
    if (!at->game->has_winner)
        return g_strdup_printf(_("Read a leaf: its value is %s."), value);
    g_autofree char *ending =
        position_is_goal(position) ? ending_text(position) : g_strdup(_("The position repeats"));
    return g_strdup_printf(_("%s. %s, so the value is %s."), move, ending, value);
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
        return g_strdup(_("Begin at the root. A greater value is better for the first player."));

    const MinimaxSnapshot *now = step_snapshot(recording->trace, cursor);
    g_autofree char *name = commentary_name(recording, step->node);
    StepContext at = {recording, position_game(recording->start),           step, now,
                      name,      player_name(recording->start, now->player)};
    switch (step->kind) {
    case STEP_EXPAND:
        return say_entry(&at);
    case STEP_READ:
    case STEP_ESTIMATE:
        return say_leaf(&at);
    case STEP_CUT:
        return say_cut(&at);
    case STEP_RETURN:
        return say_return(&at);
    case STEP_BEST_LINE:
        return say_result(recording);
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
    if (snapshot == NULL)
        return trace_node(recording->trace, node)->pruned <= cursor
                   ? g_strdup(_("Cut, and never entered"))
                   : NULL;
    g_autofree char *bound = bound_text(game, minimax_snapshot_bound(snapshot));
    return bound != NULL ? g_strdup_printf(_("Value: %s"), bound) : g_strdup(_("No value yet"));
}

const Commentator game_commentator = {
    .step = say_step,
    .title = title,
    .status = status,
};

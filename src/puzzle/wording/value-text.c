#include "puzzle/wording/value-text.h"

#include "puzzle/puzzle.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static gboolean is_in_points(const Game *game, Value value)
{
    return game->points_in_a_win > 0 && isfinite(value) && !value_is_win(game, value);
}

char *value_text(const Game *game, Value value)
{
    if (is_in_points(game, value))
        return fixed_value_text(round(value * game->points_in_a_win), 0);

    gboolean signs = game->has_winner || game->shows_signs || isinf(value);
    const char *sign = value < 0 ? "−" : value > 0 && signs ? "+" : "";
    if (value_is_win(game, value) && value_moves_to_win(value) > 0)
        /* Translators: "+1 in 5", a win after that many moves. */
        return g_strdup_printf(_("%s1 in %u"), sign, value_moves_to_win(value));

    g_autofree char *size =
        isinf(value) ? g_strdup("∞") : report_cost(fabs(value_plain(game, value)));
    return g_strconcat(sign, size, NULL);
}

char *fixed_value_text(Value value, guint decimals)
{
    char size[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *format = g_strdup_printf("%%.%uf", decimals);
    const char *sign = value < 0 ? "−" : value > 0 ? "+" : "";
    return g_strconcat(sign, g_ascii_formatd(size, sizeof size, format, fabs(value)), NULL);
}

char *fixed_estimate_text(const Game *game, Value value, guint decimals)
{
    return is_in_points(game, value) ? value_text(game, value) : fixed_value_text(value, decimals);
}

char *bound_text(const Game *game, Bound bound)
{
    static const char *const signs[] = {
        [BOUND_EXACT] = "", [BOUND_AT_LEAST] = "≥\u00a0", [BOUND_AT_MOST] = "≤\u00a0"};
    if (bound.kind == BOUND_NONE)
        return NULL;
    g_autofree char *value = value_text(game, bound.value);
    return g_strconcat(signs[bound.kind], value, NULL);
}

char *cut_text(const Game *game, const MinimaxSnapshot *snapshot)
{
    gboolean is_max = snapshot->player == PLAYER_MAX;
    g_autofree char *value = value_text(game, snapshot->value);
    g_autofree char *limit = value_text(game, is_max ? snapshot->beta : snapshot->alpha);
    return g_strconcat(value, is_max ? " ≥ β = " : " ≤ α = ", limit, NULL);
}

static char *amount_text(const Game *game, Value amount)
{
    return report_cost(game->points_in_a_win > 0 ? round(amount * game->points_in_a_win) : amount);
}

char *futility_sum_text(const Game *game, const Futility *futility, Player player)
{
    g_autofree char *estimate = value_text(game, futility->estimate);
    g_autofree char *gain = amount_text(game, futility->gain);
    g_autofree char *margin = amount_text(game, futility->margin);
    return g_strjoin(player == PLAYER_MAX ? " + " : " − ", estimate, gain, margin, NULL);
}

char *futility_limit_text(const Game *game, const Futility *futility, Player player)
{
    g_autofree char *limit = value_text(game, futility->limit);
    return g_strconcat(player == PLAYER_MAX ? "≤ α = " : "≥ β = ", limit, NULL);
}

char *futility_text(const Game *game, const Futility *futility, Player player)
{
    g_autofree char *sum = futility_sum_text(game, futility, player);
    g_autofree char *reach = value_text(game, futility_reach(futility, player));
    g_autofree char *limit = futility_limit_text(game, futility, player);
    return g_strdup_printf("%s = %s %s", sum, reach, limit);
}

char *window_text(const Game *game, const MinimaxSnapshot *snapshot)
{
    g_autofree char *alpha = value_text(game, snapshot->alpha);
    g_autofree char *beta = value_text(game, snapshot->beta);
    return g_strdup_printf("α = %s, β = %s", alpha, beta);
}

char *evaluation_text(const Position *position, const Evaluation *evaluation)
{
    const Game *game = position_game(position);
    g_autofree char *value = value_text(game, evaluation->value);
    const char *leader = player_name(position, value_winner(evaluation->value));

    if (!game->has_winner)
        return g_strdup_printf(_("The value is %s"), value);
    if (!evaluation->proved && !value_is_win(game, evaluation->value))
        return evaluation->value == 0
                   ? g_strdup(_("Estimated at 0, an even game"))
                   : g_strdup_printf(_("Estimated at %s, in favour of %s"), value, leader);
    if (!value_is_win(game, evaluation->value))
        return g_strdup(_("A draw with best play"));
    guint moves = value_moves_to_win(evaluation->value);
    if (!evaluation->proved)
        return g_strdup_printf(_("%s wins in %u moves at most"), leader, moves);
    return g_strdup_printf(ngettext("%s wins in %u move", "%s wins in %u moves", moves), leader,
                           moves);
}

char *ending_text(const Position *position)
{
    Evaluation ending = {TRUE, TRUE, position_outcome(position), 0};
    if (!position_game(position)->has_winner)
        return evaluation_text(position, &ending);
    return ending.value == 0 ? g_strdup(_("It is a draw"))
                             : g_strdup_printf(_("%s has won"),
                                               player_name(position, value_winner(ending.value)));
}

char *ending_cause_text(const Position *position)
{
    const GameInfo *game = position_puzzle(position)->game;
    return game != NULL && game->explain_ending != NULL ? game->explain_ending(position) : NULL;
}

char *game_over_text(const Position *position)
{
    g_autofree char *ending = ending_text(position);
    return g_strdup_printf(_("The game is over. %s"), ending);
}

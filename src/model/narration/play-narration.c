#include "model/narration/play-narration.h"

#include "model/narration/score-narration.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

static Narration of_hint(const Position *position, const Hint *hint)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *words =
        (puzzle->and_or.describe_hint != NULL ? puzzle->and_or.describe_hint
                                              : puzzle->describe_move)(position, hint->move);
    return (Narration){g_strdup_printf(_("Hint: %s"), words),
                       wording_of(position)->hint(hint->plan, hint->moves_left), TONE_PLAIN, NULL};
}

static char *describe_play(const PlayState *now)
{
    return wording_of(now->position)->play(now->position, now->moves->len, now->cost);
}

/* A first finish has nothing to beat, so only the score card calls it a best. */
static char *celebrate(const Play *play, const char *headline)
{
    g_autofree char *time = clock_text(play_record(play).seconds);
    switch (award_to_celebrate(play)) {
    case AWARD_BETTER:
        /* Translators: %s is as "You solved it in 27 moves". */
        return g_strdup_printf(_("New best! %s"), headline);
    case AWARD_QUICKER:
        /* Translators: "Best time, 0:42! You solved it in 27 moves". */
        return g_strdup_printf(_("Best time, %s! %s"), time, headline);
    case AWARD_NONE:
    case AWARD_FIRST:
        break;
    }
    return g_strdup(headline);
}

static Narration of_finish(const Play *play)
{
    const PlayState *finish = play_state(play);
    const Answer *best = best_finder_answer(play_best(play));
    g_autofree char *moves = describe_play(finish);
    /* Translators: "27 moves", or "3 moves at a cost of 5". */
    g_autofree char *headline = g_strdup_printf(_("You solved it in %s"), moves);
    return (Narration){celebrate(play, headline),
                       best != NULL ? answer_wording(best)->review(best, finish->cost)
                                    : g_strdup(_("Working out the fewest possible…")),
                       TONE_SUCCESS, NULL};
}

/* Says what the player missed, where that is proved. */
static char *review_game(const Play *play, gboolean player_won)
{
    const PlayState *now = play_state(play);
    const Game *game = position_game(now->position);
    const Evaluation *proof = play_keeps_records(play) ? play_proved_value(play) : NULL;
    guint win = proof != NULL ? play_forced_win(play) : 0;

    if (win > 0 && (!player_won || win < now->moves->len))
        return g_strdup_printf(ngettext("You could force a win in %u move. Restart to try again.",
                                        "You could force a win in %u moves. Restart to try again.",
                                        win),
                               win);
    if (proof != NULL && !game->has_winner && proof->value != position_outcome(now->position)) {
        g_autofree char *value = value_text(game, proof->value);
        return g_strdup_printf(_("Best play reaches %s. Restart to try again."), value);
    }
    return g_strdup(_("Restart to play again, or undo to try another move."));
}

static Narration of_game_over(const Play *play)
{
    const PlayState *now = play_state(play);
    const Match *match = play_match(play);
    Value outcome = position_outcome(now->position);
    gboolean has_winner = value_is_win(position_game(now->position), outcome);
    gboolean player_won = has_winner && !match_is_computer(match, now, value_winner(outcome));
    g_autofree char *ending =
        !has_winner || match->seating == SEATING_TWO_PEOPLE
            ? ending_text(now->position)
            : g_strdup(player_won ? _("You have won") : _("The computer has won"));

    return (Narration){celebrate(play, ending), review_game(play, player_won),
                       player_won ? TONE_SUCCESS : TONE_PLAIN, ending_cause_text(now->position)};
}

/* Explains the pieces that are on the board before the player has moved, or returns NULL. */
static char *describe_late_start(const Play *play)
{
    const PlayState *now = play_state(play);
    const GameInfo *game = position_puzzle(now->start)->game;
    if (game->new_game == NULL || (now->moves->len > 0 && play_attempt(play)->begun))
        return NULL;
    g_autoptr(Position) opening = game->new_game(now->start);
    return position_equal(opening, now->start)
               ? NULL
               : g_strdup(_("This game is already under way. New Game goes back to the opening."));
}

static Narration of_match(const Play *play)
{
    const PlayState *now = play_state(play);
    const Match *match = play_match(play);
    if (play_state_is_finish(now))
        return of_game_over(play);
    if (position_is_goal(now->position))
        return (Narration){.headline = game_over_text(now->position),
                           .detail = g_strdup(_("Press New Game to start another.")),
                           .explanation = ending_cause_text(now->position)};
    if (play_awaits_reply(play))
        return narration_new(_("The computer is thinking…"));
    const char *mover = player_name(now->position, position_to_move(now->position));
    return (Narration){
        .headline = g_strdup_printf(
            match->seating == SEATING_TWO_PEOPLE ? _("%s to move") : _("Your move, as %s"), mover),
        .detail = describe_late_start(play)};
}

Narration narrate_play(const Play *play)
{
    const PlayState *now = play_state(play);
    const HintFinder *finder = play_hints(play);
    const Answer *failure = hint_finder_failure(finder);
    Hint hint;
    if (hint_finder_hint(finder, &hint))
        return of_hint(now->position, &hint);
    if (hint_finder_is_thinking(finder))
        return narration_new(_("Looking for a hint…"));
    if (failure != NULL && now->moves->len > 0 && failure->result.status == SEARCH_UNSOLVABLE)
        return narration_warning(
            _("This is a dead end"),
            _("No solution goes on from here. Undo your last move, and press Hint again."));
    if (failure != NULL)
        return (Narration){g_strdup(_("No hint could be found")), report_headline(failure),
                           TONE_WARNING, NULL};
    if (position_game(now->position) != NULL)
        return of_match(play);
    if (play_state_is_finish(now))
        return of_finish(play);
    if (position_is_goal(now->position))
        return narration_new(_(wording_of(now->position)->finished));
    return (Narration){.headline = position_describe_rules(now->position)};
}

#include "model/narration/play-narration.h"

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

static Narration of_finish(const PlayState *finish, const Answer *best)
{
    g_autofree char *play = describe_play(finish);
    /* Translators: "27 moves", or "3 moves at a cost of 5". */
    return (Narration){g_strdup_printf(_("You solved it in %s"), play),
                       best != NULL ? answer_wording(best)->review(best, finish->cost)
                                    : g_strdup(_("Working out the fewest possible…")),
                       TONE_SUCCESS, NULL};
}

static Narration of_game_over(const Match *match, const PlayState *now)
{
    Value outcome = position_outcome(now->position);
    gboolean won = value_is_win(position_game(now->position), outcome);
    char *again = g_strdup(_("Restart to play again, or undo to try another move."));

    if (!won || match->seating == SEATING_TWO_PEOPLE)
        return (Narration){ending_text(now->position), again, won ? TONE_SUCCESS : TONE_PLAIN,
                           NULL};
    if (match_is_computer(match, now, value_winner(outcome)))
        return (Narration){g_strdup(_("The computer has won")), again, TONE_PLAIN, NULL};
    return (Narration){g_strdup(_("You have won")), again, TONE_SUCCESS, NULL};
}

static Narration of_match(const Play *play)
{
    const PlayState *now = play_state(play);
    const Match *match = play_match(play);
    if (play_state_is_finish(now))
        return of_game_over(match, now);
    if (position_is_goal(now->position))
        return (Narration){.headline = game_over_text(now->position)};
    if (play_awaits_reply(play))
        return narration_new(_("The computer is thinking…"));
    const char *mover = player_name(now->position, position_to_move(now->position));
    return (Narration){
        .headline = g_strdup_printf(
            match->seating == SEATING_TWO_PEOPLE ? _("%s to move") : _("Your move, as %s"), mover)};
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
        return of_finish(now, hint_finder_best(finder));
    if (position_is_goal(now->position))
        return narration_new(_(wording_of(now->position)->finished));
    return (Narration){.headline = position_describe_rules(now->position)};
}

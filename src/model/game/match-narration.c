#include "model/game/match-narration.h"

#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

static Narration of_finish(const Match *match, const Moment *now)
{
    Value outcome = position_outcome(now->position);
    gboolean won = value_is_win(position_game(now->position), outcome);
    char *again = g_strdup(_("Restart to play again, or undo to try another move."));

    if (!won || match->seating == SEATING_TWO_PEOPLE)
        return (Narration){ending_text(now->position), again, won ? TONE_SUCCESS : TONE_PLAIN};
    if (match_seats_computer(match, now, value_winner(outcome)))
        return (Narration){g_strdup(_("The computer has won")), again, TONE_PLAIN};
    return (Narration){g_strdup(_("You have won")), again, TONE_SUCCESS};
}

Narration narrate_match(EdgWorkbench *workbench)
{
    const Moment *now = history_now(edg_workbench_history(workbench));
    const Match *match = edg_workbench_match(workbench);
    gboolean playing = edg_workbench_mode(workbench) == MODE_PLAY;

    if (playing && moment_is_finish(now))
        return of_finish(match, now);
    if (position_is_goal(now->position))
        return (Narration){.headline = game_over_text(now->position)};
    if (!playing)
        return (Narration){.headline = g_strdup(_("Set up a position, then press Solve"))};
    if (edg_workbench_awaits_reply(workbench))
        return (Narration){.headline = g_strdup(_("The computer is thinking…"))};
    const char *mover = player_name(now->position, position_to_move(now->position));
    return (Narration){
        .headline = g_strdup_printf(
            match->seating == SEATING_TWO_PEOPLE ? _("%s to move") : _("Your move, as %s"), mover)};
}

static char *describe_last_move(const Moment *now)
{
    if (now->moves == 0)
        return NULL;
    g_autoptr(Position) before = position_along(now->origin, now->trail, now->moves - 1);
    return position_puzzle(before)->describe_move(before, now->trail[now->moves - 1]);
}

Narration narrate_match_caption(EdgWorkbench *workbench)
{
    const Moment *now = history_now(edg_workbench_history(workbench));
    const Match *match = edg_workbench_match(workbench);
    Player person = match_seats_computer(match, now, PLAYER_MAX) ? PLAYER_MIN : PLAYER_MAX;
    return (Narration){describe_last_move(now),
                       match->seating == SEATING_TWO_PEOPLE
                           ? g_strdup(_("Two players"))
                           : g_strdup_printf(_("You play %s"), player_name(now->position, person)),
                       TONE_PLAIN};
}

#include "puzzles/shogi/notation/ending.h"

#include "puzzles/shogi/rules/problem.h"

#include <glib/gi18n.h>

char *shogi_explain_ending(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    const char *loser = player_name(position, game.loser);

    switch ((ShogiEnding)game.ending) {
    case ENDING_CHECKMATE:
        return g_strdup_printf(_("%s is checkmated."), loser);
    case ENDING_NO_MOVE:
        return g_strdup_printf(_("%s has no legal move, and so loses."), loser);
    case ENDING_REPETITION:
        return g_strdup_printf(_("%s loses: the position occurred four times."), loser);
    case ENDING_PERPETUAL_CHECK:
        return g_strdup_printf(_("%s loses by perpetual check."), loser);
    case ENDING_NONE:
        break;
    }
    return NULL;
}

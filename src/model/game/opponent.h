/* The computer as the other player of a game. It thinks in the background. */
#pragma once

#include "model/tab/play-state.h"
#include "puzzle/puzzle.h"

/* Who makes the first move of a play-through, whichever side is to move. */
typedef enum { SEATING_YOU_FIRST, SEATING_COMPUTER_FIRST, SEATING_TWO_PEOPLE, SEATINGS } Seating;

typedef struct {
    Seating seating;
    guint level; /* An index into the game's levels, if it has any. */
} Match;

/* Whether the computer plays that side. Always FALSE if the puzzle is not a game. */
gboolean match_is_computer(const Match *match, const PlayState *state, Player player);
gboolean match_awaits_computer(const Match *match, const PlayState *state);

typedef struct Opponent Opponent;

/* `reply` is called from the main loop. */
Opponent *opponent_new(void (*reply)(Move move, void *data), void *data);
void opponent_free(Opponent *opponent);

/* Both of these cancel any pending reply. */
void opponent_ask(Opponent *opponent, const Position *position, guint level);
void opponent_cancel(Opponent *opponent);

gboolean opponent_is_thinking(const Opponent *opponent);

/* The computer as the other player of a game. It thinks in the background. */
#pragma once

#include "model/tab/play-state.h"
#include "puzzle/puzzle.h"

/* Who makes the first move from where play begins, whichever side's it is. */
typedef enum { SEATING_YOU_FIRST, SEATING_COMPUTER_FIRST, SEATING_TWO_PEOPLE, SEATINGS } Seating;

typedef struct {
    Seating seating;
    guint level; /* Among the game's levels, if it has any. */
} Match;

/* Whether the computer has that side. Never outside a game. */
gboolean match_is_computer(const Match *match, const PlayState *state, Player player);
gboolean match_awaits_computer(const Match *match, const PlayState *state);

typedef struct Opponent Opponent;

/* `reply` is called from the main loop. */
Opponent *opponent_new(void (*reply)(Move move, void *data), void *data);
void opponent_free(Opponent *opponent);

/* Either of these takes back the reply that was on its way. */
void opponent_ask(Opponent *opponent, const Position *position, guint level);
void opponent_dismiss(Opponent *opponent);

gboolean opponent_is_thinking(const Opponent *opponent);

/* Tic-tac-toe. A move is a square, from 0 in reading order. X is MAX, whoever began. */
#pragma once

#include "puzzle/game/game-info.h"

#include <string.h>

enum { NOUGHTS_SQUARES = 9, NOUGHTS_LINES = 8 };

/* A bit for each square. */
typedef guint16 Squares;

typedef struct {
    Squares marks[2]; /* By Player. An edit may leave any number of each. */
    /* Set if the counts are level and O is to move. It is as wide as a member of `marks`, so that
     * the state has no padding. */
    guint16 o_began;
} Noughts;

extern const Squares noughts_lines[NOUGHTS_LINES];

Position *noughts_position_new(Noughts noughts);
/* Refuses a first player who has fewer marks than the other. */
Position *noughts_position_begun_by(Noughts noughts, Player first, GError **error);
/* Gives the position new marks. An edit that leaves the counts level keeps the first player. */
Position *noughts_position_edited(const Position *position, Noughts noughts);

/* X's marks minus O's. */
int noughts_lead(Noughts noughts);
/* The player who has more marks or, if they are level, the one who is to move. */
Player noughts_first(Noughts noughts);
/* The player whose mark an edit of the position would add next to these. The counts need not be
 * legal. */
Player noughts_due(const Position *position, Noughts noughts);

static inline Noughts noughts_in_state(const void *state)
{
    Noughts noughts;
    memcpy(&noughts, state, sizeof noughts);
    return noughts;
}

static inline Noughts noughts_of(const Position *position)
{
    return noughts_in_state(position->state);
}

/* The squares of the lines that a player has made. */
Squares noughts_won_squares(Noughts noughts, Player player);
/* The lines that the other player has not blocked. */
guint noughts_open_lines(Noughts noughts, Player player);
/* The evaluation is X's open lines minus O's, divided by this. */
#define NOUGHTS_EVALUATION_SCALE 10

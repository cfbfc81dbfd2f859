/* Tic-tac-toe. A move is a square, from 0 in reading order. X is the first player. */
#pragma once

#include "puzzle/game/game-info.h"

#include <string.h>

enum { NOUGHTS_SQUARES = 9, NOUGHTS_LINES = 8 };

/* A bit for each square. */
typedef guint16 Squares;

typedef struct {
    Squares marks[2]; /* By Player. An edit may leave any number of each. */
} Noughts;

extern const Squares noughts_lines[NOUGHTS_LINES];

Position *noughts_position_new(Noughts noughts);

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

/* Reads any nine squares, whether or not a game can reach them. */
gboolean noughts_read(const char *text, Noughts *noughts, GError **error);

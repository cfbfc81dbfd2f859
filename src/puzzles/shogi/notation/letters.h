/* The letters by which SFEN and USI name the pieces. */
#pragma once

#include "puzzles/shogi/rules/pieces.h"

#define PIECE_LETTERS "PSBRGK"

/* A capital. A promoted type has the letter of its unpromoted one. */
static inline char type_letter(PieceType type)
{
    return PIECE_LETTERS[type_unpromoted(type) - PIECE_PAWN];
}

/* It is NO_PIECE unless the character is one of the letters, in either case. */
static inline PieceType type_of_letter(char letter)
{
    for (PieceType type = PIECE_PAWN; type <= PIECE_KING; type++)
        if (type_letter(type) == g_ascii_toupper(letter))
            return type;
    return NO_PIECE;
}

/* The squares that each piece attacks, from tables. */
#pragma once

#include "puzzles/shogi/rules/pieces.h"

/* The ways to move. A horse has both a bishop's and a king's, and a dragon a rook's and a king's.
 */
typedef enum {
    MOVES_AS_PAWN,
    MOVES_AS_SILVER,
    MOVES_AS_GOLD,
    MOVES_AS_KING,
    STEPPING_MOVEMENTS,
    MOVES_AS_BISHOP = STEPPING_MOVEMENTS,
    MOVES_AS_ROOK,
    MOVEMENTS,
} Movement;

/* A bit for each Movement of each type. */
extern const guint8 type_movements[PIECE_TYPES];

/* A rank, file or diagonal through a square. The multiplier gathers its squares into five bits. */
typedef struct {
    Squares squares;
    guint32 multiplier;
    Squares attacks[1 << SHOGI_SIDE];
} AttackLine;

enum { LINE_RANK, LINE_FILE, LINE_DIAGONAL, LINE_ANTIDIAGONAL, ATTACK_LINES };

typedef struct {
    Squares steps[PIECE_CODES][SHOGI_SQUARES];
    AttackLine lines[SHOGI_SQUARES][ATTACK_LINES];
    Squares between[SHOGI_SQUARES][SHOGI_SQUARES]; /* It is empty unless they share a line. */
    Squares through[SHOGI_SQUARES][SHOGI_SQUARES]; /* The whole line that they share. */
} AttackTables;

extern AttackTables attack_tables;

/* Making the first position calls this. */
void attack_tables_init(void);

static inline guint attack_line_index(const AttackLine *line, Squares occupied)
{
    return (occupied & line->squares) * line->multiplier >> (SHOGI_SQUARES - SHOGI_SIDE) & 31;
}

static inline Squares attacks_along(guint square, guint direction, Squares occupied)
{
    const AttackLine *line = &attack_tables.lines[square][direction];
    return line->attacks[attack_line_index(line, occupied)];
}

static inline Squares bishop_attacks(guint square, Squares occupied)
{
    return attacks_along(square, LINE_DIAGONAL, occupied) |
           attacks_along(square, LINE_ANTIDIAGONAL, occupied);
}

static inline Squares rook_attacks(guint square, Squares occupied)
{
    return attacks_along(square, LINE_RANK, occupied) | attacks_along(square, LINE_FILE, occupied);
}

/* The squares that a piece reaches in one step, without those that it slides to. */
static inline Squares step_attacks(Player owner, PieceType type, guint square)
{
    return attack_tables.steps[piece_of(owner, type)][square];
}

static inline Squares piece_attacks(ShogiPiece piece, guint square, Squares occupied)
{
    guint movements = type_movements[piece_type(piece)];
    Squares attacks = attack_tables.steps[piece][square];
    if (movements & 1U << MOVES_AS_BISHOP)
        attacks |= bishop_attacks(square, occupied);
    if (movements & 1U << MOVES_AS_ROOK)
        attacks |= rook_attacks(square, occupied);
    return attacks;
}

/* The pieces on the board and in the hands, and whose move it is. Equal positions have equal bytes.
 *
 * The move generator needs one king for each side, and no more pieces than the set has. It copes
 * with every other fault that editing can make. */
#pragma once

#include "puzzles/shogi/rules/attacks.h"

typedef struct {
    guint64 key; /* A Zobrist hash. Its parts are added, so that a hand can hold two of a type. */
    Squares owned[2];
    Squares moving_as[MOVEMENTS];
    ShogiPiece squares[SHOGI_SQUARES];
    guint8 hands[2][HAND_TYPES];
    guint8 kings[2]; /* The square of each. */
    guint8 to_move;
} ShogiPosition;

G_STATIC_ASSERT(sizeof(ShogiPosition) == 80); /* It has no padding. */

typedef struct {
    guint64 squares[PIECE_CODES][SHOGI_SQUARES];
    guint64 hands[2][HAND_TYPES];
    guint64 turn;
} ZobristKeys;

extern ZobristKeys zobrist_keys;

/* These have Sente to move. Every position starts as one of them, which fills the tables. */
ShogiPosition shogi_empty_position(void);
ShogiPosition shogi_opening_position(void);

static inline Squares shogi_occupied(const ShogiPosition *position)
{
    return position->owned[PLAYER_MAX] | position->owned[PLAYER_MIN];
}

static inline void shogi_toggle_bitboards(ShogiPosition *position, guint square, ShogiPiece piece)
{
    guint movements = type_movements[piece_type(piece)];
    position->owned[piece_owner(piece)] ^= square_bit(square);
    /* No type has more than two movements. */
    position->moving_as[__builtin_ctz(movements)] ^= square_bit(square);
    movements &= movements - 1;
    if (movements != 0)
        position->moving_as[__builtin_ctz(movements)] ^= square_bit(square);
}

/* The square must be empty. */
static inline void shogi_put(ShogiPosition *position, guint square, ShogiPiece piece)
{
    shogi_toggle_bitboards(position, square, piece);
    position->squares[square] = piece;
    position->key += zobrist_keys.squares[piece][square];
    if (piece_type(piece) == PIECE_KING)
        position->kings[piece_owner(piece)] = (guint8)square;
}

/* The square must hold a piece. */
static inline ShogiPiece shogi_lift(ShogiPosition *position, guint square)
{
    ShogiPiece piece = position->squares[square];
    shogi_toggle_bitboards(position, square, piece);
    position->squares[square] = NO_PIECE;
    position->key -= zobrist_keys.squares[piece][square];
    return piece;
}

static inline void shogi_change_hand(ShogiPosition *position, Player player, PieceType type,
                                     int change)
{
    position->hands[player][type] = (guint8)(position->hands[player][type] + change);
    position->key += zobrist_keys.hands[player][type] * (guint64)change;
}

static inline void shogi_pass_turn(ShogiPosition *position)
{
    position->key += position->to_move == PLAYER_MAX ? zobrist_keys.turn : -zobrist_keys.turn;
    position->to_move ^= 1;
}

/* The type of the piece that makes the move, before any promotion. */
static inline PieceType shogi_moved_type(const ShogiPosition *position, Move move)
{
    return move_is_drop(move) ? move_dropped_type(move)
                              : piece_type(position->squares[move_from(move)]);
}

/* It is NO_PIECE if the move captures nothing. */
static inline PieceType shogi_captured_type(const ShogiPosition *position, Move move)
{
    return piece_type(position->squares[move_to(move)]);
}

static inline void shogi_make_move(ShogiPosition *position, Move move)
{
    Player player = position->to_move;
    PieceType type = shogi_moved_type(position, move);

    if (move_is_drop(move))
        shogi_change_hand(position, player, type, -1);
    else
        shogi_lift(position, move_from(move));
    if (position->squares[move_to(move)] != NO_PIECE)
        shogi_change_hand(position, player,
                          type_unpromoted(piece_type(shogi_lift(position, move_to(move)))), 1);
    shogi_put(position, move_to(move),
              piece_of(player, move_promotes(move) ? type_promoted(type) : type));
    shogi_pass_turn(position);
}

static inline ShogiPosition shogi_after_move(const ShogiPosition *position, Move move)
{
    ShogiPosition after = *position;
    shogi_make_move(&after, move);
    return after;
}

void shogi_unmake_move(ShogiPosition *position, Move move, PieceType captured);

static inline Squares shogi_pawns(const ShogiPosition *position, Player player)
{
    return position->moving_as[MOVES_AS_PAWN] & position->owned[player];
}

/* The player's pieces that attack a square, if the squares in `occupied` block the lines. */
static inline Squares shogi_attackers(const ShogiPosition *position, Player player, guint square,
                                      Squares occupied)
{
    /* A piece attacks the square if the other side's piece of its type would attack it back. */
    const Squares *as = position->moving_as;
    Player other = other_player(player);
    return position->owned[player] &
           ((step_attacks(other, PIECE_PAWN, square) & as[MOVES_AS_PAWN]) |
            (step_attacks(other, PIECE_SILVER, square) & as[MOVES_AS_SILVER]) |
            (step_attacks(other, PIECE_GOLD, square) & as[MOVES_AS_GOLD]) |
            (step_attacks(other, PIECE_KING, square) & as[MOVES_AS_KING]) |
            (bishop_attacks(square, occupied) & as[MOVES_AS_BISHOP]) |
            (rook_attacks(square, occupied) & as[MOVES_AS_ROOK]));
}

/* The pieces that give check to the player's king. */
static inline Squares shogi_checkers(const ShogiPosition *position, Player player)
{
    return shogi_attackers(position, other_player(player), position->kings[player],
                           shogi_occupied(position));
}

/* Whether the player to move is in check. */
static inline gboolean shogi_in_check(const ShogiPosition *position)
{
    return shogi_checkers(position, position->to_move) != 0;
}

/* How many pieces of an unpromoted type are on the board or in the hands, promoted or not. */
guint shogi_count_type(const ShogiPosition *position, PieceType type);

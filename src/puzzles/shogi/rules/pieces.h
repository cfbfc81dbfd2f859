/* The squares, pieces and moves of 5×5 shogi. Sente moves first, and starts at the bottom. */
#pragma once

#include "search/game.h"

/* Squares are numbered as SFEN lists them: from the top left, which is 5a, row by row. */
enum { SHOGI_SIDE = 5, SHOGI_SQUARES = SHOGI_SIDE * SHOGI_SIDE };

static inline guint square_at(guint column, guint row)
{
    return row * SHOGI_SIDE + column;
}

static inline guint square_column(guint square)
{
    return square % SHOGI_SIDE;
}

static inline guint square_row(guint square)
{
    return square / SHOGI_SIDE;
}

/* Files count from 1 at the right. */
static inline guint square_file(guint square)
{
    return SHOGI_SIDE - square_column(square);
}

/* The square's number as the player sees it, with the player's own side at the bottom. */
static inline guint square_seen_by(Player player, guint square)
{
    return player == PLAYER_MAX ? square : SHOGI_SQUARES - 1 - square;
}

/* A bitboard, with a bit for each square. */
typedef guint32 Squares;
#define ALL_SQUARES (((Squares)1 << SHOGI_SQUARES) - 1)
#define TOP_ROW ((Squares)0x1f)
#define LEFT_COLUMN ((Squares)0x108421)

static inline Squares square_bit(guint square)
{
    return (Squares)1 << square;
}

/* These two functions need a set that is not empty. */
static inline guint squares_first(Squares squares)
{
    return (guint)__builtin_ctz(squares);
}

static inline guint squares_take(Squares *squares)
{
    guint first = squares_first(*squares);
    *squares &= *squares - 1;
    return first;
}

/* The compiler's own count is a library call, unless the build targets a newer processor. */
static inline guint squares_count(Squares squares)
{
    squares -= squares >> 1 & 0x55555555;
    squares = (squares & 0x33333333) + (squares >> 2 & 0x33333333);
    return ((squares + (squares >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

/* The rank on which the player's pieces may promote. */
static inline Squares last_rank(Player player)
{
    return player == PLAYER_MAX ? TOP_ROW : TOP_ROW << (SHOGI_SQUARES - SHOGI_SIDE);
}

/* The types up to PIECE_ROOK can promote, and those up to PIECE_GOLD can be held in hand. */
typedef enum {
    NO_PIECE,
    PIECE_PAWN,
    PIECE_SILVER,
    PIECE_BISHOP,
    PIECE_ROOK,
    PIECE_GOLD,
    PIECE_KING,
    PIECE_TOKIN,
    PIECE_PROMOTED_SILVER,
    PIECE_HORSE,
    PIECE_DRAGON,
    PIECE_TYPES,
} PieceType;

enum {
    HAND_TYPES = PIECE_GOLD + 1,
    PROMOTION = PIECE_TOKIN - PIECE_PAWN,
    PIECES_OF_A_TYPE = 2, /* The set has this many of each, promoted or not. */
};

static inline gboolean type_can_promote(PieceType type)
{
    return type >= PIECE_PAWN && type <= PIECE_ROOK;
}

static inline gboolean type_is_promoted(PieceType type)
{
    return type > PIECE_KING;
}

static inline PieceType type_promoted(PieceType type)
{
    return type + PROMOTION;
}

static inline PieceType type_unpromoted(PieceType type)
{
    return type_is_promoted(type) ? type - PROMOTION : type;
}

/* A type with its owner, or NO_PIECE. */
typedef guint8 ShogiPiece;
enum { PIECE_CODES = 16 + PIECE_TYPES };

static inline ShogiPiece piece_of(Player owner, PieceType type)
{
    return (ShogiPiece)(owner << 4 | type);
}

static inline PieceType piece_type(ShogiPiece piece)
{
    return piece & 15;
}

static inline Player piece_owner(ShogiPiece piece)
{
    return piece >> 4;
}

/* A move has five bits for its destination, five for its origin and one for promotion. The origins
 * past the last square are the types in hand. The saved session stores these numbers, so they must
 * not change. */
typedef guint16 ShogiMove;
enum { NO_SHOGI_MOVE = 0, MOVE_PROMOTES = 1 << 10, MOVE_CODES = 1 << 11 };

static inline guint hand_origin(PieceType type)
{
    return SHOGI_SQUARES + type - PIECE_PAWN;
}

static inline ShogiMove move_between(guint from, guint to, gboolean promotes)
{
    return (ShogiMove)(to | from << 5 | (promotes ? MOVE_PROMOTES : 0));
}

static inline ShogiMove move_dropping(PieceType type, guint to)
{
    return move_between(hand_origin(type), to, FALSE);
}

static inline guint move_to(Move move)
{
    return move & 31;
}

static inline guint move_from(Move move)
{
    return move >> 5 & 31;
}

static inline gboolean move_promotes(Move move)
{
    return (move & MOVE_PROMOTES) != 0;
}

static inline gboolean move_is_drop(Move move)
{
    return move_from(move) >= SHOGI_SQUARES;
}

static inline PieceType move_dropped_type(Move move)
{
    return move_from(move) - SHOGI_SQUARES + PIECE_PAWN;
}

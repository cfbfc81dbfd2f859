/* The weights of the evaluation function, and which of them a position adds up. */
#pragma once

#include "puzzles/shogi/evaluation.h"

/* A piece's place is its type and its square as its owner sees it. The row of NO_PIECE holds the
 * hand, with a place for the first and for the second piece of each type. */
enum { PLACES = PIECE_TYPES * SHOGI_SQUARES };

static inline guint place_on_board(ShogiPiece piece, guint square)
{
    return piece_type(piece) * SHOGI_SQUARES + square_seen_by(piece_owner(piece), square);
}

static inline guint place_in_hand(PieceType type, guint index)
{
    return (type - PIECE_PAWN) * PIECES_OF_A_TYPE + index;
}

typedef enum { OWN_KING, OTHER_KING } WhichKing;

enum {
    MOBILITIES = 13, /* A piece reaches up to 12 squares. */
    THREATS = 4,     /* A piece is attacked or not, and defended or not. */
    KING_COUNTS = 9, /* A king has up to 8 squares around it. */
    HAND_SIZES = 4,  /* The larger hands count as the last of these. */
};

/* The weights are numbered, so that training can treat them all alike. */
enum {
    WEIGHT_ON_BOARD = 0,
    WEIGHT_IN_HAND = WEIGHT_ON_BOARD + PIECE_TYPES,
    WEIGHT_TURN = WEIGHT_IN_HAND + HAND_TYPES,
    WEIGHT_MOBILITY,
    WEIGHT_THREAT = WEIGHT_MOBILITY + PIECE_TYPES * MOBILITIES,
    WEIGHT_ESCAPES = WEIGHT_THREAT + 2 * PIECE_TYPES * THREATS,
    WEIGHT_WEAK_SQUARES = WEIGHT_ESCAPES + 2 * KING_COUNTS * HAND_SIZES,
    WEIGHT_BESIDE_KING = WEIGHT_WEAK_SQUARES + 2 * KING_COUNTS * HAND_SIZES,
    WEIGHT_COUNT = WEIGHT_BESIDE_KING + 2 * SHOGI_SQUARES * PLACES,
};

/* The king's square is as the owner of the piece sees it. */
static inline guint weight_beside_king(WhichKing which, guint king, guint place)
{
    return WEIGHT_BESIDE_KING + (which * SHOGI_SQUARES + king) * PLACES + place;
}

struct Weights {
    gint16 points[WEIGHT_COUNT];
};

/* Receives a weight that counts for the player. */
typedef void (*FeatureVisitor)(void *data, ShogiTerm term, Player player, guint weight);

/* What a player's pieces do, apart from the king. */
typedef struct {
    Squares attacked;
    guint hand_size; /* Pawns do not count, as they may not be dropped to mate. */
} Forces;

/* These are always inlined, so that the visitor is too. */
G_ALWAYS_INLINE static inline Forces visit_pieces(const ShogiPosition *position, Player player,
                                                  FeatureVisitor visit, void *data)
{
    guint king = position->kings[player];
    guint own = weight_beside_king(OWN_KING, square_seen_by(player, king), 0);
    guint other = weight_beside_king(
        OTHER_KING, square_seen_by(player, position->kings[other_player(player)]), 0);
    Forces forces = {0};

    visit(data, SHOGI_TERM_OTHER_KING, player,
          other + place_on_board(position->squares[king], king));
    for (Squares pieces = position->owned[player] ^ square_bit(king); pieces != 0;) {
        guint square = squares_take(&pieces);
        ShogiPiece piece = position->squares[square];
        Squares attacks = piece_attacks(piece, square, shogi_occupied(position));
        forces.attacked |= attacks;
        visit(data, SHOGI_TERM_BOARD, player, WEIGHT_ON_BOARD + piece_type(piece));
        visit(data, SHOGI_TERM_OWN_KING, player, own + place_on_board(piece, square));
        visit(data, SHOGI_TERM_OTHER_KING, player, other + place_on_board(piece, square));
        visit(data, SHOGI_TERM_ATTACKS, player,
              WEIGHT_MOBILITY + piece_type(piece) * MOBILITIES +
                  squares_count(attacks & ~position->owned[player]));
    }
    for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++) {
        for (guint i = 0; i < position->hands[player][type]; i++) {
            forces.hand_size += type != PIECE_PAWN;
            visit(data, SHOGI_TERM_HAND, player, WEIGHT_IN_HAND + type);
            visit(data, SHOGI_TERM_OWN_KING, player, own + place_in_hand(type, i));
            visit(data, SHOGI_TERM_OTHER_KING, player, other + place_in_hand(type, i));
        }
    }
    return forces;
}

/* Threats weigh differently on the side to move, which can still answer them. */
G_ALWAYS_INLINE static inline void visit_threats(const ShogiPosition *position, Player player,
                                                 const Forces forces[2], FeatureVisitor visit,
                                                 void *data)
{
    Player other = other_player(player);
    guint has_move = position->to_move == player, king = position->kings[player];
    Squares around = step_attacks(player, PIECE_KING, king);
    Squares attacked =
        forces[other].attacked | step_attacks(other, PIECE_KING, position->kings[other]);
    Squares defended = forces[player].attacked | around;

    for (Squares pieces = position->owned[player] ^ square_bit(king); pieces != 0;) {
        guint square = squares_take(&pieces);
        guint row = has_move * PIECE_TYPES + piece_type(position->squares[square]);
        visit(data, SHOGI_TERM_ATTACKS, player,
              WEIGHT_THREAT + row * THREATS + 2 * (attacked >> square & 1) +
                  (defended >> square & 1));
    }
    guint row =
        (has_move * HAND_SIZES + MIN(forces[other].hand_size, HAND_SIZES - 1)) * KING_COUNTS;
    visit(data, SHOGI_TERM_ATTACKS, player,
          WEIGHT_ESCAPES + row + squares_count(around & ~attacked & ~position->owned[player]));
    visit(data, SHOGI_TERM_ATTACKS, player,
          WEIGHT_WEAK_SQUARES + row + squares_count(around & attacked & ~forces[player].attacked));
}

G_ALWAYS_INLINE static inline void visit_features(const ShogiPosition *position,
                                                  FeatureVisitor visit, void *data)
{
    const Forces forces[2] = {visit_pieces(position, PLAYER_MAX, visit, data),
                              visit_pieces(position, PLAYER_MIN, visit, data)};
    visit_threats(position, PLAYER_MAX, forces, visit, data);
    visit_threats(position, PLAYER_MIN, forces, visit, data);
    visit(data, SHOGI_TERM_TURN, position->to_move, WEIGHT_TURN);
}

/* The weight that this one equals, because the rules are the same in a mirror. It may be itself. */
guint weight_mirrored(guint weight);

/* Writes the file of weights, which is a list of numbers that C can include. */
char *weights_format(const Weights *weights);

/* The weights that the program comes with, which are in weights.txt. */
void weights_load_learned(Weights *weights);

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

/* The weights are numbered, so that training can treat them all alike. */
enum {
    WEIGHT_ON_BOARD = 0,
    WEIGHT_IN_HAND = WEIGHT_ON_BOARD + PIECE_TYPES,
    WEIGHT_TURN = WEIGHT_IN_HAND + HAND_TYPES,
    WEIGHT_BESIDE_KING,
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

/* It is always inlined, so that the visitor is too. */
G_ALWAYS_INLINE static inline void visit_features(const ShogiPosition *position,
                                                  FeatureVisitor visit, void *data)
{
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        guint own =
            weight_beside_king(OWN_KING, square_seen_by(player, position->kings[player]), 0);
        guint other = weight_beside_king(
            OTHER_KING, square_seen_by(player, position->kings[other_player(player)]), 0);

        for (Squares pieces = position->owned[player]; pieces != 0;) {
            guint square = squares_take(&pieces);
            ShogiPiece piece = position->squares[square];
            visit(data, SHOGI_TERM_BOARD, player, WEIGHT_ON_BOARD + piece_type(piece));
            visit(data, SHOGI_TERM_OWN_KING, player, own + place_on_board(piece, square));
            visit(data, SHOGI_TERM_OTHER_KING, player, other + place_on_board(piece, square));
        }
        for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++) {
            for (guint i = 0; i < position->hands[player][type]; i++) {
                visit(data, SHOGI_TERM_HAND, player, WEIGHT_IN_HAND + type);
                visit(data, SHOGI_TERM_OWN_KING, player, own + place_in_hand(type, i));
                visit(data, SHOGI_TERM_OTHER_KING, player, other + place_in_hand(type, i));
            }
        }
    }
    visit(data, SHOGI_TERM_TURN, position->to_move, WEIGHT_TURN);
}

/* The weight that this one equals, because the rules are the same in a mirror. It may be itself. */
guint weight_mirrored(guint weight);

/* Writes the file of weights, which is a list of numbers that C can include. */
char *weights_format(const Weights *weights);

/* The weights that the program comes with, which are in weights.txt. */
void weights_load_learned(Weights *weights);

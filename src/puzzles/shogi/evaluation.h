/* The evaluation function: a sum of weights for the material, for where each piece stands beside
 * each king, and for attacks. It is in points, from Sente's side. */
#pragma once

#include "puzzles/shogi/rules/position.h"

typedef enum { EVALUATION_LEARNED, EVALUATION_MATERIAL } EvaluationKind;

enum { MOST_POINTS = 9900 };

typedef struct Weights Weights;

/* The weights of EVALUATION_MATERIAL are round numbers that training does not change. */
const Weights *shogi_weights(EvaluationKind kind);

int shogi_evaluate(const Weights *weights, const ShogiPosition *position);

/* What a piece is worth to its owner, wherever it stands. A king is worth 0. */
int shogi_piece_worth(const Weights *weights, PieceType type);
int shogi_hand_worth(const Weights *weights, PieceType type);

/* What capturing a piece gains: it leaves the board, and enters a hand unpromoted. */
int shogi_capture_worth(const Weights *weights, PieceType type);

/* How much a capture or a promotion changes the material, for the player who makes it. */
int shogi_material_gain(const Weights *weights, const ShogiPosition *position, Move move);

/* What a piece on that square adds for its owner, given where the king of `king_owner` stands. */
int shogi_place_worth(const Weights *weights, const ShogiPosition *position, Player king_owner,
                      ShogiPiece piece, guint square);

typedef enum {
    SHOGI_TERM_BOARD,
    SHOGI_TERM_HAND,
    SHOGI_TERM_OWN_KING,
    SHOGI_TERM_OTHER_KING,
    SHOGI_TERM_ATTACKS, /* Mobility, threats to pieces and the safety of the king. */
    SHOGI_TERM_TURN,
    SHOGI_TERMS,
} ShogiTerm;

extern const char *const shogi_term_names[SHOGI_TERMS]; /* Untranslated. */

/* Each player's points for each term. Sente's less Gote's add up to the evaluation. */
typedef struct {
    int points[SHOGI_TERMS][2];
} ShogiTerms;

ShogiTerms shogi_list_terms(const Weights *weights, const ShogiPosition *position);

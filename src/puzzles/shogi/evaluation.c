#include "puzzles/shogi/evaluation.h"

#include "puzzles/shogi/weights.h"

#include <glib/gi18n.h>
#include <pthread.h>

const char *const shogi_term_names[SHOGI_TERMS] = {
    [SHOGI_TERM_BOARD] = N_("Pieces on the board"),
    [SHOGI_TERM_HAND] = N_("Pieces in hand"),
    [SHOGI_TERM_OWN_KING] = N_("Beside their own king"),
    [SHOGI_TERM_OTHER_KING] = N_("Beside the other king"),
    [SHOGI_TERM_ATTACKS] = N_("Attack and defence"),
    [SHOGI_TERM_TURN] = N_("Having the move"),
};

static Weights learned, material;

static void load_weights(void)
{
    static const gint16 worths[PIECE_TYPES] = {
        [PIECE_PAWN] = 100,   [PIECE_SILVER] = 400,
        [PIECE_BISHOP] = 500, [PIECE_ROOK] = 600,
        [PIECE_GOLD] = 500,   [PIECE_TOKIN] = 500,
        [PIECE_HORSE] = 800,  [PIECE_PROMOTED_SILVER] = 500,
        [PIECE_DRAGON] = 900,
    };
    for (PieceType type = PIECE_PAWN; type < PIECE_TYPES; type++)
        material.points[WEIGHT_ON_BOARD + type] = worths[type];
    for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++)
        material.points[WEIGHT_IN_HAND + type] = worths[type];
    weights_load_learned(&learned);
}

const Weights *shogi_weights(EvaluationKind kind)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_weights);
    return kind == EVALUATION_LEARNED ? &learned : &material;
}

typedef struct {
    const Weights *weights;
    int total;
    ShogiTerms *terms;
} Sum;

static inline void add_to_total(void *data, G_GNUC_UNUSED ShogiTerm term, Player player,
                                guint weight)
{
    Sum *sum = data;
    int points = sum->weights->points[weight];
    sum->total += player == PLAYER_MAX ? points : -points;
}

int shogi_evaluate(const Weights *weights, const ShogiPosition *position)
{
    Sum sum = {weights, 0, NULL};
    visit_features(position, add_to_total, &sum);
    return CLAMP(sum.total, -MOST_POINTS, MOST_POINTS);
}

static inline void add_to_term(void *data, ShogiTerm term, Player player, guint weight)
{
    Sum *sum = data;
    sum->terms->points[term][player] += sum->weights->points[weight];
}

ShogiTerms shogi_list_terms(const Weights *weights, const ShogiPosition *position)
{
    ShogiTerms terms = {{{0}}};
    visit_features(position, add_to_term, &(Sum){weights, 0, &terms});
    return terms;
}

int shogi_piece_worth(const Weights *weights, PieceType type)
{
    return weights->points[WEIGHT_ON_BOARD + type];
}

int shogi_hand_worth(const Weights *weights, PieceType type)
{
    return type <= PIECE_GOLD ? weights->points[WEIGHT_IN_HAND + type] : 0;
}

int shogi_capture_worth(const Weights *weights, PieceType type)
{
    return shogi_piece_worth(weights, type) + shogi_hand_worth(weights, type_unpromoted(type));
}

int shogi_material_gain(const Weights *weights, const ShogiPosition *position, Move move)
{
    PieceType moved = shogi_moved_type(position, move);
    int gain = shogi_capture_worth(weights, shogi_captured_type(position, move));
    if (move_promotes(move))
        gain +=
            shogi_piece_worth(weights, type_promoted(moved)) - shogi_piece_worth(weights, moved);
    return gain;
}

int shogi_place_worth(const Weights *weights, const ShogiPosition *position, Player king_owner,
                      ShogiPiece piece, guint square)
{
    Player owner = piece_owner(piece);
    return weights->points[weight_beside_king(owner == king_owner ? OWN_KING : OTHER_KING,
                                              square_seen_by(owner, position->kings[king_owner]),
                                              place_on_board(piece, square))];
}

#include "puzzles/shogi/learning/comparison.h"

#include <math.h>
#include <stdlib.h>

/* The differences in points at which the two sigmoids have risen most of the way. */
#define COMPARISON_WIDTH 80.0F
#define WINNING_WIDTH 900.0F

/* How much the chance of winning counts, beside the comparison. */
#define WINNING_SHARE 8.0F
/* How much of that chance comes from the game's outcome. The rest is from the teacher's score. */
#define OUTCOME_SHARE 0.4F

/* This sigmoid needs only a square root, which every processor rounds alike. */
static float sigmoid(float x)
{
    return x / sqrtf(1 + x * x);
}

static float sigmoid_slope(float x)
{
    return 1 / ((1 + x * x) * sqrtf(1 + x * x));
}

typedef struct {
    Gradient *gradient;
    float slopes[2]; /* By Player. */
} Slope;

static inline void add_slope(void *data, G_GNUC_UNUSED ShogiTerm term, Player player, guint weight)
{
    Slope *slope = data;
    slope->gradient->slopes[weight] += slope->slopes[player];
}

/* `slope` is that of the loss, as the leaf gets better for the player. */
static void add_leaf(Gradient *gradient, const ShogiPosition *leaf, Player player, float slope)
{
    float for_sente = player == PLAYER_MAX ? slope : -slope;
    visit_features(leaf, add_slope, &(Slope){gradient, {for_sente, -for_sente}});
}

static int score_move(Engine *engine, const Weights *weights, const ShogiPosition *position,
                      Move move, ShogiPosition *leaf)
{
    ShogiPosition after = shogi_after_move(position, move);
    return -engine_quiesce(engine, weights, &after, leaf);
}

/* This term makes a score predict who wins. It gives the weights their scale, which comparing moves
 * cannot, and moves them from zero while the teacher knows only mates. */
static float slope_of_winning(const TrainingExample *example, int score)
{
    float chance = sigmoid((float)example->score / WINNING_WIDTH);
    if (example->outcome != 0)
        chance += OUTCOME_SHARE * ((float)example->outcome - chance);
    return WINNING_SHARE * (sigmoid((float)score / WINNING_WIDTH) - chance);
}

void compare_moves(Engine *engine, const Weights *weights, const TrainingExample *example,
                   Gradient *gradient)
{
    const ShogiPosition *position = &example->position;
    ShogiPosition taught_leaf, leaf;
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    int taught = score_move(engine, weights, position, example->move, &taught_leaf);
    gboolean agrees = taught > -LEAST_MATE_SCORE;
    float taught_slope = slope_of_winning(example, taught);

    for (guint i = 0; i < count && !score_is_mate(taught); i++) {
        if (moves[i] == example->move)
            continue;
        int score = score_move(engine, weights, position, moves[i], &leaf);
        agrees &= score < taught;
        if (score_is_mate(score))
            continue;
        float slope = sigmoid_slope((float)(score - taught) / COMPARISON_WIDTH) / 4;
        add_leaf(gradient, &leaf, position->to_move, slope);
        taught_slope -= slope;
    }
    if (!score_is_mate(taught))
        add_leaf(gradient, &taught_leaf, position->to_move, taught_slope);
    gradient->agreed += agrees;
}

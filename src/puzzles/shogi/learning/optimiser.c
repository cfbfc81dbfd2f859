/* Most places beside a king are rare. So each such weight is learned as a sum of three parameters:
 * its own, one for the piece's square wherever the king is, and one for its offset from the king.
 */
#include "puzzles/shogi/learning/optimiser.h"

#include <math.h>
#include <string.h>

enum {
    OFFSETS = SHOGI_SIDE * (2 * SHOGI_SIDE - 1),
    PARAMETER_OF_PLACE = WEIGHT_COUNT,
    PARAMETER_OF_OFFSET = PARAMETER_OF_PLACE + PLACES,
    PARAMETERS = PARAMETER_OF_OFFSET + 2 * PIECE_TYPES * OFFSETS,
    MOST_SHARES = 3,
};

/* Material has the furthest to go from zero. */
#define MATERIAL_RATE 2.0F
#define OTHER_RATE 0.7F
/* All other weights decay, which keeps the rare ones small and leaves worth to the material. */
#define DECAY 0.003F

/* The parameters whose sum is one weight. */
typedef struct {
    guint count;
    guint parameters[MOST_SHARES];
} Shares;

struct Optimiser {
    Shares shares[WEIGHT_COUNT];
    float values[PARAMETERS];
    float slopes[PARAMETERS];
    float mean_squares[PARAMETERS];
    guint steps;
};

void gradient_add(Gradient *sum, const Gradient *part)
{
    for (guint i = 0; i < WEIGHT_COUNT; i++)
        sum->slopes[i] += part->slopes[i];
    sum->agreed += part->agreed;
}

static Shares find_shares(guint weight)
{
    guint mirrored = weight_mirrored(weight);
    if (weight < WEIGHT_BESIDE_KING)
        return (Shares){1, {weight}};

    guint table = (weight - WEIGHT_BESIDE_KING) / PLACES, king = table % SHOGI_SQUARES;
    guint place = (weight - WEIGHT_BESIDE_KING) % PLACES;
    guint type = place / SHOGI_SQUARES, square = place % SHOGI_SQUARES;
    guint across = ABS((int)square_column(square) - (int)square_column(king));
    guint down = SHOGI_SIDE - 1 + square_row(square) - square_row(king);
    guint offsets = (table / SHOGI_SQUARES * PIECE_TYPES + type) * OFFSETS;
    return (Shares){type == NO_PIECE ? 2 : 3,
                    {MIN(weight, mirrored),
                     PARAMETER_OF_PLACE + MIN(place, (mirrored - WEIGHT_BESIDE_KING) % PLACES),
                     PARAMETER_OF_OFFSET + offsets + down * SHOGI_SIDE + across}};
}

Optimiser *optimiser_new(Search *search)
{
    Optimiser *optimiser = search_scratch(search, sizeof *optimiser, NULL);
    for (guint weight = 0; weight < WEIGHT_COUNT; weight++)
        optimiser->shares[weight] = find_shares(weight);
    return optimiser;
}

/* RMSProp: each parameter's step is divided by the usual size of its slope. */
static void step_parameter(Optimiser *optimiser, guint index, float rate)
{
    float slope = optimiser->slopes[index], *mean_square = &optimiser->mean_squares[index];
    float *value = &optimiser->values[index];
    *mean_square += (slope * slope - *mean_square) / (float)MIN(optimiser->steps, 200);
    float step = rate * slope / (sqrtf(*mean_square) + 0.3F);
    if (index < WEIGHT_TURN)
        *value -= MATERIAL_RATE * step;
    else
        *value -= OTHER_RATE * (step + rate * DECAY * *value);
}

void optimiser_step(Optimiser *optimiser, const Gradient *gradient, float rate, Weights *weights)
{
    memset(optimiser->slopes, 0, sizeof optimiser->slopes);
    for (guint weight = 0; weight < WEIGHT_COUNT; weight++) {
        const Shares *shares = &optimiser->shares[weight];
        for (guint i = 0; i < shares->count; i++)
            optimiser->slopes[shares->parameters[i]] += gradient->slopes[weight];
    }
    optimiser->steps++;
    for (guint index = 0; index < PARAMETERS; index++)
        step_parameter(optimiser, index, rate);
    for (guint weight = 0; weight < WEIGHT_COUNT; weight++) {
        const Shares *shares = &optimiser->shares[weight];
        float sum = 0;
        for (guint i = 0; i < shares->count; i++)
            sum += optimiser->values[shares->parameters[i]];
        weights->points[weight] = (gint16)lroundf(CLAMP(sum, -MOST_POINTS, MOST_POINTS));
    }
}

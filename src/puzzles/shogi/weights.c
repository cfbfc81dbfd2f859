#include "puzzles/shogi/weights.h"

static guint mirror_square(guint square)
{
    return square_at(SHOGI_SIDE - 1 - square_column(square), square_row(square));
}

guint weight_mirrored(guint weight)
{
    if (weight < WEIGHT_BESIDE_KING)
        return weight;
    guint table = (weight - WEIGHT_BESIDE_KING) / PLACES;
    guint place = (weight - WEIGHT_BESIDE_KING) % PLACES, square = place % SHOGI_SQUARES;
    return weight_beside_king(table / SHOGI_SQUARES, mirror_square(table % SHOGI_SQUARES),
                              place < SHOGI_SQUARES ? place
                                                    : place - square + mirror_square(square));
}

static gboolean is_in_file(guint weight)
{
    return weight <= weight_mirrored(weight);
}

char *weights_format(const Weights *weights)
{
    GString *text = g_string_new("/* Made by “edagari-cli train shogi”. These are the weights of "
                                 "weights.h in order, less mirror images. */\n");
    for (guint weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (is_in_file(weight))
            g_string_append_printf(text, "%d,", weights->points[weight]);
        gboolean ends_row = (weight + 1) % SHOGI_SQUARES == WEIGHT_BESIDE_KING % SHOGI_SQUARES;
        if (ends_row && text->str[text->len - 1] != '\n')
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

void weights_load_learned(Weights *weights)
{
    static const gint16 listed[WEIGHT_COUNT] = {
#include "puzzles/shogi/weights.txt"
    };
    const gint16 *next = listed;
    for (guint weight = 0; weight < WEIGHT_COUNT; weight++)
        if (is_in_file(weight))
            weights->points[weight] = weights->points[weight_mirrored(weight)] = *next++;
}

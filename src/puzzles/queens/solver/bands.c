/* The sets of columns of a band are filed in numerical order. There, the place of the set
 * a < b < c < ... is (a choose 1) + (b choose 2) + (c choose 3) + ... */
#include "puzzles/queens/solver/bands.h"

enum { MOST_WAYS = 120 /* To fill MOST_BAND_ROWS from as many columns. */ };

#define CHOOSE_FROM(n)                                                                             \
    {                                                                                              \
        (n), (n) * ((n)-1) / 2, (n) * ((n)-1) * ((n)-2) / 6,                                       \
            (n) * ((n)-1) * ((n)-2) * ((n)-3) / 24,                                                \
            (n) * ((n)-1) * ((n)-2) * ((n)-3) * ((n)-4) / 120                                      \
    }
#define CHOOSE_FROM_FOUR(n)                                                                        \
    CHOOSE_FROM(n), CHOOSE_FROM((n) + 1), CHOOSE_FROM((n) + 2), CHOOSE_FROM((n) + 3)

/* What a column adds to the place of a set that has so many lower ones. */
static const guint16 place_step[WIDEST_HALVED][MOST_BAND_ROWS] = {
    CHOOSE_FROM_FOUR(0), CHOOSE_FROM_FOUR(4), CHOOSE_FROM_FOUR(8), CHOOSE_FROM_FOUR(12),
    CHOOSE_FROM_FOUR(16)};

/* Writes each way to put the columns in the rows from `row` down, and returns the end. */
static Claims *list_ways(const Squares *squares, guint row, guint32 columns, Claims held,
                         Claims *out)
{
    for (guint32 left = columns & squares->open[row]; left != 0; left &= left - 1) {
        Claims claims = squares->claims[row][__builtin_ctz(left)];
        guint32 others = columns ^ (left & -left);
        if (others == 0) {
            *out = held | claims;
            out += (held & claims) == 0;
        } else if ((held & claims) == 0) {
            out = list_ways(squares, row + 1, others, held | claims, out);
        }
    }
    return out;
}

static gboolean mark_start(Band *band)
{
    guint32 *start = vector_push(band->starts);
    if (start != NULL)
        *start = (guint32)band->claims->length;
    return start != NULL;
}

static gboolean fill(Band *band, Search *search, const Squares *squares, guint first_row,
                     guint rows)
{
    *band = (Band){rows, .claims = vector_new(search, sizeof(Claims)),
                   .starts = vector_new(search, sizeof(guint32))};
    for (guint32 set = (1U << rows) - 1; set >> squares->size == 0; set = next_column_set(set)) {
        Claims *room = vector_reserve(band->claims, MOST_WAYS);
        if (room == NULL || !mark_start(band) || !search_expand(search))
            return FALSE;
        gsize ways = list_ways(squares, first_row, set, 0, room) - room;
        band->claims->length += ways;
        band->longest = MAX(band->longest, ways);
        search_count_stored(search, (gint64)ways);
    }
    return mark_start(band);
}

gboolean band_pair_fill(BandPair *pair, Search *search, const Squares *squares, guint first_row,
                        guint rows)
{
    return fill(&pair->upper, search, squares, first_row, rows / 2) &&
           fill(&pair->lower, search, squares, first_row + rows / 2, rows - rows / 2);
}

/* The columns dealt to a band so far. */
typedef struct {
    guint count;
    guint place;
} Dealt;

static Dealt with_column(Dealt dealt, guint column)
{
    return (Dealt){dealt.count + 1, dealt.place + place_step[column][dealt.count]};
}

static ClaimsList ways_at(const Band *band, guint place)
{
    const guint32 *start = vector_at(band->starts, place);
    return (ClaimsList){vector_at(band->claims, start[0]), start[1] - start[0]};
}

static Split *deal(const BandPair *pair, guint32 columns, Dealt upper, Dealt lower, Split *out)
{
    if (columns == 0) {
        *out = (Split){ways_at(&pair->upper, upper.place), ways_at(&pair->lower, lower.place)};
        return out + (out->upper.length > 0 && out->lower.length > 0);
    }
    guint column = __builtin_ctz(columns);
    if (upper.count < pair->upper.rows)
        out = deal(pair, columns & (columns - 1), with_column(upper, column), lower, out);
    if (lower.count < pair->lower.rows)
        out = deal(pair, columns & (columns - 1), upper, with_column(lower, column), out);
    return out;
}

guint band_pair_split(const BandPair *pair, guint32 columns, Split splits[MOST_SPLITS])
{
    return (guint)(deal(pair, columns, (Dealt){0}, (Dealt){0}, splits) - splits);
}

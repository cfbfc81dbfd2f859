/* Every way to fill a few neighbouring rows, filed by the columns that it takes. */
#pragma once

#include "search/store/vector.h"

enum { WIDEST_HALVED = 20, MOST_BAND_ROWS = 5, MOST_SPLITS = 252 /* 10 choose 5. */ };

/* A bit for each line that some queens claim. Two lots of queens fit if they share no bit. */
typedef guint64 Claims;

typedef struct {
    const Claims *items;
    gsize length;
} ClaimsList;

/* What a queen may do on each square. Columns are not among the claims. */
typedef struct {
    guint size;
    guint32 open[WIDEST_HALVED]; /* Of each row. */
    Claims claims[WIDEST_HALVED][WIDEST_HALVED];
} Squares;

typedef struct {
    guint rows;
    Vector *claims;
    Vector *starts; /* Of guint32: where the ways of each set of columns start, and the end. */
    gsize longest;  /* The most ways that any set has. */
} Band;

/* Half of the board. */
typedef struct {
    Band upper;
    Band lower;
} BandPair;

/* The ways to fill each band, for one way to deal the columns between the two. */
typedef struct {
    ClaimsList upper;
    ClaimsList lower;
} Split;

/* FALSE if the search has ended. The lower band takes the odd row. */
gboolean band_pair_fill(BandPair *pair, Search *search, const Squares *squares, guint first_row,
                        guint rows);

/* Lists the splits that both bands can fill, and says how many. There is a column for each row. */
guint band_pair_split(const BandPair *pair, guint32 columns, Split splits[MOST_SPLITS]);

/* The least number above `set` that has as many bits. */
static inline guint32 next_column_set(guint32 set)
{
    guint32 carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + __builtin_ctz(set));
}

/* Every way to fill a few neighbouring rows, filed by the columns that it takes. */
#pragma once

#include "search/store/vector.h"

enum { HALVES_MAX_SIZE = 20, MOST_GROUP_ROWS = 5, MOST_SPLITS = 252 /* 10 choose 5. */ };

/* A bit for each line that some queens claim. Two lots of queens fit if they share no bit. */
typedef guint64 LineMask;

typedef struct {
    const LineMask *items;
    gsize length;
} MaskList;

/* What a queen may do on each square. Columns are not among the claims. */
typedef struct {
    guint size;
    guint32 open[HALVES_MAX_SIZE]; /* Of each row. */
    LineMask masks[HALVES_MAX_SIZE][HALVES_MAX_SIZE];
} Squares;

typedef struct {
    guint rows;
    Vector *masks;
    Vector *starts; /* Of guint32: where the ways of each set of columns start, and the end. */
    gsize longest;  /* The most ways that any set has. */
} RowGroup;

/* Half of the board. */
typedef struct {
    RowGroup upper;
    RowGroup lower;
} RowGroupPair;

/* The ways to fill each band, for one way to deal the columns between the two. */
typedef struct {
    MaskList upper;
    MaskList lower;
} Split;

/* FALSE if the search has ended. The lower band takes the odd row. */
gboolean row_groups_fill(RowGroupPair *pair, Search *search, const Squares *squares,
                         guint first_row, guint rows);

/* Lists the splits that both bands can fill, and says how many. There is a column for each row. */
guint row_groups_split(const RowGroupPair *pair, guint32 columns, Split splits[MOST_SPLITS]);

/* The least number above `set` that has as many bits. */
static inline guint32 next_column_set(guint32 set)
{
    guint32 carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + __builtin_ctz(set));
}

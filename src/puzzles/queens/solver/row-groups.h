/* Tables of every placement of queens in a few neighbouring rows, indexed by its set of columns. */
#pragma once

#include "search/store/vector.h"
#include "search/system/simd.h"

enum { HALVES_MAX_SIZE = 20, MOST_GROUP_ROWS = 5, MOST_SPLITS = 252 /* 10 choose 5. */ };

/* A bit for each line that some queens occupy. Two placements are compatible if they share none. */
typedef guint64 LineMask;

typedef struct {
    const LineMask *items;
    gsize length;
} MaskList;

/* The squares where a queen may stand, and the lines that it occupies there, except its column. */
typedef struct {
    guint size;
    guint32 open[HALVES_MAX_SIZE]; /* The allowed columns of each row. */
    LineMask masks[HALVES_MAX_SIZE][HALVES_MAX_SIZE];
} Squares;

typedef struct {
    guint rows;
    Vector *masks;
    Vector *starts; /* Of guint32: where each column set's placements start, then the end. */
    gsize longest;  /* The most placements that any set has. */
} RowGroup;

/* Half of the board. */
typedef struct {
    RowGroup upper;
    RowGroup lower;
} RowGroupPair;

/* The placements of both row groups, for one split of the columns between them. */
typedef struct {
    MaskList upper;
    MaskList lower;
} Split;

/* Returns FALSE if the search has ended. If `rows` is odd, the lower group gets the extra row. */
gboolean row_groups_fill(RowGroupPair *pair, Search *search, const Squares *squares,
                         guint first_row, guint rows);

void row_groups_release(RowGroupPair *pair);

/* Lists the splits of `columns`, one for each row, that both groups can fill. Returns how many. */
guint row_groups_split(const RowGroupPair *pair, guint32 columns, Split splits[MOST_SPLITS]);

/* The least number above `set` that has as many bits. */
static inline guint32 next_column_set(guint32 set)
{
    guint32 carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + __builtin_ctz(set));
}

/* A join may overwrite this many items past those that it lists. */
enum { JOIN_SLACK = 8 };

/* Writes the union of each compatible upper and lower placement, and returns the end. */
typedef LineMask *(*Join)(const Split *split, LineMask *out);

Join join_for(Simd simd);

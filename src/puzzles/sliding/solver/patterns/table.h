/* A pattern database: how many slides of a pattern's own tiles bring them to their goal cells, from
 * every shape and permutation. No slide counts for two patterns, so disjoint patterns add up.
 *
 * An entry is one bit. A slide changes the distance by exactly 1, and the two possible results
 * differ in their second bit. A table is atomically reference-counted, and immutable once
 * filled. */
#pragma once

#include "puzzles/sliding/solver/patterns/permutations.h"
#include "search/search.h"

typedef struct {
    BoardSize board;
    guint16 blank; /* The first cell of the blank's region in the goal. */
    CellSet cells; /* Its tiles' goal cells. */
} Pattern;

/* Goals whose blanks lie in the same region give the same pattern, and so share a table. */
Pattern pattern_of(BoardSize board, CellSet cells, guint blank);

static inline gboolean pattern_equal(Pattern a, Pattern b)
{
    return board_size_equal(a.board, b.board) && a.cells == b.cells && a.blank == b.blank;
}

/* This many words are reserved before the bits, for the header of the cache file. */
#define PATTERN_HEADER_WORDS 8

typedef struct {
    Pattern pattern;
    Shapes shapes; /* A copy, which saves a load in each look-up. */
    Permutations permutations;
    gsize row_words; /* Each shape has a row, with a bit for each permutation. */
    gsize words;
    guint64 *header;
    guint64 *bits;
} PatternTable;

/* Makes a table with no bit set, or returns NULL if the system has no memory for it. */
PatternTable *pattern_table_new(Pattern pattern);
PatternTable *pattern_table_ref(PatternTable *table);
void pattern_table_unref(PatternTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatternTable, pattern_table_unref)

/* Where a pattern's tiles are. */
typedef struct {
    CellSet cells;
    Permutation order;
} Placement;

static inline Placement placement_after(const PatternTable *table, Placement placement, Slide slide)
{
    return (Placement){
        cells_after(placement.cells, slide),
        permutation_after(&table->permutations, placement.cells, slide, placement.order)};
}

static inline const guint64 *pattern_word(const PatternTable *table, Placement placement,
                                          guint blank)
{
    return &table->bits[shape_of(&table->shapes, placement.cells, blank) * table->row_words +
                        placement.order / 64];
}

/* Gives the change in `distance` after a slide, +1 or -1, from the new placement's word. */
static inline int pattern_change(guint64 word, Permutation order, guint distance)
{
    return 1 - 2 * (int)((word >> order % 64 ^ (distance + 1) >> 1) & 1);
}

/* This walks all the way to the goal, so it is too slow for anything but the start. */
guint pattern_distance(const PatternTable *table, Placement placement, guint blank);

/* Fills a new table on the search's threads, and raises its `done` by `share`. It takes as much
 * memory again meanwhile, outside the budget. FALSE if the search ended first. */
gboolean pattern_table_build(PatternTable *table, Search *search, double share);

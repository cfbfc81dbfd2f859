/* How many slides of a pattern's own tiles it takes to bring them home, from every shape and order.
 * No slide counts for two patterns, so the distances of patterns that share no tile add up.
 *
 * An entry is one bit. A slide changes the distance by exactly 1, and the two that are then
 * possible differ in their second bit. Counted atomically, and immutable once it is filled. */
#pragma once

#include "puzzles/sliding/solver/patterns/permutations.h"
#include "search/search.h"

typedef struct {
    CellSet cells; /* Its tiles' homes. */
    guint16 blank; /* The blank's. */
} Pattern;

/* In front of the bits, for whoever saves them. */
#define PATTERN_HEADER_WORDS 8

typedef struct {
    Pattern pattern;
    Permutations permutations;
    gsize row_words; /* Each shape has a row, with a bit for each order. */
    gsize words;
    guint64 *header;
    guint64 *bits;
} PatternTable;

/* With no bit set. NULL if the system has no room. */
PatternTable *pattern_table_new(Pattern pattern);
PatternTable *pattern_table_ref(PatternTable *table);
void pattern_table_unref(PatternTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatternTable, pattern_table_unref)

/* Where a pattern's tiles are. */
typedef struct {
    CellSet cells;
    Permutation permutation;
} Placement;

static inline Placement placement_after(const PatternTable *table, Placement placement, Slide slide)
{
    return (Placement){
        cells_after(placement.cells, slide),
        permutation_after(&table->permutations, placement.cells, slide, placement.permutation)};
}

static inline const guint64 *pattern_word(const PatternTable *table, Placement placement,
                                          guint blank)
{
    return &table->bits[shape_of(placement.cells, blank) * table->row_words +
                        placement.permutation / 64];
}

/* After a slide from `distance`, given the new placing's word: +1 or -1. */
static inline int pattern_change(guint64 word, Placement placement, guint distance)
{
    return 1 - 2 * (int)((word >> placement.permutation % 64 ^ (distance + 1) >> 1) & 1);
}

/* It has to walk all the way home, so it is only for a start. */
guint pattern_distance(const PatternTable *table, Placement placement, guint blank);

/* Fills a new table on the search's threads, and raises its `done` by `share`. It takes as much
 * memory again meanwhile, outside the budget. FALSE if the search ended first. */
gboolean pattern_table_build(PatternTable *table, Search *search, double share);

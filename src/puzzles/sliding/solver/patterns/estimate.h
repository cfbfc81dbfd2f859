/* The pattern tables' estimate for a position with any goal, kept up to date slide by slide.
 *
 * A view turns or reflects the board so that the blank's home is one that the shelf serves, and
 * names each tile by its home. Where that home is on a diagonal there are two such views. They part
 * the tiles differently, and the estimate is the greater of their sums. */
#pragma once

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"

enum { VIEWS = 2 };

typedef struct {
    guint8 cell_in[VIEWS][CELLS]; /* By view and the board's own cell. */
    guint blank_home;             /* In either view. */
} Views;

Views views_of(const SlidingRules *rules);

/* What one view makes of a position. */
typedef struct {
    Placing placings[MOST_PATTERNS];
    guint8 distances[MOST_PATTERNS];
    guint8 sum;
} Reading;

Reading reading_of(const Partition *partition, const guint8 *cell_in, const SlidingRules *rules,
                   const guint8 *state);

/* What a slide does to a reading. Its look-up may still be on the way from memory. */
typedef struct {
    const guint64 *word;
    Placing placing;
    guint8 pattern;
    guint8 distance, sum; /* Once it is settled. */
} Probe;

/* The slide is in the reading's view. */
static inline void probe_ask(Probe *probe, const Reading *reading, const Partition *partition,
                             Slide slide)
{
    guint pattern = (reading->placings[1].cells >> slide.from & 1) +
                    2 * (reading->placings[2].cells >> slide.from & 1);
    const PatternTable *table = partition->tables[pattern];
    Placing placing = placing_after(table, reading->placings[pattern], slide);
    const guint64 *word = pattern_word(table, placing, slide.from);

    __builtin_prefetch(word);
    probe->word = word;
    probe->placing = placing;
    probe->pattern = (guint8)pattern;
}

/* Returns the new sum. */
static inline guint probe_settle(Probe *probe, const Reading *reading)
{
    guint distance = reading->distances[probe->pattern];
    int change = pattern_change(*probe->word, probe->placing, distance);
    probe->distance = (guint8)(distance + change);
    return probe->sum = (guint8)(reading->sum + change);
}

static inline void reading_follow(Reading *reading, const Probe *probe)
{
    reading->placings[probe->pattern] = probe->placing;
    reading->distances[probe->pattern] = probe->distance;
    reading->sum = probe->sum;
}

/* A position's sum of pattern distances in one partition, updated slide by slide. */
#pragma once

#include "puzzles/sliding/solver/patterns/partitions.h"

/* Where a pattern's tiles are, and how far that is from their goal. */
typedef struct {
    CellSet cells;
    Permutation order;
    guint16 distance;
} PatternState;

typedef struct {
    PatternState patterns[MOST_PATTERNS];
} PatternEstimate;

/* Returns the sum. */
guint pattern_estimate_init(PatternEstimate *estimate, const Partition *partition,
                            const SlidingRules *rules, const guint8 *state);

/* A pending update of an estimate by one slide. Its table entry may still be being prefetched. */
typedef struct {
    const guint64 *word;
    PatternState after; /* Its distance is the old one until probe_read(). */
    guint pattern;
    guint sum; /* Set by probe_read(). */
} Probe;

/* The slide must be given in the partition's cells. `patterns` is at least its number of patterns,
 * and should be a constant. */
static inline void probe_prefetch(Probe *probe, const PatternEstimate *estimate,
                                  const Partition *partition, guint patterns, Slide slide)
{
    guint pattern = 0;
#pragma GCC unroll 4
    for (guint i = 1; i < patterns; i++)
        pattern += i * (estimate->patterns[i].cells >> slide.from & 1);

    const PatternTable *table = partition->tables[pattern];
    const PatternState *before = &estimate->patterns[pattern];
    Placement placement = placement_after(table, (Placement){before->cells, before->order}, slide);
    const guint64 *word = pattern_word(table, placement, slide.from);

    __builtin_prefetch(word);
    probe->word = word;
    probe->after = (PatternState){placement.cells, placement.order, before->distance};
    probe->pattern = pattern;
}

/* Returns the new sum. */
static inline guint probe_read(Probe *probe, guint sum)
{
    int change = pattern_change(*probe->word, probe->after.order, probe->after.distance);
    probe->after.distance = (guint16)(probe->after.distance + change);
    return probe->sum = (guint)((int)sum + change);
}

/* The pattern tables' estimate for a position with any goal, kept up to date slide by slide.
 *
 * A view turns or reflects the board so that the blank's home is one that the shelf serves, and
 * names each tile by its home. Where that home is on a diagonal there are two such views. They part
 * the tiles differently, and the estimate is the greater of their sums. */
#pragma once

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"

enum { ORIENTATIONS = 2 };

typedef struct {
    guint8 cell_in[ORIENTATIONS][CELLS]; /* By view and the board's own cell. */
    guint blank_goal;                    /* In either view. */
} Orientations;

Orientations orientations_of(const SlidingRules *rules);

/* What one view makes of a position. */
typedef struct {
    Placement placements[MOST_PATTERNS];
    guint8 distances[MOST_PATTERNS];
    guint8 sum;
} PatternEstimate;

PatternEstimate pattern_estimate_of(const Partition *partition, const guint8 *cell_in,
                                    const SlidingRules *rules, const guint8 *state);

/* What a slide does to a reading. Its look-up may still be on the way from memory. */
typedef struct {
    const guint64 *word;
    Placement placement;
    guint8 pattern;
    guint8 distance, sum; /* Once it is settled. */
} Probe;

/* The slide is in the reading's view. */
static inline void probe_prefetch(Probe *probe, const PatternEstimate *estimate,
                                  const Partition *partition, Slide slide)
{
    guint pattern = (estimate->placements[1].cells >> slide.from & 1) +
                    2 * (estimate->placements[2].cells >> slide.from & 1);
    const PatternTable *table = partition->tables[pattern];
    Placement placement = placement_after(table, estimate->placements[pattern], slide);
    const guint64 *word = pattern_word(table, placement, slide.from);

    __builtin_prefetch(word);
    probe->word = word;
    probe->placement = placement;
    probe->pattern = (guint8)pattern;
}

/* Returns the new sum. */
static inline guint probe_read(Probe *probe, const PatternEstimate *estimate)
{
    guint distance = estimate->distances[probe->pattern];
    int change = pattern_change(*probe->word, probe->placement, distance);
    probe->distance = (guint8)(distance + change);
    return probe->sum = (guint8)(estimate->sum + change);
}

static inline void pattern_estimate_update(PatternEstimate *estimate, const Probe *probe)
{
    estimate->placements[probe->pattern] = probe->placement;
    estimate->distances[probe->pattern] = probe->distance;
    estimate->sum = probe->sum;
}

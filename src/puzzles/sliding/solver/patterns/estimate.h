/* The pattern database heuristic for a position with any goal, updated slide by slide.
 *
 * An orientation rotates or reflects the board so that the blank's goal cell is one that the cache
 * covers, and names each tile by its goal cell. If that cell is on a diagonal there are two such
 * orientations. They group the tiles differently, and the heuristic is the greater of their
 * sums. */
#pragma once

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"

enum { ORIENTATIONS = 2 };

typedef struct {
    guint8 cell_in[ORIENTATIONS][CELLS]; /* By the board's own cell. */
    guint blank_goal;                    /* The same in both orientations. */
} Orientations;

Orientations orientations_of(const SlidingRules *rules);

/* A position's pattern distances in one orientation. */
typedef struct {
    Placement placements[MOST_PATTERNS];
    guint8 table[MOST_PATTERNS];
    guint8 sum;
} PatternEstimate;

PatternEstimate pattern_estimate_of(const Partition *partition, const guint8 *cell_in,
                                    const SlidingRules *rules, const guint8 *state);

/* A pending update of an estimate by one slide. Its table entry may still be being prefetched. */
typedef struct {
    const guint64 *word;
    Placement placement;
    guint8 pattern;
    guint8 distance, sum; /* Set by probe_read(). */
} Probe;

/* The slide must be given in the estimate's orientation. */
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
    guint distance = estimate->table[probe->pattern];
    int change = pattern_change(*probe->word, probe->placement, distance);
    probe->distance = (guint8)(distance + change);
    return probe->sum = (guint8)(estimate->sum + change);
}

static inline void pattern_estimate_update(PatternEstimate *estimate, const Probe *probe)
{
    estimate->placements[probe->pattern] = probe->placement;
    estimate->table[probe->pattern] = probe->distance;
    estimate->sum = probe->sum;
}

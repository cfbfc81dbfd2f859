/* Expands many nodes of IDA* at once. A look-up is usually a cache miss, so all the children's
 * entries are prefetched before any is read. The second orientation is looked up only for the
 * children that the first does not prune. */
#pragma once

#include "puzzles/sliding/solver/patterns/automaton.h"
#include "puzzles/sliding/solver/patterns/estimate.h"
#include "search/system/parallel-for.h"

enum { BATCH = 24, MOST_CHILDREN = BATCH * DIRECTIONS, LONGEST_PATH = 104, MOVES_PER_BYTE = 4 };

typedef struct {
    PatternEstimate estimates[ORIENTATIONS];
    guint8 path[LONGEST_PATH / MOVES_PER_BYTE];
    guint16 state; /* The automaton's state. */
    guint8 depth;
    guint8 blank;
} Node;

static inline guint node_estimate(const Node *node)
{
    return MAX(node->estimates[0].sum, node->estimates[1].sum);
}

void node_write_path(const Node *node, GArray *moves);

/* What a move of the blank does. */
typedef struct {
    Slide slides[ORIENTATIONS];
    guint8 blank;
    guint8 move;
} Transition;

typedef struct Expander Expander;
struct Expander {
    Partition partition;
    const AutomatonState *automaton;
    Transition transitions[CELLS][DIRECTIONS];
    guint bound;

    /* Writes those children of up to BATCH nodes that lie within the bound, and returns how many.
     * They may be written over their parents. */
    guint (*expand)(const Expander *expander, const Node *parents, guint count, Node *kept,
                    WorkDone *work);
};

/* Sets everything but the partition and the bound. */
void expander_prepare(Expander *expander, const SlidingRules *rules,
                      const Orientations *orientations, Simd simd);

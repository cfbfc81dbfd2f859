/* Expands many nodes of IDA* at once. A look-up is usually a cache miss, so all the children's
 * entries are prefetched before any is read. The second partition is looked up only for the
 * children that the first does not prune. */
#pragma once

#include "puzzles/sliding/solver/patterns/automaton.h"
#include "puzzles/sliding/solver/patterns/estimate.h"
#include "search/system/parallel-for.h"

/* Only the root, which is alone in its batch, has a child in every direction. */
enum { BATCH = 24, MOST_CHILDREN = BATCH * (DIRECTIONS - 1) };
/* No board of up to 16 cells needs as many moves, and no search of a larger one gets as far. */
enum { LONGEST_PATH = 160, MOVES_PER_BYTE = 4 };

/* Paths of one length compare, as bytes, in the order of their moves. */
typedef struct {
    guint8 bytes[LONGEST_PATH / MOVES_PER_BYTE];
} PackedPath;

void packed_path_write(PackedPath path, guint length, GArray *moves);

typedef struct {
    PatternEstimate estimates[PARTITIONS];
    PackedPath path;
    guint16 sums[PARTITIONS];
    guint16 state; /* The automaton's state. */
    guint8 depth;
    guint8 blank;
} Node;

static inline guint node_estimate(const Node *node)
{
    return MAX(node->sums[0], node->sums[1]);
}

/* What a move of the blank does. */
typedef struct {
    Slide slides[PARTITIONS];
    guint8 blank;
    guint8 move;
} Transition;

typedef struct Expander Expander;
struct Expander {
    Partition partitions[PARTITIONS];
    const AutomatonState *automaton;
    Transition transitions[MOST_CELLS][DIRECTIONS];
    guint bound;

    /* Writes those children of up to BATCH nodes that lie within the bound, and returns how many.
     * They may be written over their parents. */
    guint (*expand)(const Expander *expander, const Node *parents, guint count, Node *kept,
                    WorkDone *work);
};

/* Sets the transitions and `expand`, for the partitions that it has. */
void expander_prepare(Expander *expander, const SlidingRules *rules, Simd simd);

/* The number of states at each depth from a position, and the size of each level of a search tree
 * that keeps every repeat. It is immutable and reference-counted. */
#pragma once

#include "puzzle/position.h"
#include "search/search.h"
#include "study/layers/big-count.h"

#define NO_DEPTH G_MAXUINT

typedef struct {
    guint first_reached; /* The states that are first reached at this depth. */
    guint total;         /* The states at this depth or less. */
    BigCount tree;
} LayerCount;

typedef struct {
    GArray *layers;         /* Of LayerCount, from depth 0. It is never empty. */
    gboolean whole;         /* Every reachable state was counted. */
    gboolean out_of_memory; /* The count ended early for lack of memory. */
    gboolean reversible;    /* Every move can be taken back, so frontier search applies. */
    guint goal_depth;       /* The depth of the nearest goal, or NO_DEPTH if none was found. */
    guint peak_depth;       /* The depth at which frontier search stores the most states. */
    StateTable *states;     /* Private. */
} LayerCounts;

/* Runs on the calling thread, and takes at most about a second and some tens of MiB. */
LayerCounts *layer_counts_make(const Position *start, Search *search);
LayerCounts *layer_counts_ref(const LayerCounts *counts);
void layer_counts_unref(LayerCounts *counts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LayerCounts, layer_counts_unref)

/* Returns NO_DEPTH if the state is in none of the layers. */
guint layer_counts_depth_of(const LayerCounts *counts, const void *state);

static inline const LayerCount *layer_count(const LayerCounts *counts, guint depth)
{
    return &g_array_index(counts->layers, LayerCount, depth);
}

static inline guint layer_counts_deepest(const LayerCounts *counts)
{
    return counts->layers->len - 1;
}

static inline guint layer_counts_states(const LayerCounts *counts)
{
    return layer_count(counts, layer_counts_deepest(counts))->total;
}

typedef struct {
    guint first, last;
    guint states;
} LayerSpan;

/* The layers that frontier search stores as it expands one: the previous, that one and the next.
 * Where frontier search does not apply, it is that layer alone. */
LayerSpan layer_counts_held(const LayerCounts *counts, guint depth);

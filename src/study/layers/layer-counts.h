/* The states at each depth from a position, and the nodes of the tree that keeps every repeat.
 * Immutable and counted atomically. */
#pragma once

#include "puzzle/position.h"
#include "search/search.h"
#include "study/layers/big-count.h"

#define NO_DEPTH G_MAXUINT

typedef struct {
    guint fresh; /* The states that no fewer moves reach. */
    guint total; /* With those of the layers before. */
    BigCount tree;
} LayerCount;

typedef struct {
    GArray *layers;         /* Of LayerCount, from depth 0. Never empty. */
    gboolean whole;         /* Else there may be more than could be counted. */
    gboolean out_of_memory; /* A want of memory cut it short. */
    gboolean reversible;    /* So frontier search applies. */
    guint goal_depth;       /* Of the nearest goal; NO_DEPTH if these layers hold none. */
    guint peak_depth;       /* Where frontier search holds the most. */
    StateTable *states;     /* Private. */
} LayerCounts;

/* Runs on the calling thread, for about a second and in some tens of MiB at the most. */
LayerCounts *layer_counts_make(const Position *start, Search *search);
LayerCounts *layer_counts_ref(const LayerCounts *counts);
void layer_counts_unref(LayerCounts *counts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LayerCounts, layer_counts_unref)

/* NO_DEPTH if the state is in none of the layers. */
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

/* What frontier search holds as it expands a layer: that one, the previous and the next. Where it
 * does not apply, the layer alone. */
LayerSpan layer_counts_held(const LayerCounts *counts, guint depth);

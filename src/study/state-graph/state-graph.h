/* Every state that can be reached from a position, and every move between them. A space that is too
 * large to draw is only measured. Immutable once made, and counted atomically. */
#pragma once

#include "puzzle/puzzle.h"
#include "search/search.h"
#include "search/store/state-table.h"

enum {
    ATLAS_MOST_STATES = 750,
    ATLAS_MOST_EDGES = 3000,
    /* Counting stops here, which keeps the table too small to matter to the memory budget. */
    ATLAS_MOST_COUNTED = 5000,
};

typedef struct {
    guint depth; /* The fewest moves from the start. */
    Place place; /* Any two are at least 1 apart, across or down. In layers, y is the depth. */
    gboolean is_goal;
    gboolean beyond_goal; /* Every way to it leads through a goal. */
    gboolean on_shortest; /* It lies on one of the cheapest solutions. */
} AtlasState;

/* A move and the one that takes it back at the same cost make one edge, from the earlier state. */
typedef struct {
    guint from, to;
    Move move;
    Move move_back;
    gboolean two_way;
    Cost cost;
    guint twin; /* How many earlier edges join the same two states. */
    gboolean on_shortest;
} AtlasEdge;

typedef struct {
    Position *start;
    SpaceSize size;    /* As far as the puzzle and the count can tell. */
    gboolean complete; /* If not, what follows is empty. */

    StateTable *table; /* In breadth-first order, so the start is state 0. */
    GArray *states;    /* Of AtlasState, in the same order. */
    GArray *edges;     /* Of AtlasEdge, in the order of `from`. */
    gboolean layered;  /* FALSE if the puzzle gave the places. */
    guint beyond_goal_count;
    guint64
        shortest_count; /* 0 if there is none, or free moves leave it in doubt: none is marked. */
} Atlas;

/* Runs on the calling thread. The position is legal, and `search` is new. */
Atlas *atlas_make(const Position *start, Search *search);
Atlas *atlas_ref(const Atlas *atlas);
void atlas_unref(Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Atlas, atlas_unref)

Position *atlas_position(const Atlas *atlas, guint state);

/* The edge that a move takes between two states; NOT_IN_TABLE if there is none. */
guint atlas_find_edge(const Atlas *atlas, guint from, guint to, Move move);

static inline AtlasState *atlas_state(const Atlas *atlas, guint state)
{
    return &g_array_index(atlas->states, AtlasState, state);
}

static inline AtlasEdge *atlas_edge(const Atlas *atlas, guint edge)
{
    return &g_array_index(atlas->edges, AtlasEdge, edge);
}

static inline guint atlas_layer_count(const Atlas *atlas)
{
    return atlas_state(atlas, atlas->states->len - 1)->depth + 1;
}

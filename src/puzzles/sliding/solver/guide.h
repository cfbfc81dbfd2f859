/* For one stage of a row-by-row solution: the exact number of moves that it still needs, by the
 * cells of the blank and of the one or two tiles that it places. */
#pragma once

#include "puzzles/sliding/rules.h"

enum { GUIDE_STATES = GRID_MAX_CELLS * GRID_MAX_CELLS, UNGUIDED = G_MAXUINT8 };

/* Where they are. With one tile to follow, both of `tiles` are its cell. */
typedef struct {
    guint8 blank;
    guint8 tiles[2];
} Whereabouts;

typedef struct {
    const SlidingRules *rules;
    gboolean finished[GRID_MAX_CELLS]; /* By cell. The blank keeps out of these. */
    guint8 followed[2];

    /* Private. */
    guint16 offset[2][GRID_MAX_CELLS]; /* Into `moves`, by tile and cell. */
    guint8 moves[GUIDE_STATES];
    Whereabouts queue[GUIDE_STATES];
} Guide;

/* To bring the tile that belongs in `home` to within `steps` of it. */
void guide_aim_at_cell(Guide *guide, guint home, guint steps);

/* To put the last two tiles of a line in place, from within GUIDE_PAIR_STEPS of its corner. */
enum { GUIDE_PAIR_STEPS = 3 };
void guide_aim_at_pair(Guide *guide, guint home, guint corner);

static inline guint guide_index(const Guide *guide, Whereabouts at)
{
    return at.blank + guide->offset[0][at.tiles[0]] + guide->offset[1][at.tiles[1]];
}

/* UNGUIDED where the stage may not go. */
static inline guint guide_moves_left(const Guide *guide, Whereabouts at)
{
    guint index = guide_index(guide, at);
    return index < GUIDE_STATES ? guide->moves[index] : UNGUIDED;
}

/* After the blank has moved to `cell`. */
static inline Whereabouts whereabouts_after(Whereabouts at, guint8 cell)
{
    return (Whereabouts){cell,
                         {at.tiles[0] == cell ? at.blank : at.tiles[0],
                          at.tiles[1] == cell ? at.blank : at.tiles[1]}};
}

/* The walls and the ground of a maze. It is reference-counted, and immutable once a position has
 * it, so that moving the start or a goal copies no cells. */
#pragma once

#include <glib.h>

enum { SMALLEST_MAZE = 2, LARGEST_MAZE = 2048 };

/* What it costs to enter a cell, from 1 to 9, or GROUND_WALL. */
typedef guint8 Ground;
enum { GROUND_WALL = 0, GROUND_PLAIN = 1, COSTLIEST_GROUND = 9 };

/* An index into the cells. A border of walls runs round them, so no step needs a bounds check. */
typedef guint32 MazeCell;

typedef struct {
    guint width, height;
    guint stride;                       /* The difference between a cell and the one below it. */
    guint counts[COSTLIEST_GROUND + 1]; /* Of each ground, without the border. */
    Ground cells[];
} Terrain;

Terrain *terrain_new(guint width, guint height, Ground ground);
Terrain *terrain_copy(const Terrain *terrain);
Terrain *terrain_ref(const Terrain *terrain);
void terrain_unref(Terrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terrain, terrain_unref)

gboolean terrain_equal(const Terrain *a, const Terrain *b);

/* The cost of every open cell if they all cost the same, or else 0. */
Ground terrain_uniform_cost(const Terrain *terrain);

/* Keeps a reference to what a solver derived from a terrain: an atomic rc box that owns nothing.
 * It goes with the terrain, or when a few newer terrains have displaced it, as undo keeps old
 * ones alive. Finding it returns a new reference, or NULL. Both are safe on any thread. */
void terrain_keep_derived(const Terrain *terrain, void *derived);
void *terrain_find_derived(const Terrain *terrain);

/* Every cell, with the border, is less than this. */
static inline MazeCell terrain_end(const Terrain *terrain)
{
    return terrain->stride * (terrain->height + 2);
}

/* x and y count from 0 at the top left. */
static inline MazeCell terrain_cell(const Terrain *terrain, guint x, guint y)
{
    return (y + 1) * terrain->stride + x + 1;
}

static inline guint terrain_x(const Terrain *terrain, MazeCell cell)
{
    return cell % terrain->stride - 1;
}

static inline guint terrain_y(const Terrain *terrain, MazeCell cell)
{
    return cell / terrain->stride - 1;
}

/* The cell must not be in the border. */
static inline void terrain_set(Terrain *terrain, MazeCell cell, Ground ground)
{
    terrain->counts[terrain->cells[cell]]--;
    terrain->counts[ground]++;
    terrain->cells[cell] = ground;
}

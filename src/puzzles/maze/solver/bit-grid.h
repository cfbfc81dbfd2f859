/* A terrain as bits, turned four ways, so that a scan in any straight direction runs along rising
 * bits and reads a word of cells at a time. It is reference-counted and immutable. */
#pragma once

#include "puzzles/maze/rules.h"

/* A word that is read at any bit holds that cell and this many beyond it. */
enum { CELLS_AHEAD = 56 };

/* Where the cells lie in the copy for one direction. */
typedef struct {
    int origin, across, down;
} BitAxes;

typedef struct {
    BitAxes axes[STRAIGHT_DIRECTIONS];
    gsize plane_bytes; /* The size of `walls`, and of `forced`. */
    const guint8 *walls;
    const guint8 *forced; /* Where a scan finds a forced neighbour, unless the cell is a wall. */
    guint64 words[];
} BitGrid;

/* Returns a reference, or NULL if the system has too little memory. The grid is kept for the next
 * caller, as terrain_keep_derived() describes. It is safe on any thread. */
BitGrid *bit_grid_of(const Terrain *terrain);
void bit_grid_unref(BitGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BitGrid, bit_grid_unref)

/* Here x and y count the border, so the first cell is at 1, 1. */
static inline guint bit_grid_index(const BitGrid *grid, guint direction, int x, int y)
{
    const BitAxes *axes = &grid->axes[direction];
    return (guint)(axes->origin + x * axes->across + y * axes->down);
}

static inline guint64 bits_from(const guint8 *plane, guint index)
{
    guint64 word = 0;
    memcpy(&word, plane + index / 8, sizeof word);
    return GUINT64_FROM_LE(word) >> index % 8;
}

/* The distance to the next of the `stops` in a word, or CELLS_AHEAD if there is none. */
static inline guint bits_next_stop(guint64 stops)
{
    return (guint)__builtin_ctzll((stops & ~(guint64)1) | (guint64)1 << CELLS_AHEAD);
}

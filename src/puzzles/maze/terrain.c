#include "puzzles/maze/terrain.h"

#include "search/ref-count.h"

#include <string.h>

static gsize size_of(const Terrain *terrain)
{
    return sizeof *terrain + terrain_end(terrain);
}

Terrain *terrain_new(guint width, guint height, Ground ground)
{
    Terrain shape = {width, height, width + 2, {0}};
    Terrain *terrain = g_atomic_rc_box_alloc0(size_of(&shape));
    *terrain = shape;
    terrain->counts[ground] = width * height;
    for (guint y = 0; y < height; y++)
        memset(&terrain->cells[terrain_cell(terrain, 0, y)], ground, width);
    return terrain;
}

Terrain *terrain_copy(const Terrain *terrain)
{
    return (Terrain *)g_atomic_rc_box_dup(size_of(terrain), terrain);
}

DEFINE_REF_COUNTING(Terrain, terrain, NULL)

gboolean terrain_equal(const Terrain *a, const Terrain *b)
{
    return a == b || (size_of(a) == size_of(b) && memcmp(a, b, size_of(a)) == 0);
}

Ground terrain_uniform_cost(const Terrain *terrain)
{
    guint open = terrain->width * terrain->height - terrain->counts[GROUND_WALL];
    for (guint ground = GROUND_PLAIN; ground <= COSTLIEST_GROUND; ground++)
        if (terrain->counts[ground] == open)
            return (Ground)ground;
    return 0;
}

#include "puzzles/maze/terrain.h"

#include "search/ref-count.h"

#include <string.h>

#define MOST_DERIVED 4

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

typedef struct {
    const Terrain *terrain;
    void *derived;
} Kept;

static Kept kept[MOST_DERIVED];
static guint oldest_kept;
static GMutex kept_lock;

static void forget(Kept *entry)
{
    entry->terrain = NULL;
    g_clear_pointer(&entry->derived, g_atomic_rc_box_release);
}

void terrain_keep_derived(const Terrain *terrain, void *derived)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    forget(&kept[oldest_kept]);
    kept[oldest_kept] = (Kept){terrain, g_atomic_rc_box_acquire(derived)};
    oldest_kept = (oldest_kept + 1) % MOST_DERIVED;
}

void *terrain_find_derived(const Terrain *terrain)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    for (guint i = 0; i < MOST_DERIVED; i++)
        if (kept[i].terrain == terrain)
            return g_atomic_rc_box_acquire(kept[i].derived);
    return NULL;
}

static void clear(Terrain *terrain)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    for (guint i = 0; i < MOST_DERIVED; i++)
        if (kept[i].terrain == terrain)
            forget(&kept[i]);
}

DEFINE_REF_COUNTING(Terrain, terrain, clear)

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

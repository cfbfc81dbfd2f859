#include "search/strategies/path/perimeter.h"

#include "search/strategies/path/sweep.h"

#define LARGEST_RADIUS (G_MAXUINT8 - 1)
/* A sweep passes this many states in the time that A* takes for one. */
#define SWEEP_SPEED 8
/* The table may take up to this part of the memory limit. */
#define MEMORY_PARTS 2

struct Perimeter {
    guint8 *distances; /* For each state, its distance plus one, or 0 if it is outside. */
    guint radius;
    guint64 size;
};

static Cost estimate(const void *data, const void *state)
{
    const Perimeter *perimeter = data;
    guint entry = perimeter->distances[state_index(state)];
    return entry > 0 ? entry - 1 : perimeter->radius + 1;
}

const Heuristic perimeter_heuristic = {
    .id = "perimeter",
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = estimate,
};

static gboolean suits(const Search *search, const Problem *problem)
{
    return problem->space.index_size > 0 && problem->space.reversible && problem->goal != NULL &&
           problem->cost == NULL &&
           problem->space.index_size <= search_limits_bytes(&search->options.limits) / MEMORY_PARTS;
}

static void add_layer(Perimeter *perimeter, const Sweep *backward)
{
    const StateSet *layer = backward->current;
    for (StateId id = 0; id < state_set_size(layer); id++)
        perimeter->distances[state_index(state_set_at(layer, id))] = (guint8)(backward->depth + 1);
    perimeter->radius = backward->depth;
    perimeter->size += state_set_size(layer);
}

static gboolean is_reached(const Perimeter *perimeter, const StateSet *layer)
{
    for (StateId id = 0; id < state_set_size(layer); id++)
        if (perimeter->distances[state_index(state_set_at(layer, id))] > 0)
            return TRUE;
    return FALSE;
}

/* Any radius gives a right answer. A sweep from the start shows how much work is left for A*, so
 * that the two share it evenly. */
static void grow(Perimeter *perimeter, Sweep *forward, Sweep *backward, Search *search)
{
    add_layer(perimeter, backward);
    while (perimeter->radius < LARGEST_RADIUS && !is_reached(perimeter, forward->current)) {
        gboolean widens = state_set_size(backward->current) <=
                          (guint64)SWEEP_SPEED * state_set_size(forward->current);
        if (!sweep_advance(widens ? backward : forward))
            return;
        if (widens)
            add_layer(perimeter, backward);
        search->depth = forward->depth + backward->depth;
    }
}

Perimeter *perimeter_new(Search *search, const Problem *problem, const void *start)
{
    Vector *table = vector_new(search, sizeof(guint8));
    if (!suits(search, problem) || !vector_reset(table, problem->space.index_size))
        return NULL;

    Perimeter *perimeter = search_scratch(search, sizeof(Perimeter), NULL);
    Sweep *forward = sweep_new(search, &problem->space);
    Sweep *backward = sweep_new(search, &problem->space);
    perimeter->distances = table->items;
    sweep_start(forward, start);
    sweep_start(backward, problem->goal);
    grow(perimeter, forward, backward, search);
    sweep_release(forward);
    sweep_release(backward);
    search_count_stored(search, (gint64)perimeter->size);
    return search_is_running(search) ? perimeter : NULL;
}

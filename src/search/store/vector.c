#include "search/store/vector.h"

#include "search/store/memory-budget.h"
#include "search/system/huge-pages.h"

#define FIRST_CAPACITY 64

Vector *vector_new(Search *search, gsize item_size)
{
    Vector *vector = search_scratch(search, sizeof(Vector), (GDestroyNotify)vector_release);
    vector->search = search;
    vector->item_size = item_size;
    return vector;
}

void vector_release(Vector *vector)
{
    block_free(g_steal_pointer(&vector->items), vector->capacity * vector->item_size);
    memory_budget_give_back(vector->capacity * vector->item_size);
    vector->search->bytes_held -= vector->capacity * vector->item_size;
    vector->length = vector->capacity = 0;
}

/* Returns NULL if the system has too little memory. */
static guint8 *allocate(const Vector *vector, gsize extra, gboolean zeroed)
{
    gsize bytes = extra * vector->item_size;
    gsize held = vector->capacity * vector->item_size;
    return zeroed ? block_new_zeroed(bytes) : block_grow(vector->items, held, held + bytes);
}

static gboolean add_capacity(Vector *vector, gsize extra, gboolean zeroed)
{
    gsize bytes = extra * vector->item_size;
    gsize own_limit = vector->search->options.limits.bytes;
    if ((own_limit > 0 && vector->search->bytes_held + bytes > own_limit) ||
        !memory_budget_take(bytes, vector->search->overdraft)) {
        search_hit_limit(vector->search, LIMIT_MEMORY);
        return FALSE;
    }
    guint8 *items = allocate(vector, extra, zeroed);
    if (items == NULL) {
        memory_budget_give_back(bytes);
        search_hit_limit(vector->search, LIMIT_SYSTEM_MEMORY);
        return FALSE;
    }
    vector->items = items;
    vector->capacity += extra;
    vector->search->bytes_held += bytes;
    return TRUE;
}

gboolean vector_reset(Vector *vector, gsize length)
{
    vector_release(vector);
    if (!add_capacity(vector, length, TRUE))
        return FALSE;
    vector->length = length;
    return TRUE;
}

gboolean vector_grow(Vector *vector)
{
    /* Doubling a large vector would leave up to half of the budget taken but unused. */
    gsize largest_step =
        search_limits_bytes(&vector->search->options.limits) / 32 / vector->item_size;
    return add_capacity(vector, MAX(FIRST_CAPACITY, MIN(vector->capacity, largest_step)), FALSE);
}

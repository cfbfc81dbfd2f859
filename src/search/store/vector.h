/* A growing array that draws on the memory budget. Its search owns it. When memory runs out, the
 * call fails and the search ends. */
#pragma once

#include "search/search.h"

typedef struct {
    Search *search;
    guint8 *items;
    gsize item_size;
    gsize length;
    gsize capacity;
} Vector;

Vector *vector_new(Search *search, gsize item_size);

/* Empties the vector and gives its memory back. */
void vector_release(Vector *vector);

/* Replaces the contents by `length` zeroed items. */
gboolean vector_reset(Vector *vector, gsize length);

gboolean vector_grow(Vector *vector);

/* The pointer is valid until the vector next grows. */
static inline void *vector_at(const Vector *vector, gsize index)
{
    return vector->items + index * vector->item_size;
}

/* The items as an array, for a caller that knows their type. */
#define VECTOR_ITEMS(vector, Type) ((Type *)(void *)(vector)->items)

/* Reserves `count` items past the end, without adding them. Returns NULL if memory ran out. */
static inline void *vector_reserve(Vector *vector, gsize count)
{
    while (G_UNLIKELY(vector->length + count > vector->capacity))
        if (!vector_grow(vector))
            return NULL;
    return vector_at(vector, vector->length);
}

/* Appends an item for the caller to fill in. Returns NULL if memory ran out. */
static inline void *vector_push(Vector *vector)
{
    if (G_UNLIKELY(vector->length == vector->capacity) && !vector_grow(vector))
        return NULL;
    return vector_at(vector, vector->length++);
}

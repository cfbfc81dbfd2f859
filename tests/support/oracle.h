/* The distances of a small sliding puzzle, by a plain breadth-first search over strings. It shares
 * no code with the product. */
#pragma once

#include <glib.h>

typedef struct {
    char *tiles; /* One digit a cell, as in "536871204". */
    guint distance;
    guint64 ways; /* How many shortest paths lead here. */
} OracleEntry;

typedef struct {
    GPtrArray *entries; /* Of OracleEntry, nearest first. */
    GHashTable *by_tiles;
} Oracle;

Oracle *oracle_new(const char *origin, guint width);
void oracle_free(Oracle *oracle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Oracle, oracle_free)

/* NULL if these tiles cannot be reached from the origin. */
const OracleEntry *oracle_find(const Oracle *oracle, const char *tiles);

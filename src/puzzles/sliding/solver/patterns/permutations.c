#include "puzzles/sliding/solver/patterns/permutations.h"

static guint factorial(guint number)
{
    return number > 1 ? number * factorial(number - 1) : 1;
}

/* Swapping two neighbours changes only their own two digits. */
static void fill_swap(Permutation *after, guint tiles, guint rank)
{
    guint unit = factorial(tiles - rank - 2), radix = tiles - rank - 1;
    for (guint order = 0; order < factorial(tiles); order += unit) {
        guint first = order / unit / radix % (radix + 1), second = order / unit % radix;
        guint swapped = first <= second ? (second + 1) * radix + first : second * radix + first - 1;
        for (guint rest = 0; rest < unit; rest++)
            after[order + rest] =
                (Permutation)(order + rest + (swapped - first * radix - second) * unit);
    }
}

/* Builds the table for a tile that passes several others, from that for one fewer. */
static void fill_pass(Permutations *permutations, Permutation *after, guint from, guint to)
{
    guint nearly = to > from ? to - 1 : to + 1;
    for (guint order = 0; order < permutations->count; order++)
        after[order] = permutations->after[nearly][to][permutations->after[from][nearly][order]];
    permutations->after[from][to] = after;
}

/* Returns the end of the memory that it took. */
static Permutation *fill_update(Permutations *permutations, Permutation *changes, guint tiles,
                                guint from, guint to)
{
    guint period = factorial(tiles - MIN(from, to));
    guint unit = from == to ? period : factorial(tiles - 1 - MAX(from, to));

    permutations->updates[from][to] =
        (DigitUpdate){G_MAXUINT32 / period + 1, period / unit, changes};
    for (guint order = 0; order < period; order += unit)
        *changes++ = (Permutation)(permutations->after[from][to][order] - order);
    return changes;
}

static void fill_updates(Permutations *permutations, Permutation *memory, guint tiles)
{
    for (guint from = 0; from < tiles; from++)
        for (guint to = 0; to < tiles; to++)
            if (permutations->after[from][to] != NULL)
                memory = fill_update(permutations, memory, tiles, from, to);
}

void permutations_init(Permutations *permutations, guint tiles, guint columns)
{
    /* Each pair of ranks that a slide can join needs at most two full tables. */
    gsize tables = (gsize)2 * tiles * (2 * columns - 1);
    *permutations =
        (Permutations){factorial(tiles), .memory = g_new(Permutation, tables * factorial(tiles))};
    Permutation *next = permutations->memory;

    for (guint order = 0; order < permutations->count; order++)
        next[order] = (Permutation)order;
    for (guint rank = 0; rank < tiles; rank++)
        permutations->after[rank][rank] = next;
    for (guint rank = 0; rank + 1 < tiles; rank++) {
        fill_swap(next += permutations->count, tiles, rank);
        permutations->after[rank][rank + 1] = permutations->after[rank + 1][rank] = next;
    }
    for (guint passed = 2; passed < columns; passed++) {
        for (guint rank = 0; rank + passed < tiles; rank++) {
            fill_pass(permutations, next += permutations->count, rank, rank + passed);
            fill_pass(permutations, next += permutations->count, rank + passed, rank);
        }
    }
    fill_updates(permutations, next + permutations->count, tiles);
}

void permutations_clear(Permutations *permutations)
{
    g_free(permutations->memory);
}

Permutation permutation_of(const guint8 *goals, guint tiles)
{
    guint order = 0;
    for (guint rank = 0; rank < tiles; rank++) {
        order *= tiles - rank;
        for (guint later = rank + 1; later < tiles; later++)
            order += goals[later] < goals[rank];
    }
    return (Permutation)order;
}

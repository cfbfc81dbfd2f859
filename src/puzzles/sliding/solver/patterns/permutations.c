#include "puzzles/sliding/solver/patterns/permutations.h"

#define FARTHEST (SIDE - 1)

static guint factorial(guint number)
{
    return number > 1 ? number * factorial(number - 1) : 1;
}

/* Swapping two neighbours changes only their own two digits. */
static void fill_swap(Permutation *after, guint tiles, guint rank)
{
    guint unit = factorial(tiles - rank - 2), radix = tiles - rank - 1;
    for (guint permutation = 0; permutation < factorial(tiles); permutation += unit) {
        guint first = permutation / unit / radix % (radix + 1), second = permutation / unit % radix;
        guint swapped = first <= second ? (second + 1) * radix + first : second * radix + first - 1;
        for (guint rest = 0; rest < unit; rest++)
            after[permutation + rest] =
                (Permutation)(permutation + rest + (swapped - first * radix - second) * unit);
    }
}

/* A tile passes one more neighbour. */
static void fill_pass(Permutations *permutations, Permutation *after, guint from, guint to)
{
    guint nearly = to > from ? to - 1 : to + 1;
    for (guint permutation = 0; permutation < permutations->count; permutation++)
        after[permutation] =
            permutations->after[nearly][to][permutations->after[from][nearly][permutation]];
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
    for (guint permutation = 0; permutation < period; permutation += unit)
        *changes++ = (Permutation)(permutations->after[from][to][permutation] - permutation);
    return changes;
}

static void fill_updates(Permutations *permutations, Permutation *memory, guint tiles)
{
    for (guint from = 0; from < tiles; from++)
        for (guint to = 0; to < tiles; to++)
            if (permutations->after[from][to] != NULL)
                memory = fill_update(permutations, memory, tiles, from, to);
}

void permutations_init(Permutations *permutations, guint tiles)
{
    *permutations =
        (Permutations){factorial(tiles), .memory = g_new(Permutation, (gsize)factorial(tiles) *
                                                                          tiles * 2 * FARTHEST)};
    Permutation *next = permutations->memory;

    for (guint permutation = 0; permutation < permutations->count; permutation++)
        next[permutation] = (Permutation)permutation;
    for (guint rank = 0; rank < tiles; rank++)
        permutations->after[rank][rank] = next;
    for (guint rank = 0; rank + 1 < tiles; rank++) {
        fill_swap(next += permutations->count, tiles, rank);
        permutations->after[rank][rank + 1] = permutations->after[rank + 1][rank] = next;
    }
    for (guint passed = 2; passed <= FARTHEST; passed++) {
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
    guint permutation = 0;
    for (guint rank = 0; rank < tiles; rank++) {
        permutation *= tiles - rank;
        for (guint later = rank + 1; later < tiles; later++)
            permutation += goals[later] < goals[rank];
    }
    return (Permutation)permutation;
}

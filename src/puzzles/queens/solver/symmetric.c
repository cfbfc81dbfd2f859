/* Each queen is placed together with all its images under the rotation. */
#include "puzzles/queens/solver/symmetric.h"

#include "puzzles/queens/rules.h"

typedef struct {
    Search *search;
    guint size;
    Rotation rotation;
    guint64 found;
    guint8 columns[MOST_QUEENS]; /* From 1, for the rows that are taken. */
} Walk;

typedef struct {
    guint64 rows, columns;
    guint64 rising;  /* By column + row. */
    guint64 falling; /* By column + rows below. */
} Taken;

static guint64 safe_columns(const Walk *walk, const Taken *taken, guint row)
{
    guint64 attacked =
        taken->columns | taken->rising >> row | taken->falling >> (walk->size - 1 - row);
    return taken->rows >> row & 1 ? 0 : ~attacked & (((guint64)1 << walk->size) - 1);
}

/* Returns FALSE if the queen or one of its images is attacked. */
static gboolean put_with_images(Walk *walk, Taken *taken, guint first_row, guint first_column)
{
    guint row = first_row, column = first_column, last = walk->size - 1;
    do {
        if (!(safe_columns(walk, taken, row) >> column & 1))
            return FALSE;
        taken->rows |= (guint64)1 << row;
        taken->columns |= (guint64)1 << column;
        taken->rising |= (guint64)1 << (column + row);
        taken->falling |= (guint64)1 << (column + last - row);
        walk->columns[row] = (guint8)(column + 1);
        for (guint quarter = 0; quarter < walk->rotation; quarter++) {
            guint from_bottom = last - row;
            row = column;
            column = from_bottom;
        }
    } while (row != first_row || column != first_column);
    return TRUE;
}

/* Returns FALSE if the backtracking must stop. */
static gboolean fill(Walk *walk, const Taken *taken)
{
    guint row = __builtin_ctzll(~taken->rows);
    if (row == walk->size) {
        walk->found++;
        return TRUE;
    }
    if (!search_expand(walk->search))
        return FALSE;
    for (guint64 safe = safe_columns(walk, taken, row); safe != 0; safe &= safe - 1) {
        Taken next = *taken;
        if (!put_with_images(walk, &next, row, __builtin_ctzll(safe)))
            continue;
        walk->search->result.stats.generated++;
        if (!fill(walk, &next))
            return FALSE;
    }
    return TRUE;
}

guint64 queens_count_symmetric(Search *search, guint size, const guint8 *given, Rotation rotation)
{
    Walk walk = {search, size, .rotation = rotation};
    Taken taken = {0};
    /* The middle row is its own image under a half turn, so its queen is too. */
    if (size % 2 == 1)
        put_with_images(&walk, &taken, size / 2, size / 2);
    for (guint row = 0; row < size; row++)
        if (given[row] != 0 && given[row] != walk.columns[row] &&
            !put_with_images(&walk, &taken, row, given[row] - 1U))
            return 0;
    fill(&walk, &taken);
    return walk.found;
}

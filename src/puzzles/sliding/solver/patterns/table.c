#include "puzzles/sliding/solver/patterns/table.h"

#include "search/system/headroom.h"
#include "search/system/huge-pages.h"

Pattern pattern_of(BoardSize board, CellSet cells, guint blank)
{
    Shapes shapes = shapes_unnumbered(board);
    return (Pattern){board, (guint16)__builtin_ctz(shape_region(&shapes, cells, blank)), cells};
}

PatternTable *pattern_table_new(Pattern pattern)
{
    if (!headroom_allows(0))
        return NULL;
    PatternTable *table = g_atomic_rc_box_new0(PatternTable);
    table->shapes = *shapes_get(pattern.board, cells_count(pattern.cells));
    permutations_init(&table->permutations, table->shapes.tiles, pattern.board.width);
    table->pattern = pattern;
    table->row_words = (table->permutations.count + 63) / 64;
    table->words = table->row_words * table->shapes.count;
    table->header = headroom_alloc0((PATTERN_HEADER_WORDS + table->words) * sizeof(guint64));
    if (table->header == NULL) {
        pattern_table_unref(table);
        return NULL;
    }
    table->bits = table->header + PATTERN_HEADER_WORDS;
    advise_huge_pages(table->bits, table->words * sizeof(guint64));
    return table;
}

PatternTable *pattern_table_ref(PatternTable *table)
{
    return g_atomic_rc_box_acquire(table);
}

static void clear(void *data)
{
    PatternTable *table = data;
    permutations_clear(&table->permutations);
    g_free(table->header);
}

void pattern_table_unref(PatternTable *table)
{
    g_atomic_rc_box_release_full(table, clear);
}

/* Returns FALSE at the goal, where no slide leads nearer. Only `distance` modulo 4 matters. */
static gboolean step_nearer(const PatternTable *table, Placement *placement, guint *blank,
                            guint distance)
{
    Slide slides[MOST_SLIDES];
    CellSet region = shape_region(&table->shapes, placement->cells, *blank);
    guint count = shape_slides(&table->shapes, placement->cells, region, slides);

    for (guint i = 0; i < count; i++) {
        Placement after = placement_after(table, *placement, slides[i]);
        if (pattern_change(*pattern_word(table, after, slides[i].from), after.order, distance) <
            0) {
            *placement = after;
            *blank = slides[i].from;
            return TRUE;
        }
    }
    return FALSE;
}

guint pattern_distance(const PatternTable *table, Placement placement, guint blank)
{
    guint second_bit = *pattern_word(table, placement, blank) >> placement.order % 64 & 1;
    guint remainder =
        2 * second_bit + cells_parity(&table->shapes, placement.cells ^ table->pattern.cells);
    guint steps = 0;

    while (steps < G_MAXUINT8 && step_nearer(table, &placement, &blank, remainder - steps))
        steps++;
    return steps;
}

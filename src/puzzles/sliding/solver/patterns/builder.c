/* Builds a table by breadth-first search from the goal, on whole rows of bits. A slide that keeps
 * the permutation is then one OR for 64 entries.
 *
 * Every slide changes a shape's parity. So a layer is written to the rows of one parity while those
 * of the other are read, and the only states that can recur are in the layer that it replaces. */
#include "puzzles/sliding/solver/patterns/table.h"
#include "search/system/headroom.h"
#include "search/system/huge-pages.h"
#include "search/system/parallel-for.h"

#include <string.h>

#define MOST_PERMUTATIONS 40320
#define ENTRIES_PER_TASK 50000

typedef struct {
    PatternTable *table;
    guint64 *layer;   /* The latest layer of each parity, in rows like the table's. */
    guint8 *in_layer; /* By shape: whether its row has any bit. */
    GArray *sets[2];  /* Of CellSet, by parity. */
    guint sets_per_task;
    guint distance; /* The depth of the current layer. */
    atomic_uint_least64_t reached;
} Builder;

static void add_reordered(guint64 *sum, const guint64 *row, gsize words, const Permutation *after)
{
    for (gsize word = 0; word < words; word++, after += 64) {
        for (guint64 bits = row[word]; bits != 0; bits &= bits - 1) {
            guint order = after[__builtin_ctzll(bits)];
            sum[order / 64] |= (guint64)1 << order % 64;
        }
    }
}

/* Finds a shape's permutations that are one slide from the last layer. FALSE if there is none. */
static gboolean gather(const Builder *builder, CellSet cells, CellSet region, guint64 *sum)
{
    const PatternTable *table = builder->table;
    Slide slides[MOST_SLIDES];
    gboolean any = FALSE;

    memset(sum, 0, table->row_words * sizeof *sum);
    for (guint i = shape_slides(&table->shapes, cells, region, slides); i-- > 0;) {
        CellSet before = cells_after(cells, slides[i]);
        guint shape = shape_of(&table->shapes, before, slides[i].from);
        if (!builder->in_layer[shape])
            continue;
        const guint64 *row = &builder->layer[shape * table->row_words];
        const Permutation *after =
            permutations_after(&table->permutations, before, (Slide){slides[i].to, slides[i].from});
        if (after != table->permutations.after[0][0])
            add_reordered(sum, row, table->row_words, after);
        else
            for (gsize word = 0; word < table->row_words; word++)
                sum[word] |= row[word];
        any = TRUE;
    }
    return any;
}

/* Returns how many entries are new. */
static guint advance_shape(Builder *builder, CellSet cells, CellSet region)
{
    PatternTable *table = builder->table;
    guint shape = shape_of(&table->shapes, cells, (guint)__builtin_ctz(region)), found = 0;
    guint64 *row = &builder->layer[shape * table->row_words];
    guint64 *bits = &table->bits[shape * table->row_words];
    guint64 sum[MOST_PERMUTATIONS / 64];

    if (!gather(builder, cells, region, sum) && !builder->in_layer[shape])
        return 0;
    for (gsize word = 0; word < table->row_words; word++) {
        row[word] = sum[word] & ~row[word];
        found += (guint)__builtin_popcountll(row[word]);
    }
    for (gsize word = 0; builder->distance & 2 && found > 0 && word < table->row_words; word++)
        bits[word] |= row[word];
    builder->in_layer[shape] = found > 0;
    return found;
}

static const GArray *sets_of_layer(const Builder *builder)
{
    const PatternTable *table = builder->table;
    return builder
        ->sets[(builder->distance + cells_parity(&table->shapes, table->pattern.cells)) % 2];
}

static void advance_sets(G_GNUC_UNUSED ParallelFor *loop, G_GNUC_UNUSED guint thread, guint64 task,
                         void *data)
{
    Builder *builder = data;
    const GArray *sets = sets_of_layer(builder);
    guint64 end = MIN((task + 1) * builder->sets_per_task, sets->len), found = 0;

    for (guint64 i = task * builder->sets_per_task; i < end; i++) {
        CellSet cells = g_array_index(sets, CellSet, i), regions[MOST_REGIONS];
        for (guint region = shape_regions(&builder->table->shapes, cells, regions); region-- > 0;)
            found += advance_shape(builder, cells, regions[region]);
    }
    builder->reached += found;
}

#if HAS_X86_SIMD
/* The same code, compiled to use the POPCNT and BMI instructions. */
FOR_AVX2 __attribute__((flatten)) static void
advance_sets_with_avx2(ParallelFor *loop, guint thread, guint64 task, void *data)
{
    advance_sets(loop, thread, task, data);
}
#endif

static void sweep(Builder *builder, Search *search, double share)
{
    PatternTable *table = builder->table;
    guint goal = shape_of(&table->shapes, table->pattern.cells, table->pattern.blank);
    double done = search->done, entries = (double)table->shapes.count * table->permutations.count;
    ParallelTask task = advance_sets;

#if HAS_X86_SIMD
    if (simd_choose(search->options.simd) >= SIMD_AVX2)
        task = advance_sets_with_avx2;
#endif

    builder->layer[goal * table->row_words] = 1;
    builder->in_layer[goal] = TRUE;
    builder->reached = 1;
    for (guint64 before = 0; builder->reached > before && search_is_running(search);) {
        before = builder->reached;
        builder->distance++;
        parallel_for(search, sets_of_layer(builder)->len / builder->sets_per_task + 1, 0, task,
                     builder);
        search->done = done + share * (double)builder->reached / entries;
    }
}

gboolean pattern_table_build(PatternTable *table, Search *search, double share)
{
    const Shapes *shapes = &table->shapes;
    g_autofree guint64 *layer = headroom_alloc0(table->words * sizeof *layer);
    g_autofree guint8 *in_layer = g_malloc0(shapes->count);
    g_autoptr(GArray) even = g_array_new(FALSE, FALSE, sizeof(CellSet));
    g_autoptr(GArray) odd = g_array_new(FALSE, FALSE, sizeof(CellSet));
    Builder builder = {table,
                       layer,
                       in_layer,
                       {even, odd},
                       .sets_per_task = ENTRIES_PER_TASK / table->permutations.count};

    if (layer == NULL) {
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
        return FALSE;
    }
    advise_huge_pages(layer, table->words * sizeof *layer);
    for (guint i = 0; i < shapes->set_count; i++)
        g_array_append_vals(builder.sets[cells_parity(shapes, shapes->sets[i])], &shapes->sets[i],
                            1);
    sweep(&builder, search, share);
    if (search->result.status == SEARCH_CANCELLED)
        search_defer(search, g_free, g_steal_pointer(&layer));
    return search_is_running(search);
}

/* Counts the solutions of an empty board by meeting in the middle, without visiting them.
 *
 * Once the columns are partitioned between the top and the bottom half, the halves can clash only
 * on the diagonals that they share. Each partition is a task: list the placements of each half
 * (join.c), and count the pairs that share no diagonal (pair-count.c).
 *
 * By Burnside's lemma, the number of distinct solutions is the mean of how many each of the eight
 * symmetries leaves unchanged. No reflection leaves any, and the rotations few (symmetric.c). */
#include "puzzles/queens/rules.h"
#include "puzzles/queens/solver/pair-count.h"
#include "puzzles/queens/solver/row-groups.h"
#include "puzzles/queens/solver/symmetric.h"
#include "puzzles/queens/solver/symmetry-breaking.h"
#include "search/constraints.h"
#include "search/system/parallel-for.h"

#include <glib/gi18n.h>

enum {
    HALVES_MIN_SIZE = 12, /* Smaller boards take backtracking a few milliseconds. */
    SYMMETRIES = 8,
    TESTS_PER_REPORT = 100000,
    SPLITS_AHEAD = 2,
    MASKS_PER_CACHE_LINE = 64 / sizeof(LineMask),
};

typedef struct {
    guint32 bottom; /* The bottom half's columns. */
    guint16 centre;
    guint16 weight;
} Partition;

typedef struct {
    guint size;
    Join join;
    PairCounter pair_counter;
    RowGroupPair tops[CENTRE_CASES], bottoms[CENTRE_CASES];
    Vector *partitions;
    gsize batch_length;
    Vector *batches; /* Two for each thread. */
} Count;

/* Lists the placements of one half, a batch at a time. */
typedef struct {
    LineMask *batch;
    guint split_count;
    guint next_split;
    Split splits[MOST_SPLITS];
} Half;

typedef struct {
    const Count *count;
    ParallelFor *loop;
    guint weight;
    WorkDone work;
    gsize tests; /* Since the last report. */
} Task;

static void open_half(Half *half, const RowGroupPair *groups, guint32 columns, LineMask *batch)
{
    half->batch = batch;
    half->split_count = row_groups_split(groups, columns, half->splits);
    half->next_split = 0;
}

/* The row groups are larger than the processor's fast caches, and are read at random. */
static void prefetch(MaskList placements)
{
    for (gsize i = 0; i < placements.length + MASKS_PER_CACHE_LINE - 1; i += MASKS_PER_CACHE_LINE)
        __builtin_prefetch(placements.items + MIN(i, placements.length - 1));
}

static MaskList next_batch(Task *task, Half *half)
{
    gsize length = 0, room = task->count->batch_length - JOIN_SLACK;
    for (; half->next_split < half->split_count; half->next_split++) {
        const Split *split = &half->splits[half->next_split];
        if (length + split->upper.length * split->lower.length > room)
            break;
        if (half->next_split + SPLITS_AHEAD < half->split_count) {
            prefetch(split[SPLITS_AHEAD].upper);
            prefetch(split[SPLITS_AHEAD].lower);
        }
        length = task->count->join(split, half->batch + length) - half->batch;
    }
    task->work.expanded += length;
    task->work.generated += length;
    return (MaskList){half->batch, length};
}

static gboolean report(Task *task)
{
    WorkDone work = task->work;
    task->work = (WorkDone){0};
    task->tests = 0;
    return parallel_report(task->loop, work);
}

/* FALSE once the search must end. */
static gboolean count_pairs(Task *task, MaskList a, MaskList b)
{
    const PairCounter *pair_counter = &task->count->pair_counter;
    guint bits = shared_diagonal_bits(task->count->size);
    /* The longer list wastes less of its last block. */
    MaskList longer = a.length > b.length ? a : b, shorter = a.length > b.length ? b : a;

    for (gsize first = 0; first < longer.length; first += pair_counter->width) {
        MaskList block = {longer.items + first, MIN(pair_counter->width, longer.length - first)};
        task->work.found += task->weight * pair_counter->count(block, shorter, bits);
        task->tests += shorter.length;
        if (task->tests >= TESTS_PER_REPORT && !report(task))
            return FALSE;
    }
    return TRUE;
}

static void count_partition(ParallelFor *loop, guint thread, guint64 number, void *data)
{
    const Count *count = data;
    const Partition *partition = vector_at(count->partitions, number);
    LineMask *batches = vector_at(count->batches, 2 * count->batch_length * thread);
    Task task = {count, loop, .weight = partition->weight};
    Half top, bottom;

    open_half(&top, &count->tops[partition->centre], ((1U << count->size) - 1) ^ partition->bottom,
              batches);
    open_half(&bottom, &count->bottoms[partition->centre], partition->bottom,
              batches + count->batch_length);
    while (top.next_split < top.split_count) {
        MaskList tops = next_batch(&task, &top);
        for (bottom.next_split = 0; bottom.next_split < bottom.split_count;)
            if (!count_pairs(&task, tops, next_batch(&task, &bottom)))
                return;
    }
    report(&task);
}

static gboolean fill_half(Count *count, RowGroupPair *groups, Search *search, CentreCase centre,
                          guint first_row, guint rows)
{
    Squares squares = squares_for_case(count->size, centre);
    if (!row_groups_fill(groups, search, &squares, first_row, rows))
        return FALSE;
    gsize largest_join = groups->upper.longest * groups->lower.longest;
    /* Room for one join would do, but on large boards this many nearly always hold a whole half. */
    gsize joins = 1 + count->size - HALVES_MIN_SIZE;
    count->batch_length = MAX(count->batch_length, joins * largest_join + JOIN_SLACK);
    return TRUE;
}

/* Partitions differ in cost. They are shuffled so that the share done is a fair progress figure. */
static gboolean add_partition(Vector *partitions, Partition partition, GRand *random)
{
    Partition *last = vector_push(partitions);
    if (last == NULL)
        return FALSE;
    Partition *place =
        vector_at(partitions, g_rand_int_range(random, 0, (gint32)partitions->length));
    *last = place == last ? partition : *place;
    *place = partition;
    return TRUE;
}

static gboolean add_centre_case(Count *count, Search *search, CentreCase centre)
{
    guint size = count->size, top_rows = top_half_rows(size), bottom_rows = size - top_rows;
    g_autoptr(GRand) random = g_rand_new_with_seed(centre);

    for (guint32 set = (1U << bottom_rows) - 1; set >> size == 0; set = next_column_set(set)) {
        Partition partition = {set, (guint16)centre, (guint16)symmetry_weight(size, centre, set)};
        if (!search_tick(search) ||
            (partition.weight > 0 && !add_partition(count->partitions, partition, random)))
            return FALSE;
    }
    return fill_half(count, &count->tops[centre], search, centre, 0, top_rows) &&
           fill_half(count, &count->bottoms[centre], search, centre, top_rows, bottom_rows);
}

static void count_all(Search *search, guint size)
{
    Count count = {size, join_for(search->options.simd), pair_counter_for(search->options.simd),
                   .partitions = vector_new(search, sizeof(Partition)),
                   .batches = vector_new(search, sizeof(LineMask))};

    for (CentreCase centre = 0; centre < CENTRE_CASES; centre++)
        if (centre_case_occurs(size, centre) && !add_centre_case(&count, search, centre))
            return;
    if (vector_reset(count.batches, 2 * count.batch_length * parallel_thread_count(search)))
        parallel_for(search, count.partitions->length, 1, count_partition, &count);
}

static void count_with_symmetries(Search *search, guint size)
{
    SearchResult *result = &search->result;

    queens_list_first(search, size);
    guint64 unchanged = queens_count_symmetric(search, size, HALF_TURN) +
                        2 * queens_count_symmetric(search, size, QUARTER_TURN);
    count_all(search, size);
    /* If the search was stopped, no term is too high, so both counts are lower bounds. */
    result->count = MAX(result->count, result->solutions->len);
    result->distinct =
        MIN(result->count, (result->count + unchanged + SYMMETRIES - 1) / SYMMETRIES);
    constraints_conclude(search);
}

static guint size_of(const Problem *problem)
{
    return ((const QueensRules *)problem->space.rules)->size;
}

static gboolean applies(const Problem *problem)
{
    return size_of(problem) >= HALVES_MIN_SIZE && size_of(problem) <= HALVES_MAX_SIZE;
}

static gboolean is_empty(const guint8 *state, guint size)
{
    for (guint row = 0; row < size; row++)
        if (state[row] != 0)
            return FALSE;
    return TRUE;
}

static gboolean suits(const Problem *problem, const void *start, const SearchOptions *options)
{
    return options->find == FIND_COUNT && applies(problem) && is_empty(start, size_of(problem));
}

/* It falls back to backtracking where it does not apply, so `auto` may use it for every count. */
static void run(const Problem *problem, const void *start, Search *search)
{
    if (suits(problem, start, &search->options))
        count_with_symmetries(search, size_of(problem));
    /* Memory runs out before anything is counted, and backtracking needs none. */
    if (result_lacked_memory(&search->result)) {
        search_free_scratch(search);
        search_resume(search);
        g_ptr_array_set_size(search->result.solutions, 0);
        search->result.count = search->result.distinct = 0;
    }
    if (search_is_running(search))
        strategy_run(&queens_bitmask, problem, start, search);
}

const Strategy queens_halves = {
    .id = "halves",
    .name = N_("Matching halves"),
    .summary = N_("Counts an empty board by pairing its halves, and otherwise backtracks on bits"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .applies = applies,
    .suits = suits,
    .run = run,
};

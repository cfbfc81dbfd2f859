/* Counts the solutions by meeting in the middle, without visiting them.
 *
 * Once the columns are partitioned between the top and the bottom half, the halves can clash only
 * on the diagonals that they share. Each partition is a task: list the placements of each half
 * (join.c), and count the pairs that share no diagonal (pair-count.c).
 *
 * By Burnside's lemma, the number of distinct solutions is the mean of how many each of the eight
 * symmetries leaves unchanged. No reflection leaves any, and the rotations few (symmetric.c).
 * Where queens are given, the lemma is applied to the solutions that extend any image of the start
 * (inclusion-exclusion.c), as each distinct solution then has all its images among those. */
#include "puzzles/queens/rules.h"
#include "puzzles/queens/solver/bitmask.h"
#include "puzzles/queens/solver/inclusion-exclusion.h"
#include "puzzles/queens/solver/pair-count.h"
#include "puzzles/queens/solver/row-groups.h"
#include "puzzles/queens/solver/symmetric.h"
#include "puzzles/queens/solver/symmetry-breaking.h"
#include "search/constraints.h"
#include "search/system/parallel-for.h"

#include <glib/gi18n.h>

enum {
    HALVES_MIN_SIZE = 12, /* Smaller boards take backtracking a few milliseconds. */
    LEAST_LISTED = 14,    /* With fewer empty rows, the list has every solution. */
    GIVEN_PER_ROW = 3,    /* This many given queens save backtracking as much as one row less. */
    TESTS_PER_REPORT = 100000,
    SPLITS_AHEAD = 2,
    MASKS_PER_CACHE_LINE = 64 / sizeof(LineMask),
};

typedef struct {
    guint32 bottom; /* The bottom half's columns. */
    guint16 centre;
    guint16 weight;
    guint64 found;
} Partition;

typedef struct {
    guint size;
    const Term *term;
    gboolean is_start; /* Its solutions are the search's own. */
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
    Partition *partition;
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
    task->partition->found += work.found;
    if (!task->count->is_start)
        work.found = 0;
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
        task->work.found += task->partition->weight * pair_counter->count(block, shorter, bits);
        task->tests += shorter.length;
        if (task->tests >= TESTS_PER_REPORT && !report(task))
            return FALSE;
    }
    return TRUE;
}

static void count_partition(ParallelFor *loop, guint thread, guint64 number, void *data)
{
    const Count *count = data;
    Partition *partition = vector_at(count->partitions, number);
    LineMask *batches = vector_at(count->batches, 2 * count->batch_length * thread);
    Task task = {count, loop, .partition = partition};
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
    for (guint row = 0; row < count->size; row++)
        squares.open[row] &= (guint32)queens_open_columns(count->size, count->term->columns, row);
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

/* Given queens leave no symmetry to break, but their columns must be in their own halves. */
static guint weight_of(const Count *count, CentreCase centre, guint32 bottom)
{
    if (count->term->queens == 0)
        return symmetry_weight(count->size, centre, bottom);
    for (guint row = 0; row < count->size; row++) {
        guint column = count->term->columns[row];
        if (column != 0 && (bottom >> (column - 1) & 1) != (row >= top_half_rows(count->size)))
            return 0;
    }
    return 1;
}

static gboolean add_centre_case(Count *count, Search *search, CentreCase centre)
{
    guint size = count->size, top_rows = top_half_rows(size), bottom_rows = size - top_rows;
    g_autoptr(GRand) random = g_rand_new_with_seed(centre);

    for (guint32 set = (1U << bottom_rows) - 1; set >> size == 0; set = next_column_set(set)) {
        Partition partition = {set, (guint16)centre, (guint16)weight_of(count, centre, set), 0};
        if (!search_tick(search) ||
            (partition.weight > 0 && !add_partition(count->partitions, partition, random)))
            return FALSE;
    }
    return fill_half(count, &count->tops[centre], search, centre, 0, top_rows) &&
           fill_half(count, &count->bottoms[centre], search, centre, top_rows, bottom_rows);
}

static gboolean has_centre_case(const Count *count, CentreCase centre)
{
    return count->term->queens == 0 ? centre_case_occurs(count->size, centre)
                                    : centre == ANY_CENTRE;
}

static guint64 count_term(Search *search, guint size, const Term *term, gboolean is_start,
                          double share)
{
    Count count = {size,
                   term,
                   is_start,
                   join_for(search->options.simd),
                   pair_counter_for(search->options.simd),
                   .partitions = vector_new(search, sizeof(Partition)),
                   .batches = vector_new(search, sizeof(LineMask))};
    guint64 found = 0;

    for (CentreCase centre = 0; centre < CENTRE_CASES; centre++)
        if (has_centre_case(&count, centre) && !add_centre_case(&count, search, centre))
            return 0;
    if (vector_reset(count.batches, 2 * count.batch_length * parallel_thread_count(search)))
        parallel_for(search, count.partitions->length, share, count_partition, &count);
    for (gsize i = 0; i < count.partitions->length; i++)
        found += ((const Partition *)vector_at(count.partitions, i))->found;

    for (CentreCase centre = 0; centre < CENTRE_CASES; centre++) {
        if (has_centre_case(&count, centre)) {
            row_groups_release(&count.tops[centre]);
            row_groups_release(&count.bottoms[centre]);
        }
    }
    vector_release(count.partitions);
    vector_release(count.batches);
    return found;
}

/* Each given queen leaves about an eighth of the work. */
static double work_of(const Term *term)
{
    return 1 / (double)((guint64)1 << 3 * term->queens);
}

static void count_with_symmetries(Search *search, guint size, const guint8 *start)
{
    SearchResult *result = &search->result;
    g_autoptr(GArray) terms = inclusion_exclusion_terms(size, start);
    guint64 listed = result->count;
    gint64 unchanged = 0; /* The solutions that each symmetry leaves unchanged, added up. */
    double work = 0;

    for (guint i = 0; i < terms->len; i++)
        work += work_of(&g_array_index(terms, Term, i));
    result->count = 0;
    search->done = 0;
    for (guint i = 0; i < terms->len && search_is_running(search); i++) {
        const Term *term = &g_array_index(terms, Term, i);
        guint64 found = queens_count_symmetric(search, size, term->columns, HALF_TURN);
        found += 2 * queens_count_symmetric(search, size, term->columns, QUARTER_TURN);
        found += count_term(search, size, term, i == 0, work_of(term) / work);
        unchanged += term->coefficient * (gint64)found;
    }
    /* If the search was stopped, both counts are lower bounds. */
    result->count = MAX(result->count, listed);
    result->distinct = search_is_running(search)
                           ? (guint64)unchanged / QUEENS_SYMMETRIES
                           : MAX(result->distinct, result->count / QUEENS_SYMMETRIES);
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

static gboolean suits(const Problem *problem, const void *start, const SearchOptions *options)
{
    guint size = size_of(problem), given = 0;
    for (guint row = 0; row < size; row++)
        given += ((const guint8 *)start)[row] != 0;
    guint least = options->find == FIND_ALL ? LEAST_LISTED : HALVES_MIN_SIZE;
    return options->find != FIND_FIRST && applies(problem) &&
           size - given >= MAX(least, HALVES_MIN_SIZE + given / GIVEN_PER_ROW);
}

/* Backtracking needs no memory. The list is full already, so it stays as it is. */
static void prepare_to_count_again(Search *search)
{
    SearchResult *result = &search->result;
    const GArray *first = result->solutions->pdata[0];
    search_free_scratch(search);
    search_resume(search);
    g_array_append_vals(result->moves, first->data, first->len);
    result->count = result->distinct = 0;
    search->done = 0;
}

/* It falls back to backtracking where it does not apply, so `auto` may use it for every count. */
static void run(const Problem *problem, const void *start, Search *search)
{
    SearchResult *result = &search->result;
    if (!suits(problem, start, &search->options)) {
        strategy_run(&queens_bitmask, problem, start, search);
        return;
    }
    if (!constraints_fill_list(&queens_bitmask, problem, start, search))
        return;
    count_with_symmetries(search, size_of(problem), start);
    if (result_lacked_memory(result)) {
        guint64 found = result->count;
        prepare_to_count_again(search);
        strategy_run(&queens_bitmask, problem, start, search);
        result->count = MAX(result->count, found);
    }
}

const Strategy queens_halves = {
    .id = "halves",
    .name = N_("Matching halves"),
    .summary = N_("Counts by pairing the board’s halves, and lists by backtracking on bits"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .applies = applies,
    .suits = suits,
    .run = run,
};

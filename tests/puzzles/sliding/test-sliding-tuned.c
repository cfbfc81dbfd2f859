/* The sliding puzzle's pattern tables: their entries, the search on them, and their cache. */
#include "puzzle/answer/comparison.h"
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/patterns/file.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"
#include "puzzles/sliding/solver/solvers.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <string.h>

/* Small enough for a plain search, and its tiles can wall the blank in. */
static const Pattern corner = {{4, 4}, .cells = 0x0036};

/* A state has CELL_BITS bits for the blank's cell, and then as many for each tile's. */
enum { TILES = 4, CELL_BITS = 5, STATES = 1 << CELL_BITS * (TILES + 1) };

static PatternTable *build(Pattern pattern, SearchOptions options)
{
    g_autoptr(Search) search = search_new(&options, NULL);
    PatternTable *table = pattern_table_new(pattern);
    g_assert_true(pattern_table_build(table, search, 1));
    return table;
}

static void assert_same_bits(const PatternTable *a, const PatternTable *b)
{
    g_assert_cmpint(memcmp(a->bits, b->bits, a->words * sizeof(guint64)), ==, 0);
}

static guint cell_of(guint state, guint tile)
{
    return (state >> CELL_BITS * tile) % (1U << CELL_BITS);
}

/* Only a tile's move costs. A distance is stored plus one, so that 0 means not reached. */
static void relax(GQueue *queue, guint8 *distances, guint state, guint cell)
{
    guint change = cell ^ cell_of(state, 0), next = state ^ change, cost = 0;
    for (guint tile = 1; tile <= TILES; tile++) {
        if (cell_of(state, tile) == cell) {
            next ^= change << CELL_BITS * tile;
            cost = 1;
        }
    }
    if (distances[next] == 0 || distances[state] + cost < distances[next]) {
        distances[next] = (guint8)(distances[state] + cost);
        (cost == 0 ? g_queue_push_head : g_queue_push_tail)(queue, GUINT_TO_POINTER(next));
    }
}

static guint8 *plain_distances(Pattern pattern)
{
    g_autoptr(Position) board = sliding_of_size(pattern.board.width, pattern.board.height, NULL);
    const SlidingRules *rules = sliding_rules(board);
    guint8 *distances = g_malloc0(STATES);
    GQueue queue = G_QUEUE_INIT;
    guint goal = pattern.blank;

    for (guint cell = 0, tile = 0; cell < rules->cells; cell++)
        if (pattern.cells >> cell & 1)
            goal |= cell << CELL_BITS * ++tile;
    distances[goal] = 1;
    g_queue_push_head(&queue, GUINT_TO_POINTER(goal));
    while (queue.length > 0) {
        guint state = GPOINTER_TO_UINT(g_queue_pop_head(&queue));
        for (Move move = 0; move < DIRECTIONS; move++)
            if (rules->neighbour[cell_of(state, 0)][move] != NO_CELL)
                relax(&queue, distances, state, rules->neighbour[cell_of(state, 0)][move]);
    }
    return distances;
}

static Placement placing_of(guint state)
{
    guint8 goals[TILES];
    guint cells = 0, found = 0;
    for (guint cell = 0; cell < MOST_CELLS; cell++) {
        for (guint tile = 1; tile <= TILES; tile++) {
            if (cell_of(state, tile) == cell) {
                goals[found++] = (guint8)tile;
                cells |= 1U << cell;
            }
        }
    }
    return (Placement){cells, permutation_of(goals, TILES)};
}

static void assert_entries(Pattern pattern)
{
    g_autofree guint8 *distances = plain_distances(pattern);
    g_autoptr(PatternTable) table = build(pattern, (SearchOptions){.limits.threads = 3});
    g_autoptr(PatternTable) portable =
        build(pattern, (SearchOptions){.limits.threads = 1, .simd = SIMD_PORTABLE});
    guint checked = 0;

    assert_same_bits(table, portable);
    for (guint state = 0; state < STATES; state += 101) {
        if (distances[state] == 0)
            continue;
        g_assert_cmpuint(pattern_distance(table, placing_of(state), cell_of(state, 0)), ==,
                         distances[state] - 1U);
        checked++;
    }
    g_assert_cmpuint(checked, >, 3000);
}

static void test_entries(void)
{
    assert_entries(corner);
    assert_entries((Pattern){{2, 8}, .cells = 0x001e});
    assert_entries((Pattern){{3, 5}, .cells = 0x001e});
    assert_entries((Pattern){{5, 4}, .cells = 0x0066});
}

/* These six tiles split the free cells into five regions, one more than a code can number. */
static void test_many_regions(void)
{
    const Shapes *shapes = shapes_get((BoardSize){5, 5}, 6);
    CellSet cells = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7 | 1 << 9 | 1 << 11;
    CellSet regions[MOST_REGIONS], covered = cells;
    guint count = shape_regions(shapes, cells, regions);

    g_assert_cmpuint(count, ==, 4);
    for (guint i = 0; i < count; i++) {
        covered ^= regions[i];
        for (guint cell = 0; cell < MOST_CELLS; cell++)
            if (regions[i] >> cell & 1)
                g_assert_cmpuint(shape_of(shapes, cells, cell), ==, shape_of(shapes, cells, 0) + i);
    }
    g_assert_cmphex(covered, ==, shapes->all);
}

/* A cell that no pattern has would never be checked, and one in two would be counted twice. */
static void assert_partitions_cover(const Position *position, Tables size)
{
    const SlidingRules *rules = sliding_rules(position);
    Partition partitions[PARTITIONS];

    partitions_choose(rules, size, partitions);
    for (const Partition *each = partitions; each < partitions + PARTITIONS; each++) {
        CellSet covered = 1U << each->cell_in[rules->goal_cell[BLANK]];
        for (guint i = 0; i < each->count; i++) {
            g_assert_cmphex(covered & each->patterns[i].cells, ==, 0);
            g_assert_cmpuint(cells_count(each->patterns[i].cells), >, 0);
            g_assert_cmpuint(cells_count(each->patterns[i].cells), <=, MOST_PATTERN_TILES);
            covered |= each->patterns[i].cells;
        }
        g_assert_cmphex(covered, ==, (1U << rules->cells) - 1);
    }
}

/* A random goal with the blank in that cell, and a start some way off. */
static Position *scrambled(BoardSize board, guint blank, guint moves, GRand *random)
{
    g_autoptr(Position) usual = sliding_of_size(board.width, board.height, NULL);
    Grid goal = grid_shuffled(&sliding_rules(usual)->goal, random);
    grid_swap(&goal, blank, grid_find(&goal, BLANK));
    Position *position = sliding_position_new(&goal, &goal);

    for (Move last = DIRECTIONS; moves > 0;) {
        Move move = (Move)g_rand_int_range(random, 0, DIRECTIONS);
        g_autoptr(Position) after =
            move != move_reversed(last) ? position_after(position, move) : NULL;
        if (after != NULL) {
            position_set(&position, after);
            last = move;
            moves--;
        }
    }
    return position;
}

static Answer *solve_with(const Position *start, const char *strategy, SearchOptions options)
{
    return answer_find(start, &(Query){position_find_strategy(start, strategy), options}, NULL);
}

static void test_partitions(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint width = 2; width <= GRID_MAX_SIDE; width++) {
        for (guint height = 2; height <= GRID_MAX_SIDE; height++) {
            g_autoptr(Position) usual = sliding_of_size(width, height, NULL);
            guint cells = sliding_rules(usual)->cells;
            gboolean has_tables = cells > 9 && (cells <= 16 || MAX(width, height) <= 5);

            g_assert_cmpint(strategy_applies(&sliding_patterns, position_problem(usual)), ==,
                            has_tables);
            for (guint blank = 0; has_tables && blank < cells; blank++) {
                g_autoptr(Position) goal =
                    scrambled((BoardSize){(guint8)width, (guint8)height}, blank, 0, random);
                assert_partitions_cover(goal, TABLES_SMALL);
                assert_partitions_cover(goal, TABLES_LARGE);
            }
        }
    }
}

static void assert_same_moves(const GArray *a, const GArray *b)
{
    g_assert_cmpuint(a->len, ==, b->len);
    for (guint i = 0; i < a->len; i++)
        g_assert_cmpuint(g_array_index(a, Move, i), ==, g_array_index(b, Move, i));
}

/* Returns the number of shortest solutions. */
static guint64 assert_agrees_with_textbook(const Position *start, SearchOptions options)
{
    g_autoptr(Answer) first = solve_with(start, "patterns", options);
    options.find = FIND_COUNT;
    g_autoptr(Answer) count = solve_with(start, "patterns", options);
    options.find = FIND_ALL;
    g_autoptr(Answer) all = solve_with(start, "patterns", options);
    g_autoptr(Answer) textbook = solve_with(start, "astar", (SearchOptions){.find = FIND_ALL});
    const GPtrArray *expected = textbook->result.solutions;

    g_assert_true(first->result.optimal && count->result.optimal && all->result.optimal);
    g_assert_cmpuint(answer_length(first), ==, answer_length(textbook));
    g_assert_true(position_equal(answer_position(first, answer_length(first)),
                                 answer_position(textbook, answer_length(textbook))));
    g_assert_cmpuint(count->result.count, ==, textbook->result.count);
    assert_same_moves(count->result.moves, textbook->result.moves);
    g_assert_cmpuint(all->result.count, ==, textbook->result.count);
    g_assert_cmpuint(all->result.solutions->len, ==, expected->len);
    for (guint i = 0; i < expected->len; i++)
        assert_same_moves(all->result.solutions->pdata[i], expected->pdata[i]);
    return count->result.count;
}

static void assert_board_agrees(BoardSize board, const guint *blanks, guint count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    guint64 most = 0;

    for (guint round = 0; round < 32; round++) {
        guint blank = blanks != NULL ? blanks[round % count] : round % board_cells(board);
        g_autoptr(Position) start = scrambled(board, blank, MIN(2 * round, 28 + round % 2), random);
        SearchOptions options = {.simd = round % 3 == 0 ? SIMD_PORTABLE : SIMD_WIDEST};
        guint64 solutions = assert_agrees_with_textbook(start, options);
        most = MAX(most, solutions);
    }
    g_assert_cmpuint(most, >, 1);
}

/* Each class of goal has to build its own tables, so the larger boards try only a few. */
static void test_any_goal(void)
{
    const BoardSize boards[] = {{4, 4}, {2, 5}, {6, 2}, {3, 4}, {4, 3}, {7, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++)
        assert_board_agrees(boards[i], NULL, 0);
    assert_board_agrees((BoardSize){2, 8}, (guint[]){0, 15}, 2);
    assert_board_agrees((BoardSize){3, 5}, (guint[]){14, 7}, 2);
    assert_board_agrees((BoardSize){5, 3}, (guint[]){4, 7}, 2);
    assert_board_agrees((BoardSize){5, 4}, (guint[]){0, 19}, 2);
    assert_board_agrees((BoardSize){5, 5}, (guint[]){0, 24, 12}, 3);
}

static gboolean compares_patterns(const Position *start)
{
    g_autoptr(GArray) queries = comparison_queries(start, &(SearchOptions){0}, &(SearchLimits){0});
    for (guint i = 0; i < queries->len; i++)
        if (g_array_index(queries, Query, i).strategy == &sliding_patterns)
            return TRUE;
    return FALSE;
}

static void test_compare_builds_no_larger_board(void)
{
    g_autoptr(Position) small = sliding_of_size(3, 5, NULL);
    g_autoptr(Position) large = sliding_of_size(5, 5, NULL);

    g_assert_true(pdb_cache_clear(NULL));
    g_assert_true(compares_patterns(small));
    g_assert_false(compares_patterns(large));
    answer_unref(solve_with(large, "patterns", (SearchOptions){.limits.nodes = 1}));
    g_assert_true(compares_patterns(large));
}

/* The first of Korf's 100, whose length he published. */
#define KORF_1 "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"

static void test_threads_agree(void)
{
    g_autoptr(Position) start = sliding(KORF_1, "blank-first");
    g_autoptr(Answer) one = solve_with(start, "auto", (SearchOptions){.limits.threads = 1});
    g_autoptr(Answer) many = solve_with(start, "auto", (SearchOptions){.limits.threads = 3});

    g_assert_true(one->result.optimal);
    g_assert_cmpuint(answer_length(one), ==, 57);
    g_assert_cmpuint(answer_length(many), ==, 57);
    g_assert_cmpint(memcmp(one->result.moves->data, many->result.moves->data, 57 * sizeof(Move)),
                    ==, 0);
}

static void test_limits(void)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    SearchOptions options = {.limits = {.nodes = 50000, .threads = 2}};
    g_autoptr(Answer) stopped = solve_with(start, "patterns", options);
    g_autoptr(Answer) fallen_back = solve_with(start, "auto", options);

    g_assert_cmpint(stopped->result.limit, ==, LIMIT_NODES);
    g_assert_cmpuint(stopped->result.stats.expanded, <, 70000);
    g_assert_true(answer_is_solved(fallen_back) && !fallen_back->result.optimal);
    g_assert_cmpuint(fallen_back->result.lower_bound, >, 66);
    g_assert_cmpuint(fallen_back->result.lower_bound, <=, 80);
}

/* This is long enough to be shared among threads. The textbook pass takes seconds to count 33. */
static void test_all_solutions(void)
{
    g_autoptr(Position) start = sliding("3 1 10 12/9 2 7 4/5 13 6 0/15 11 8 14", NULL);
    SearchOptions options = {.find = FIND_ALL, .limits.threads = 1};
    g_autoptr(Answer) one = solve_with(start, "auto", options);
    options.limits.threads = 3;
    g_autoptr(Answer) many = solve_with(start, "auto", options);

    g_assert_cmpuint(one->result.count, ==, 33);
    g_assert_cmpuint(many->result.count, ==, 33);
    g_assert_cmpuint(many->result.solutions->len, ==, 33);
    for (guint i = 0; i < 33; i++)
        assert_same_moves(one->result.solutions->pdata[i], many->result.solutions->pdata[i]);

    options.limits = (SearchLimits){.nodes = one->result.stats.expanded - 10000, .threads = 1};
    g_autoptr(Answer) stopped = solve_with(start, "patterns", options);
    g_assert_cmpint(stopped->result.limit, ==, LIMIT_NODES);
    g_assert_cmpuint(stopped->result.count, ==, 0);
}

/* Returns its path. */
static char *remove_cache_folder(void)
{
    char *folder = g_build_filename(g_get_user_cache_dir(), "edagari", NULL);
    g_assert_true(pdb_cache_clear(NULL));
    g_remove(folder);
    return folder;
}

static char *cached_path(void)
{
    return g_build_filename(g_get_user_cache_dir(), "edagari", "pattern-4x4-36-0", NULL);
}

static gboolean loads_as(const PatternTable *built)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(PatternTable) table = pattern_table_new(corner);
    gboolean loaded = pattern_file_load(table, search);

    /* A rejected file must leave nothing in the table that spoils the rebuild. */
    g_assert_true(loaded || pattern_table_build(table, search, 1));
    assert_same_bits(table, built);
    return loaded;
}

static void test_damaged_files(void)
{
    g_autoptr(PatternTable) built = build(corner, (SearchOptions){0});
    g_autofree char *path = cached_path(), *bytes = NULL;
    gsize size = 0;

    g_assert_false(loads_as(built));
    pattern_file_save(built);
    g_assert_true(loads_as(built));
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));

    const gsize lengths[] = {0, 10, size / 2, size - 1};
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_assert_true(g_file_set_contents(path, bytes, (gssize)lengths[i], NULL));
        g_assert_false(loads_as(built));
    }
    /* The version, the pattern, the blank, the checksum, and the first and the last entries. */
    const gsize places[] = {0, 8, 16, 24, 64, size - 1};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        bytes[places[i]] ^= 2;
        g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
        g_assert_false(loads_as(built));
        bytes[places[i]] ^= 2;
    }
    g_assert_true(pdb_cache_clear(NULL));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_unwritable_cache(void)
{
    g_autoptr(PatternTable) built = build(corner, (SearchOptions){0});
    g_autofree char *folder = remove_cache_folder();

    g_assert_true(g_file_set_contents(folder, "a file in the folder's place", -1, NULL));
    pattern_file_save(built);
    g_assert_false(loads_as(built));
    g_free(remove_cache_folder());
}

static void *solve_korf(void *monitor)
{
    g_autoptr(Position) start = sliding(KORF_1, "blank-first");
    return answer_find(start, &(Query){.strategy = position_find_strategy(start, "patterns")},
                       monitor);
}

/* The second search waits for the first one's tables, and takes over when that is stopped. */
static void test_stopped_build(void)
{
    SearchMonitor first = {0}, second = {0};
    g_autoptr(Position) start = sliding(KORF_1, "blank-first");
    g_autofree char *folder = remove_cache_folder();

    g_autoptr(Answer) cancelled = solve_korf(&(SearchMonitor){.cancelled = TRUE});
    g_assert_cmpint(cancelled->result.status, ==, SEARCH_CANCELLED);
    g_assert_false(sliding_patterns_are_ready(position_problem(start), TABLES_SMALL) ||
                   g_file_test(folder, G_FILE_TEST_EXISTS));

    GThread *stopped = g_thread_new("first", solve_korf, &first);
    WAIT_UNTIL(first.setup_phase != NULL || first.depth > 0);
    GThread *patient = g_thread_new("second", solve_korf, &second);
    WAIT_UNTIL(second.setup_phase != NULL || second.depth > 0);
    first.cancelled = TRUE;

    answer_unref(g_thread_join(stopped));
    g_autoptr(Answer) answer = g_thread_join(patient);
    g_assert_cmpuint(answer_length(answer), ==, 57);
    g_assert_true(sliding_patterns_are_ready(position_problem(start), TABLES_SMALL));
}

int main(int argc, char **argv)
{
    /* GLib's own isolation of folders is not used, because it leaks their names. */
    g_autofree char *cache = g_dir_make_tmp("edagari-test-XXXXXX", NULL);
    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patterns/entries", test_entries);
    g_test_add_func("/patterns/many-regions", test_many_regions);
    g_test_add_func("/patterns/partitions", test_partitions);
    g_test_add_func("/patterns/compare", test_compare_builds_no_larger_board);
    g_test_add_func("/patterns/damaged-files", test_damaged_files);
    g_test_add_func("/patterns/unwritable-cache", test_unwritable_cache);
    g_test_add_func("/patterns/stopped-build", test_stopped_build);
    g_test_add_func("/patterns/threads-agree", test_threads_agree);
    g_test_add_func("/patterns/limits", test_limits);
    g_test_add_func("/patterns/any-goal", test_any_goal);
    g_test_add_func("/patterns/all-solutions", test_all_solutions);
    int status = g_test_run();
    g_free(remove_cache_folder());
    g_rmdir(cache);
    return status;
}

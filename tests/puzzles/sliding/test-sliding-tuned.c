/* The 15-puzzle's pattern tables: their entries, the search on them, and their cache. */
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/patterns/estimate.h"
#include "puzzles/sliding/solver/patterns/file.h"
#include "puzzles/sliding/solver/patterns/table.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <string.h>

/* Small enough for a plain search, and its tiles can wall the blank in. */
static const Pattern corner = {0x0036, 0};
enum { CORNER_TILES = 4, CORNER_STATES = 1 << 4 * (CORNER_TILES + 1) };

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

/* A state has 4 bits for the blank's cell, and then 4 for each tile's. Only a tile's move costs. */
static void relax(GQueue *queue, guint8 *distances, guint state, guint cell)
{
    guint blank = state & 15, next = (state & ~15U) | cell, cost = 0;
    for (guint tile = 1; tile <= CORNER_TILES; tile++) {
        if ((state >> 4 * tile & 15) == cell) {
            next ^= (cell ^ blank) << 4 * tile;
            cost = 1;
        }
    }
    if (distances[state] + cost < distances[next]) {
        distances[next] = (guint8)(distances[state] + cost);
        (cost == 0 ? g_queue_push_head : g_queue_push_tail)(queue, GUINT_TO_POINTER(next));
    }
}

static guint8 *plain_distances(void)
{
    guint8 *distances = memset(g_malloc(CORNER_STATES), G_MAXUINT8, CORNER_STATES);
    GQueue queue = G_QUEUE_INIT;

    distances[0x54210] = 0;
    g_queue_push_head(&queue, GUINT_TO_POINTER(0x54210));
    while (queue.length > 0) {
        guint state = GPOINTER_TO_UINT(g_queue_pop_head(&queue)), blank = state & 15;
        for (guint cell = 0; cell < 16; cell++)
            if (ABS((int)(cell / 4 - blank / 4)) + ABS((int)(cell % 4 - blank % 4)) == 1)
                relax(&queue, distances, state, cell);
    }
    return distances;
}

static Placement placing_of(guint state)
{
    guint8 goals[CORNER_TILES];
    guint cells = 0, found = 0;
    for (guint cell = 0; cell < 16; cell++) {
        for (guint tile = 1; tile <= CORNER_TILES; tile++) {
            if ((state >> 4 * tile & 15) == cell) {
                goals[found++] = (guint8)tile;
                cells |= 1U << cell;
            }
        }
    }
    return (Placement){(CellSet)cells, permutation_of(goals, CORNER_TILES)};
}

static void test_entries(void)
{
    g_autofree guint8 *distances = plain_distances();
    g_autoptr(PatternTable) table = build(corner, (SearchOptions){.limits.threads = 3});
    g_autoptr(PatternTable) portable =
        build(corner, (SearchOptions){.limits.threads = 1, .simd = SIMD_PORTABLE});
    guint checked = 0;

    assert_same_bits(table, portable);
    for (guint state = 0; state < CORNER_STATES; state += 101) {
        if (distances[state] == G_MAXUINT8)
            continue;
        g_assert_cmpuint(pattern_distance(table, placing_of(state), state & 15), ==,
                         distances[state]);
        checked++;
    }
    g_assert_cmpuint(checked, >, 5000);
}

/* A random goal with the blank in that cell, and a start some way off. */
static Position *scrambled(guint blank, guint moves, GRand *random)
{
    g_autoptr(Position) usual = sliding_of_size(4, 4, NULL);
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

/* This is one test, since each class of goal has to build its own tables. */
static void test_any_goal(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint round = 0; round < 48; round++) {
        g_autoptr(Position) start = scrambled(round % 16, round < 32 ? round : 36, random);
        g_autoptr(Answer) tuned =
            solve_with(start, "patterns",
                       (SearchOptions){.simd = round % 3 == 0 ? SIMD_PORTABLE : SIMD_WIDEST});
        g_autoptr(Answer) textbook = solve(start, "idastar", "linear-conflict");
        g_assert_true(tuned->result.optimal);
        g_assert_cmpuint(answer_length(tuned), ==, answer_length(textbook));
    }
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

static void test_all_solutions(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Position) start = scrambled(0, 30, random);
    g_autoptr(Answer) tuned = solve_with(start, "patterns", (SearchOptions){.find = FIND_COUNT});
    g_autoptr(Answer) textbook = solve_with(start, "astar", (SearchOptions){.find = FIND_COUNT});
    g_assert_cmpuint(tuned->result.count, >, 0);
    g_assert_cmpuint(tuned->result.count, ==, textbook->result.count);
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
    return g_build_filename(g_get_user_cache_dir(), "edagari", "pattern-0036-0", NULL);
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
    g_autofree char *folder = remove_cache_folder();

    g_autoptr(Answer) cancelled = solve_korf(&(SearchMonitor){.cancelled = TRUE});
    g_assert_cmpint(cancelled->result.status, ==, SEARCH_CANCELLED);
    g_assert_false(pdb_cache_holds(TABLES_SMALL, 0) || g_file_test(folder, G_FILE_TEST_EXISTS));

    GThread *stopped = g_thread_new("first", solve_korf, &first);
    WAIT_UNTIL(first.setup_phase != NULL || first.depth > 0);
    GThread *patient = g_thread_new("second", solve_korf, &second);
    WAIT_UNTIL(second.setup_phase != NULL || second.depth > 0);
    first.cancelled = TRUE;

    answer_unref(g_thread_join(stopped));
    g_autoptr(Answer) answer = g_thread_join(patient);
    g_assert_cmpuint(answer_length(answer), ==, 57);
    g_assert_true(pdb_cache_holds(TABLES_SMALL, 0));
}

int main(int argc, char **argv)
{
    /* GLib's own isolation of folders is not used, because it leaks their names. */
    g_autofree char *cache = g_dir_make_tmp("edagari-test-XXXXXX", NULL);
    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patterns/entries", test_entries);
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

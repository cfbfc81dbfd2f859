/* Heuristics, parity and the sliding puzzle's own solvers, against the oracle. */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/solvers.h"
#include "support/fixtures.h"
#include "support/oracle.h"

#include <string.h>

typedef struct {
    const char *goal;
    guint width;
} Space;

static const Space spaces[] = {
    {"123456780", 3}, {"012345678", 3}, {"123804765", 3}, {"12345670", 4},
    {"41057263", 2},  {"123450", 3},    {"123450", 2},    {"2013", 2},
};

static Grid grid_of(const char *digits, guint width)
{
    Grid grid = {.width = width, .height = (guint)strlen(digits) / width};
    for (guint cell = 0; digits[cell] != '\0'; cell++)
        grid.tiles[cell] = (guint8)(digits[cell] - '0');
    return grid;
}

static void check_every_state(const Oracle *oracle, const Grid *goal)
{
    g_autoptr(Position) solved = sliding_position_new(goal, goal);
    for (guint i = 0; i < oracle->entries->len; i++) {
        const OracleEntry *entry = oracle->entries->pdata[i];
        Grid grid = grid_of(entry->tiles, goal->width);
        Cost weaker = 0;
        for (const Heuristic *const *heuristic = sliding_heuristics; *heuristic; heuristic++) {
            Cost estimate = (*heuristic)->estimate(sliding_rules(solved), grid.tiles);
            g_assert_cmpfloat(estimate, <=, entry->distance);
            g_assert_cmpfloat(estimate, >=, MAX(weaker, MIN(entry->distance, 1)));
            weaker = estimate;
        }
        /* The other half of all arrangements is this half with two tiles swapped. */
        g_assert_true(grid_can_reach(&grid, goal));
        grid_swap(&grid, grid_find(&grid, 1), grid_find(&grid, 2));
        g_assert_false(grid_can_reach(&grid, goal));
    }
}

static void check_some_solutions(const Oracle *oracle, const Grid *goal)
{
    static const char *const strategies[] = {"auto", "astar", "idastar", "frontier"};
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (guint round = 0; round < 40; round++) {
        const OracleEntry *entry =
            oracle->entries->pdata[g_rand_int_range(random, 0, (gint32)oracle->entries->len)];
        Grid grid = grid_of(entry->tiles, goal->width);
        g_autoptr(Position) start = sliding_position_new(&grid, goal);
        g_autoptr(Answer) answer = solve(start, strategies[round % 4], "linear-conflict");
        g_assert_true(answer->result.optimal);
        g_assert_cmpuint(answer_length(answer), ==, entry->distance);
    }
}

static void test_space(const void *data)
{
    const Space *space = data;
    g_autoptr(Oracle) oracle = oracle_new(space->goal, space->width);
    Grid goal = grid_of(space->goal, space->width);
    guint arrangements = 1;
    for (guint cells = grid_cells(&goal); cells > 1; cells--)
        arrangements *= cells;

    g_assert_cmpuint(oracle->entries->len, ==, arrangements / 2);
    check_every_state(oracle, &goal);
    check_some_solutions(oracle, &goal);
}

static void test_heuristic_values(void)
{
    static const struct {
        const char *position, *goal;
        Cost values[3];
    } rows[] = {
        {"102345678", "blank-first", {1, 1, 1}},
        {CLASSROOM, "blank-first", {8, 21, 21}},
        {"321456780", "blank-last", {2, 4, 8}}, /* Three reversed pairs, but two tiles step out. */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) start = sliding(rows[i].position, rows[i].goal);
        for (guint which = 0; which < 3; which++)
            g_assert_cmpfloat(
                sliding_heuristics[which]->estimate(sliding_rules(start), start->state), ==,
                rows[i].values[which]);
    }
}

/* Moves tiles by the letters alone, with none of the product's rules. */
static void assert_leads_to(const Answer *answer, Grid grid, const Grid *goal)
{
    int width = (int)grid.width;
    int x = (int)grid_find(&grid, BLANK) % width, y = (int)grid_find(&grid, BLANK) / width;
    g_assert_true(answer_is_solved(answer));
    for (guint step = 0; step < answer_length(answer); step++) {
        char letter = "UDLR"[answer_move(answer, step)];
        int gap = y * width + x;
        x += (letter == 'R') - (letter == 'L');
        y += (letter == 'D') - (letter == 'U');
        g_assert_true(x >= 0 && x < width && y >= 0 && y < (int)grid.height);
        grid_swap(&grid, gap, y * width + x);
    }
    g_assert_true(grid_equal(&grid, goal));
}

static void test_constructive_on_every_size(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint width = GRID_MIN_SIDE; width <= GRID_MAX_SIDE; width++) {
        for (guint height = GRID_MIN_SIDE; height <= GRID_MAX_SIDE; height++) {
            GoalKind kind = (width + height) % (GOAL_CUSTOM + 1);
            Grid goal = grid_standard(kind, width, height);
            if (kind == GOAL_CUSTOM)
                goal = grid_shuffled(&goal, random);
            Grid grid = grid_shuffled(&goal, random);
            g_autoptr(Position) start = sliding_position_new(&grid, &goal);
            /* To save time, the shortening of the larger boards is cut off. */
            Query query = query_for(start, "constructive", NULL);
            query.options.limits.nodes = width * height > 24 ? 200 * width * height : 0;
            g_autoptr(Answer) answer = answer_find(start, &query, NULL);
            assert_leads_to(answer, grid, &goal);
            g_assert_cmpint(answer->result.optimal, ==,
                            answer_length(answer) == answer->result.lower_bound);
        }
    }
}

static void test_constructive_goes_row_by_row(void)
{
    g_autoptr(Position) start = sliding("867254301", NULL);
    g_autoptr(Answer) answer = solve(start, "constructive", NULL);
    guint step = 0;
    while (memcmp(answer_position(answer, step)->state, "\1\2\3", 3) != 0)
        step++;
    for (; step <= answer_length(answer); step++)
        g_assert_cmpmem(answer_position(answer, step)->state, 3, "\1\2\3", 3);
    g_assert_cmpuint(answer_length(answer), >, 31);
}

static void test_auto_answers_at_any_limit(void)
{
    static const SearchLimits limits[] = {{.nodes = 1}, {.seconds = 1e-9}, {.nodes = 1500000}};
    g_autoptr(Position) start = sliding_of_size(10, 10, "snail");
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        Query query = query_for(start, "auto", NULL);
        query.options.limits = limits[i];
        g_autoptr(Answer) answer = answer_find(start, &query, NULL);
        assert_leads_to(answer, sliding_grid(start), &sliding_rules(start)->goal);
        g_assert_false(answer->result.optimal);
        g_assert_cmpstr(answer->result.strategy->id, ==, i < 2 ? "constructive" : "beam");
    }
}

static void test_own_solvers_stop(void)
{
    static const char *const strategies[] = {"auto", "constructive"};
    g_autoptr(Position) start = sliding_of_size(10, 10, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++) {
        Query query = query_for(start, strategies[i], NULL);
        g_autoptr(Answer) answer = answer_find(start, &query, &(SearchMonitor){.cancelled = TRUE});
        g_assert_cmpint(answer->result.status, ==, SEARCH_CANCELLED);
    }
}

/* On boards beyond the oracle, the textbook search stands in for it. */
static void test_fast_idastar_matches_textbook(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 60; round++) {
        Grid goal = grid_standard(round % GOAL_CUSTOM, 2 + round % 9, 4 + round % 5);
        g_autoptr(Position) start = sliding_position_new(&goal, &goal);
        for (guint step = 0; step < 60; step++) {
            g_autoptr(Position) after = position_after(start, g_rand_int_range(random, 0, 4));
            if (after != NULL)
                position_set(&start, after);
        }
        g_autoptr(Answer) fast =
            answer_find(start, &(Query){.strategy = &sliding_fast_idastar}, NULL);
        g_autoptr(Answer) textbook = solve(start, "astar", "manhattan");
        g_assert_true(fast->result.optimal);
        g_assert_cmpuint(answer_length(fast), ==, answer_length(textbook));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(spaces); i++) {
        g_autofree char *path =
            g_strdup_printf("/sliding/space/%s-width-%u", spaces[i].goal, spaces[i].width);
        g_test_add_data_func(path, &spaces[i], test_space);
    }
    g_test_add_func("/sliding/heuristic-values", test_heuristic_values);
    g_test_add_func("/sliding/constructive-on-every-size", test_constructive_on_every_size);
    g_test_add_func("/sliding/auto-answers-at-any-limit", test_auto_answers_at_any_limit);
    g_test_add_func("/sliding/own-solvers-stop", test_own_solvers_stop);
    g_test_add_func("/sliding/fast-idastar-matches-textbook", test_fast_idastar_matches_textbook);
    g_test_add_func("/sliding/constructive-goes-row-by-row", test_constructive_goes_row_by_row);
    return g_test_run();
}

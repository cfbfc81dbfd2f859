/* The textbook strategies on seeded grids, against an oracle that shares no code with them. */
#include "puzzles/maze/rules.h"
#include "support/fixtures.h"

#include <math.h>

enum { MOST_SIDE = 40 };

typedef struct {
    int width, height;
    gboolean diagonals;
    int ground[MOST_SIDE][MOST_SIDE]; /* By y and then x, with 0 for a wall. */
    gboolean is_goal[MOST_SIDE][MOST_SIDE];
    int start_x, start_y;
} Grid;

static int ground_at(const Grid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height ? grid->ground[y][x] : 0;
}

/* Returns 0 if the step is not allowed. */
static double step_cost(const Grid *grid, int x, int y, int across, int down)
{
    if (across == 0 || down == 0)
        return across == down ? 0 : ground_at(grid, x + across, y + down);
    if (!grid->diagonals || !ground_at(grid, x + across, y) || !ground_at(grid, x, y + down))
        return 0;
    return sqrt(2) * ground_at(grid, x + across, y + down);
}

/* Bellman and Ford's method. Gives INFINITY if no goal can be reached. */
static double oracle(const Grid *grid, gboolean by_cost)
{
    double left[MOST_SIDE][MOST_SIDE];
    int cells = grid->width * grid->height;
    for (int y = 0; y < MOST_SIDE; y++)
        for (int x = 0; x < MOST_SIDE; x++)
            left[y][x] = grid->is_goal[y][x] ? 0 : INFINITY;
    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (int i = 0; i < cells * 9; i++) {
            int x = i / 9 % grid->width, y = i / 9 / grid->width;
            int across = i % 3 - 1, down = i / 3 % 3 - 1;
            double cost = step_cost(grid, x, y, across, down);
            double total = cost > 0 ? left[y + down][x + across] + (by_cost ? cost : 1) : INFINITY;
            changed |= total < left[y][x];
            left[y][x] = MIN(left[y][x], total);
        }
    }
    return left[grid->start_y][grid->start_x];
}

/* Counts the paths to a goal that cost exactly `left`, which is the least, by trying them all. */
static guint64 count_paths(const Grid *grid, int x, int y, double left)
{
    if (grid->is_goal[y][x])
        return 1;
    guint64 count = 0;
    for (int i = 0; i < 9; i++) {
        double cost = step_cost(grid, x, y, i % 3 - 1, i / 3 - 1);
        if (cost > 0 && cost < left + 1e-9)
            count += count_paths(grid, x + i % 3 - 1, y + i / 3 - 1, left - cost);
    }
    return count;
}

/* The seed's low bits choose the moves, the kind of ground and whether there are several goals. */
static Grid random_grid(guint seed, int most_side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Grid grid = {.width = g_rand_int_range(random, 2, most_side + 1), .diagonals = seed & 1};
    grid.height = g_rand_int_range(random, 2, most_side + 1);
    int goals = seed & 2 ? g_rand_int_range(random, 2, most_side) : 1;
    int lowest = (const int[]){1, 1, 3}[seed / 4 % 3];
    int highest = (const int[]){1, most_side > 5 ? 9 : 2, 3}[seed / 4 % 3];
    double walls = g_rand_double_range(random, -0.1, 0.45);

    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            if (g_rand_double(random) > walls)
                grid.ground[y][x] = g_rand_int_range(random, lowest, highest + 1);
    for (int i = 0; i <= goals; i++) {
        grid.start_x = g_rand_int_range(random, 0, grid.width);
        grid.start_y = g_rand_int_range(random, 0, grid.height);
        grid.ground[grid.start_y][grid.start_x] = g_rand_int_range(random, lowest, highest + 1);
        grid.is_goal[grid.start_y][grid.start_x] |= i < goals;
    }
    return grid;
}

static Position *position_of_grid(const Grid *grid)
{
    g_autoptr(Terrain) terrain = terrain_new(grid->width, grid->height, GROUND_WALL);
    MazeCell goals[MOST_SIDE];
    MazeSetup setup = {.terrain = terrain,
                       .directions = grid->diagonals ? 8 : 4,
                       .start = terrain_cell(terrain, grid->start_x, grid->start_y),
                       .goals = goals};
    for (int x = 0; x < grid->width; x++)
        for (int y = 0; y < grid->height; y++) {
            terrain_set(terrain, terrain_cell(terrain, x, y), (Ground)grid->ground[y][x]);
            if (grid->is_goal[y][x])
                goals[setup.goal_count++] = terrain_cell(terrain, x, y);
        }
    return maze_position_new(&setup);
}

static Position *open_grid(guint width, guint height, guint directions)
{
    g_autoptr(Terrain) terrain = terrain_new(width, height, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, width - 1, height - 1);
    return maze_position_new(&(MazeSetup){.terrain = terrain,
                                          .directions = directions,
                                          .start = terrain_cell(terrain, 0, 0),
                                          .goals = &goal,
                                          .goal_count = 1});
}

static Answer *run(const Position *start, const Strategy *strategy, SearchOptions options)
{
    return answer_find(start, &(Query){strategy, options}, NULL);
}

static void assert_finds(const Position *start, const Strategy *strategy,
                         const Heuristic *heuristic, double least)
{
    g_autoptr(Answer) answer = run(start, strategy, (SearchOptions){.heuristic = heuristic});
    g_assert_cmpint(answer->result.status, ==, isinf(least) ? SEARCH_UNSOLVABLE : SEARCH_SOLVED);
    if (isinf(least) || answer_length(answer) == 0) {
        g_assert_true(isinf(least) || least == 0);
    } else if (!strategy->weighs_costs) {
        g_assert_cmpfloat(answer_length(answer), ==, least);
        g_assert_true(!answer->result.optimal || maze_rules(start)->directions == 4);
    } else if (heuristic == NULL || heuristic->admissible) {
        g_assert_cmpfloat_with_epsilon(answer_cost(answer), least, 1e-9);
        g_assert_true(answer->result.optimal);
    } else {
        g_assert_false(answer->result.optimal);
    }
}

static void test_against_oracle(void)
{
    guint unsolvable = 0;
    for (guint seed = 0; seed < 360; seed++) {
        gboolean small = seed >= 180;
        Grid grid = random_grid(seed, small ? 4 : MOST_SIDE);
        g_autoptr(Position) start = position_of_grid(&grid);
        const Problem *problem = position_problem(start);
        double cost = oracle(&grid, TRUE), moves = oracle(&grid, FALSE);
        unsolvable += isinf(cost) != 0;

        assert_finds(start, &strategy_ucs, NULL, cost);
        assert_finds(start, &strategy_bfs, NULL, moves);
        if (strategy_applies(&strategy_frontier, problem))
            assert_finds(start, &strategy_frontier, NULL, moves);
        if (maze_rules(start)->goal_count == 1)
            assert_finds(start, &strategy_bidirectional, NULL, cost);
        if (small)
            assert_finds(start, &strategy_iddfs, NULL, moves);
        for (const Heuristic *const *heuristic = problem->heuristics; *heuristic; heuristic++) {
            gboolean overestimates = grid.diagonals && g_str_equal((*heuristic)->id, "manhattan");
            g_assert_cmpint((*heuristic)->admissible, ==, !overestimates);
            assert_finds(start, &strategy_astar, *heuristic, cost);
            if (small)
                assert_finds(start, &strategy_idastar, *heuristic, cost);
        }
    }
    g_assert_cmpuint(unsolvable, >, 10);
}

static void test_heuristics_find_the_nearest_goal(void)
{
    for (guint seed = 1; seed < 24; seed += 2) {
        Grid grid = random_grid(seed, MOST_SIDE);
        g_autoptr(Position) start = position_of_grid(&grid);
        const MazeRules *rules = maze_rules(start);
        for (int i = 0; i < grid.width * grid.height; i++) {
            int x = i % grid.width, y = i / grid.width;
            MazeCell cell = terrain_cell(rules->terrain, x, y);
            double least[] = {INFINITY, INFINITY, INFINITY, INFINITY};
            for (guint goal = 0; goal < rules->goal_count; goal++) {
                double across = fabs((double)terrain_x(rules->terrain, rules->goals[goal]) - x);
                double down = fabs((double)terrain_y(rules->terrain, rules->goals[goal]) - y);
                least[0] = fmin(least[0], across + down);
                least[1] = fmin(least[1], fmax(across, down) + (sqrt(2) - 1) * fmin(across, down));
                least[2] = fmin(least[2], hypot(across, down));
                least[3] = fmin(least[3], fmax(across, down));
            }
            g_assert_cmpint(maze_is_goal(rules, cell), ==, grid.is_goal[y][x]);
            for (guint h = 0; h < G_N_ELEMENTS(least); h++)
                g_assert_cmpfloat_with_epsilon(
                    position_problem(start)->heuristics[h]->estimate(rules, &cell), least[h], 1e-9);
        }
    }
}

static void assert_same_search(const SearchResult *a, const SearchResult *b)
{
    g_assert_cmpuint(a->stats.expanded, ==, b->stats.expanded);
    g_assert_cmpuint(a->stats.generated, ==, b->stats.generated);
    g_assert_cmpuint(a->stats.peak_stored, ==, b->stats.peak_stored);
    g_assert_cmpuint(a->moves->len, ==, b->moves->len);
    for (guint i = 0; i < a->moves->len; i++)
        g_assert_cmpuint(g_array_index(a->moves, Move, i), ==, g_array_index(b->moves, Move, i));
}

/* Neither the dense set, nor `expand`, nor the lack of a trace may change what a search does. */
static void test_fast_paths_change_nothing(void)
{
    const Strategy *strategies[] = {&strategy_astar, &strategy_ucs, &strategy_greedy,
                                    &strategy_bfs};
    for (guint seed = 0; seed < 48; seed++) {
        Grid grid = random_grid(seed, MOST_SIDE);
        g_autoptr(Position) start = position_of_grid(&grid);
        Problem plain = *position_problem(start);
        plain.expand = NULL;
        plain.space.index_size = 0;
        for (guint i = 0; i < G_N_ELEMENTS(strategies); i++) {
            SearchOptions options = {.ties = seed / 12, .weighs_h = seed % 5 == 0, .h_weight = 2};
            g_autoptr(Search) fast = search_new(&options, NULL);
            options.traced = TRUE;
            g_autoptr(Search) slow = search_new(&options, NULL);
            strategy_run(strategies[i], position_problem(start), start->state, fast);
            strategy_run(strategies[i], &plain, start->state, slow);
            assert_same_search(&fast->result, &slow->result);
        }
    }
}

static void test_sums_of_roots_tie(void)
{
    for (guint height = 7; height < 90; height += 9) {
        g_autoptr(Position) start = open_grid(90, height, 8);
        g_autoptr(Answer) answer = run(start, &strategy_astar, (SearchOptions){0});
        g_assert_cmpuint(answer->result.stats.expanded, ==, 89);
    }
}

static guint64 binomial(guint n, guint k)
{
    return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
}

static void test_counts_on_open_grids(void)
{
    for (guint height = 2; height <= 28; height += 2) {
        g_autoptr(Position) straight = open_grid(30, height, 4);
        g_autoptr(Position) diagonal = open_grid(30, height, 8);
        g_autoptr(Answer) a = run(straight, &strategy_astar, (SearchOptions){.find = FIND_COUNT});
        g_autoptr(Answer) b = run(diagonal, &strategy_astar, (SearchOptions){.find = FIND_COUNT});
        g_assert_cmpuint(a->result.count, ==, binomial(29 + height - 1, height - 1));
        g_assert_cmpuint(b->result.count, ==, binomial(29, height - 1));
    }
}

static void test_lists_against_brute_force(void)
{
    for (guint seed = 0; seed < 120; seed++) {
        Grid grid = random_grid(seed, 5);
        double least = oracle(&grid, TRUE);
        if (isinf(least))
            continue;
        g_autoptr(Position) start = position_of_grid(&grid);
        g_autoptr(Answer) answer = run(start, &strategy_ucs, (SearchOptions){.find = FIND_ALL});
        guint64 count = count_paths(&grid, grid.start_x, grid.start_y, least);
        g_assert_cmpuint(answer->result.count, ==, count);
        g_assert_cmpuint(answer_choices(answer), ==, count);
    }
}

/* With diagonals, breadth-first search counts the paths of fewest moves, whatever they cost. */
static void test_count_by_moves(void)
{
    g_autoptr(Position) start = open_grid(4, 2, 8);
    g_autoptr(Answer) answer = run(start, &strategy_bfs, (SearchOptions){.find = FIND_COUNT});
    g_assert_cmpuint(answer->result.count, ==, 4);
}

static void test_only_weighted_mazes_have_costs(void)
{
    g_autoptr(Position) straight = open_grid(3, 3, 4);
    g_autoptr(Position) diagonal = open_grid(3, 3, 8);
    g_assert_null(position_problem(straight)->cost);
    g_assert_false(problem_has_equal_costs(position_problem(diagonal)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maze-search/oracle", test_against_oracle);
    g_test_add_func("/maze-search/nearest-goal", test_heuristics_find_the_nearest_goal);
    g_test_add_func("/maze-search/fast-paths", test_fast_paths_change_nothing);
    g_test_add_func("/maze-search/sums-tie", test_sums_of_roots_tie);
    g_test_add_func("/maze-search/count/open", test_counts_on_open_grids);
    g_test_add_func("/maze-search/count/brute-force", test_lists_against_brute_force);
    g_test_add_func("/maze-search/count/by-moves", test_count_by_moves);
    g_test_add_func("/maze-search/costs", test_only_weighted_mazes_have_costs);
    return g_test_run();
}

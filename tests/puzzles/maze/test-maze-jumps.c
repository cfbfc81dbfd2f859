/* Jump point search and `auto`, against Dijkstra's algorithm on a plain array. */
#include "puzzles/maze/rules.h"
#include "puzzles/maze/solver/solvers.h"
#include "study/recording/commentary.h"

#include <math.h>

static gboolean is_open(const Terrain *terrain, int x, int y)
{
    return x >= 0 && y >= 0 && x < (int)terrain->width && y < (int)terrain->height &&
           terrain->cells[terrain_cell(terrain, (guint)x, (guint)y)] != GROUND_WALL;
}

typedef struct {
    Cost cost;
    MazeCell cell;
} Open;

static Open take_cheapest(GArray *open)
{
    guint best = 0;
    for (guint i = 1; i < open->len; i++)
        if (g_array_index(open, Open, i).cost < g_array_index(open, Open, best).cost)
            best = i;
    Open taken = g_array_index(open, Open, best);
    g_array_remove_index_fast(open, best);
    return taken;
}

/* Returns INFINITY if there is no path. */
static Cost oracle(const Position *position)
{
    MazeSetup setup = maze_setup_of(position);
    const Terrain *terrain = setup.terrain;
    g_autofree Cost *least = g_new(Cost, terrain_end(terrain));
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Open));
    for (MazeCell cell = 0; cell < terrain_end(terrain); cell++)
        least[cell] = cell == setup.start ? 0 : INFINITY;

    for (g_array_append_val(open, ((Open){0, setup.start})); open->len > 0;) {
        Open here = take_cheapest(open);
        int x = (int)terrain_x(terrain, here.cell), y = (int)terrain_y(terrain, here.cell);
        for (int i = 0; i < 9; i++) {
            int dx = i % 3 - 1, dy = i / 3 - 1;
            if ((dx * dy != 0 && setup.directions == 4) || !is_open(terrain, x + dx, y + dy) ||
                !is_open(terrain, x + dx, y) || !is_open(terrain, x, y + dy))
                continue;
            MazeCell next = terrain_cell(terrain, (guint)(x + dx), (guint)(y + dy));
            Cost cost = here.cost + terrain->cells[next] * hypot(dx, dy);
            if (cost < least[next] - 1e-9) {
                least[next] = cost;
                g_array_append_val(open, ((Open){cost, next}));
            }
        }
    }
    Cost cheapest = INFINITY;
    for (guint i = 0; i < setup.goal_count; i++)
        cheapest = MIN(cheapest, least[setup.goals[i]]);
    return cheapest;
}

static guint below(GRand *random, guint end)
{
    return (guint)g_rand_int_range(random, 0, (gint32)end);
}

static MazeCell any_cell(GRand *random, const Terrain *terrain)
{
    guint x = below(random, terrain->width);
    return terrain_cell(terrain, x, below(random, terrain->height));
}

static Position *random_maze(guint seed, guint width, guint height, gboolean has_swamps)
{
    static const guint wall_percents[] = {0, 1, 3, 10, 20, 30, 45};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Ground ground = seed % 3 == 0 ? (Ground)(2 + below(random, 8)) : GROUND_PLAIN;
    g_autoptr(Terrain) terrain = terrain_new(width, height, ground);
    guint walls = width * height * wall_percents[seed % G_N_ELEMENTS(wall_percents)] / 100;
    for (guint i = 0; i < walls; i++)
        terrain_set(terrain, any_cell(random, terrain), GROUND_WALL);
    for (guint i = 0; has_swamps && i < width * height / 3; i++)
        terrain_set(terrain, any_cell(random, terrain), (Ground)(1 + i % COSTLIEST_GROUND));

    MazeCell goals[20];
    MazeSetup setup = {terrain, seed % 2 == 0 ? 8 : 4, any_cell(random, terrain), goals,
                       .goal_count = 0};
    terrain_set(terrain, setup.start, ground);
    for (guint left = seed % 5 == 0 ? 1 + below(random, G_N_ELEMENTS(goals)) : 1; left > 0;
         left--) {
        MazeCell goal = any_cell(random, terrain);
        guint same = 0;
        while (same < setup.goal_count && goals[same] != goal)
            same++;
        terrain_set(terrain, goal, ground);
        goals[same] = goal;
        setup.goal_count += same == setup.goal_count;
    }
    return maze_position_new(&setup);
}

static Position *small_maze(guint seed)
{
    return random_maze(seed, 2 + seed / 2 % 17, 2 + seed / 34 % 13, FALSE);
}

/* Making an answer replays its moves, and asserts that they are legal and end on a goal. */
static void assert_cheapest(const Position *start, const Query *query, Cost cheapest)
{
    g_autoptr(Answer) answer = answer_find(start, query, NULL);
    g_assert_cmpint(answer->result.status, ==, isinf(cheapest) ? SEARCH_UNSOLVABLE : SEARCH_SOLVED);
    if (isinf(cheapest))
        return;
    g_assert_true(answer->result.optimal);
    g_assert_cmpfloat_with_epsilon(answer_cost(answer), cheapest, 1e-7);
}

/* Returns whether there is a path. */
static gboolean check_both(const Position *start, guint seed)
{
    Cost cheapest = oracle(start);
    Ties ties = (Ties)(seed / 2 % TIES_NAME);
    const Heuristic *heuristic = position_problem(start)->heuristics[1 + seed / 8 % 3];
    assert_cheapest(start, &(Query){&maze_automatic, {0}}, cheapest);
    assert_cheapest(start, &(Query){&maze_jps, {0}}, cheapest);
    assert_cheapest(start, &(Query){&maze_jps, {.heuristic = heuristic, .ties = ties}}, cheapest);
    return !isinf(cheapest);
}

static void test_small_grids(void)
{
    guint solved = 0;
    for (guint seed = 0; seed < 6000; seed++) {
        g_autoptr(Position) start = small_maze(seed);
        solved += (guint)check_both(start, seed);
    }
    g_assert_cmpuint(solved, >, 4000);
    g_assert_cmpuint(solved, <, 5900);
}

/* With the border, a line of 62 cells fills a word. */
static void test_word_boundaries(void)
{
    static const guint sides[] = {55, 56, 57, 58, 61, 62, 63, 64, 65, 126, 127, 128, 129, 200};
    for (guint seed = 0; seed < 28 * G_N_ELEMENTS(sides); seed++) {
        guint side = sides[seed / 28], other = seed % 9 == 0 ? side : 2 + seed % 31;
        gboolean wide = seed / 14 % 2 == 0;
        g_autoptr(Position) start =
            random_maze(seed, wide ? side : other, wide ? other : side, FALSE);
        check_both(start, seed);
    }
}

/* Each search is handed the table of the last, and the grid that the first one made. */
static void test_many_queries(void)
{
    g_autoptr(Position) first = random_maze(4, 70, 40, FALSE);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 200; i++) {
        MazeSetup setup = maze_setup_of(first);
        MazeCell goal = any_cell(random, setup.terrain);
        setup = (MazeSetup){setup.terrain, 4 + i % 2 * 4, any_cell(random, setup.terrain), &goal,
                            .goal_count = 1};
        if (setup.terrain->cells[goal] == GROUND_WALL ||
            setup.terrain->cells[setup.start] == GROUND_WALL)
            continue;
        g_autoptr(Position) start = maze_position_new(&setup);
        check_both(start, i);
    }
}

static void *check_on_thread(void *first_seed)
{
    for (guint seed = GPOINTER_TO_UINT(first_seed); seed < 300; seed += 3) {
        g_autoptr(Position) start = random_maze(seed, 20, 20, FALSE);
        check_both(start, seed);
    }
    return NULL;
}

static void test_threads(void)
{
    GThread *threads[3];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("solver", check_on_thread, GUINT_TO_POINTER(i));
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_costly_ground(void)
{
    for (guint seed = 0; seed < 200; seed++) {
        g_autoptr(Position) start = random_maze(seed, 12, 9, TRUE);
        Query query = {.strategy = &maze_automatic};
        assert_cheapest(start, &query, oracle(start));

        g_autoptr(GError) error = NULL;
        g_assert_false(query_read(&query, start, (Setting[]){{"strategy", "jps"}, {0}}, &error));
        g_assert_nonnull(strstr(error->message, "ground of different costs"));
    }
}

static void test_honesty(void)
{
    guint dearer = 0;
    for (guint seed = 0; seed < 1000; seed += 2) {
        g_autoptr(Position) start = small_maze(seed);
        Cost cheapest = oracle(start);
        Query manhattan = {&maze_jps, {.heuristic = position_find_heuristic(start, "manhattan")}};
        Query weighted = {&maze_jps, {.weighs_h = TRUE, .h_weight = 2}};
        g_autoptr(Answer) rough = answer_find(start, &manhattan, NULL);
        g_autoptr(Answer) bounded = answer_find(start, &weighted, NULL);

        g_assert_cmpint(answer_is_solved(rough), ==, !isinf(cheapest));
        g_assert_cmpint(answer_is_solved(bounded), ==, !isinf(cheapest));
        if (isinf(cheapest) || cheapest == 0)
            continue;
        g_assert_false(rough->result.optimal || bounded->result.optimal);
        g_assert_cmpfloat(answer_cost(bounded), <=, 2 * cheapest + 1e-7);
        dearer += answer_cost(rough) > cheapest + 1e-7;

        Query shown = query_with_steps(start, &(Query){.strategy = &maze_automatic});
        g_assert_true(shown.strategy == &strategy_astar);
        assert_cheapest(start, &shown, cheapest);
    }
    g_assert_cmpuint(dearer, >, 0);
}

static void test_counting(void)
{
    for (guint seed = 0; seed < 100; seed++) {
        g_autoptr(Position) start = small_maze(seed);
        g_autoptr(Answer) plain =
            answer_find(start, &(Query){&strategy_ucs, {.find = FIND_COUNT}}, NULL);
        g_autoptr(Answer) answer = answer_find(
            start, &(Query){seed % 4 < 2 ? &maze_jps : &maze_automatic, {.find = FIND_COUNT}},
            NULL);
        g_assert_cmpuint(answer->result.count, ==, plain->result.count);
    }
}

static void test_limits(void)
{
    g_autoptr(Position) start = random_maze(4, 200, 200, FALSE);
    const Strategy *const strategies[] = {&maze_automatic, &maze_jps};
    for (guint i = 0; i < G_N_ELEMENTS(strategies); i++) {
        SearchMonitor monitor = {.cancelled = TRUE};
        g_autoptr(Answer) stopped = answer_find(start, &(Query){strategies[i], {0}}, &monitor);
        g_autoptr(Answer) few =
            answer_find(start, &(Query){strategies[i], {.limits = {.nodes = 3}}}, NULL);
        g_autoptr(Answer) small =
            answer_find(start, &(Query){strategies[i], {.limits = {.bytes = 2000}}}, NULL);
        g_assert_cmpint(stopped->result.status, ==, SEARCH_CANCELLED);
        g_assert_cmpint(few->result.limit, ==, LIMIT_NODES);
        g_assert_cmpint(small->result.limit, ==, LIMIT_MEMORY);
    }
    check_both(start, 0);
}

/* A node's trail of single steps must lead to its state, and cost its g. */
static void check_node(const Recording *recording, TreeIndex node)
{
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Move));
    Position *position = position_ref(recording->start);
    Cost g = 0;
    recording_trail(recording, node, trail);
    for (guint i = 0; i < trail->len; i++) {
        g_autoptr(Position) before = position;
        g += problem_cost(position_problem(before), before->state, g_array_index(trail, Move, i));
        position = position_after(before, g_array_index(trail, Move, i));
        g_assert_nonnull(position);
    }
    g_assert_cmpuint(maze_cell_in(position->state), ==,
                     maze_cell_in(trace_state(recording->trace, node)));
    g_assert_cmpfloat_with_epsilon(trace_node(recording->trace, node)->g, g, 1e-7);
    position_unref(position);
}

static Recording *record(const Position *start)
{
    Query query = recording_query(start, &(Query){&maze_jps, {0}}, NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    return recording_make(start, &query, search);
}

static void test_tracing(void)
{
    for (guint seed = 0; seed < 500; seed++) {
        g_autoptr(Position) start = small_maze(seed);
        g_autoptr(Answer) answer = answer_find(start, &(Query){&maze_jps, {0}}, NULL);
        g_autoptr(Recording) recording = record(start);
        const SearchResult *traced = &recording->result, *plain = &answer->result;
        if (answer->reason != NULL)
            continue;

        g_assert_cmpint(traced->status, ==, plain->status);
        g_assert_cmpuint(traced->stats.expanded, ==, plain->stats.expanded);
        g_assert_cmpuint(traced->moves->len, ==, plain->moves->len);
        for (guint i = 0; i < plain->moves->len; i++)
            g_assert_cmpuint(g_array_index(traced->moves, Move, i), ==, answer_move(answer, i));
        g_assert_cmpuint(recording->trace->nodes->len, ==, recording->recorded_nodes);
        for (TreeIndex node = 0; node < recording->trace->nodes->len; node++)
            check_node(recording, node);
        for (guint made = 0; answer_is_solved(answer) && made <= answer_length(answer); made++) {
            TreeIndex node =
                recording_solution_node(recording, made, answer_position(answer, made));
            g_assert_cmpuint(node, !=, NO_TREE_NODE);
            g_assert_cmpuint(trace_node(recording->trace, node)->solved, !=, NEVER);
        }
    }
}

/* Where a trace is full, the rest of the solution is added as jumps. */
static void test_short_trace(void)
{
    for (guint seed = 0; seed < 200; seed++) {
        g_autoptr(Position) start = random_maze(seed, 20, 20, FALSE);
        g_autoptr(Answer) answer = answer_find(start, &(Query){&maze_jps, {0}}, NULL);
        if (!answer_is_solved(answer))
            continue;
        Query query = {&maze_jps, {.traced = TRUE, .limits = {.nodes = 2}}};
        g_autoptr(Search) search = search_new(&query.options, NULL);
        g_autoptr(Recording) recording = recording_make(start, &query, search);

        recording->result.trace->cut_short = TRUE;
        recording_add_solution(recording, answer);
        TreeIndex last = g_array_index(recording->path, TreeIndex, recording->path->len - 1);
        check_node(recording, last);
        g_assert_true(
            problem_is_goal(position_problem(start), trace_state(recording->trace, last)));
        g_assert_cmpfloat_with_epsilon(trace_node(recording->trace, last)->g, answer_cost(answer),
                                       1e-7);
    }
}

/*  S....
 *  ###.#
 *  ###G#  */
static void test_sentences(void)
{
    g_autoptr(Terrain) terrain = terrain_new(5, 3, GROUND_WALL);
    for (guint i = 0; i < 5; i++) {
        terrain_set(terrain, terrain_cell(terrain, i, 0), GROUND_PLAIN);
        terrain_set(terrain, terrain_cell(terrain, 3, i % 3), GROUND_PLAIN);
    }
    MazeCell goal = terrain_cell(terrain, 3, 2);
    g_autoptr(Position) start = maze_position_new(
        &(MazeSetup){terrain, 8, terrain_cell(terrain, 0, 0), &goal, .goal_count = 1});
    g_autoptr(Recording) recording = record(start);
    const char *const patterns[] = {
        "The search begins *",
        "Visit 1 *. It scans right.",
        "Jump 3 cells right to (3,0): * Its neighbour (3,1) is forced by a wall.",
        "Visit 2 *. It scans right, down. Forced by a wall: down. Pruned: left.",
        "Jump 2 cells down to (3,2): * The jump stops at the goal.",
        "Visit 3 is the goal*",
    };
    g_assert_cmpuint(trace_length(recording->trace), ==, G_N_ELEMENTS(patterns));
    for (guint i = 0; i < G_N_ELEMENTS(patterns); i++) {
        g_autofree char *sentence = commentary_step(recording, i + 1);
        g_test_message("%s", sentence);
        g_assert_true(g_pattern_match_simple(patterns[i], sentence));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maze/jumps/small-grids", test_small_grids);
    g_test_add_func("/maze/jumps/word-boundaries", test_word_boundaries);
    g_test_add_func("/maze/jumps/many-queries", test_many_queries);
    g_test_add_func("/maze/jumps/threads", test_threads);
    g_test_add_func("/maze/jumps/costly-ground", test_costly_ground);
    g_test_add_func("/maze/jumps/honesty", test_honesty);
    g_test_add_func("/maze/jumps/counting", test_counting);
    g_test_add_func("/maze/jumps/limits", test_limits);
    g_test_add_func("/maze/jumps/tracing", test_tracing);
    g_test_add_func("/maze/jumps/short-trace", test_short_trace);
    g_test_add_func("/maze/jumps/sentences", test_sentences);
    return g_test_run();
}

/* Exports and wording for a puzzle on a grid. The answer key is checked against a search that
 * follows only what the worksheet says. */
#include "export/homework/worked-search.h"
#include "export/listing.h"
#include "model/run/comparer.h"
#include "paint/marks.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/state-graph/state-graph.h"
#include "support/exports.h"

#include <math.h>

#define SMALL_MAZE "#...#/..#../S.6.G/.#..."
#define TOLERANCE 1e-9

enum { WIDTH = 5, HEIGHT = 4, CELLS = WIDTH * HEIGHT, MAZES = 25 };

typedef struct {
    int ground[CELLS]; /* 0 is a wall. The start is the first cell, and the goal the last. */
    int directions;
    const char *strategy, *heuristic;
    gboolean by_name; /* For both the children and the ties. */

    double g[CELLS];
    int age[CELLS]; /* 0 until the cell is reached. */
    gboolean is_open[CELLS];
    int reached;
} Oracle;

/* The settings are for both the maze and the search. */
static ExportSource *maze_source(const char *text, const char *settings, const char *strategy)
{
    g_autoptr(Position) start = position_of(puzzle_find("maze"), text, settings, NULL);
    Query query = query_of(start, strategy, settings);
    return export_source_new(start, &query);
}

static char *draw_maze(guint32 seed, int *ground)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    for (int cell = 0; cell < CELLS; cell++) {
        const char *choices = cell == 0 ? "S" : cell == CELLS - 1 ? "G" : "##.......23";
        char c = choices[g_rand_int_range(random, 0, (int)strlen(choices))];
        ground[cell] = c == '#' ? 0 : g_ascii_isdigit(c) ? c - '0' : 1;
        g_string_append_printf(text, "%s%c", cell > 0 && cell % WIDTH == 0 ? "/" : "", c);
    }
    return g_string_free(text, FALSE);
}

static double estimate(const Oracle *oracle, int cell)
{
    int across = WIDTH - 1 - cell % WIDTH, down = HEIGHT - 1 - cell / WIDTH;
    if (g_str_equal(oracle->heuristic, "manhattan"))
        return across + down;
    if (g_str_equal(oracle->heuristic, "octile"))
        return MAX(across, down) + (sqrt(2) - 1) * MIN(across, down);
    return g_str_equal(oracle->heuristic, "euclidean") ? hypot(across, down) : MAX(across, down);
}

static gboolean runs(const Oracle *oracle, const char *strategy)
{
    return g_str_equal(oracle->strategy, strategy);
}

static double priority(const Oracle *oracle, int cell)
{
    if (runs(oracle, "greedy"))
        return estimate(oracle, cell);
    return oracle->g[cell] + (runs(oracle, "astar") ? estimate(oracle, cell) : 0);
}

static gboolean comes_before(const Oracle *oracle, int a, int b)
{
    if (fabs(priority(oracle, a) - priority(oracle, b)) > TOLERANCE)
        return priority(oracle, a) < priority(oracle, b);
    if (oracle->by_name)
        return a % WIDTH != b % WIDTH ? a % WIDTH < b % WIDTH : a < b;
    if (runs(oracle, "astar") && fabs(oracle->g[a] - oracle->g[b]) > TOLERANCE)
        return oracle->g[a] > oracle->g[b];
    return oracle->age[a] < oracle->age[b];
}

/* Returns −1 if the queue is empty. */
static int take_front(Oracle *oracle)
{
    int front = -1;
    for (int cell = 0; cell < CELLS; cell++)
        if (oracle->is_open[cell] && (front < 0 || comes_before(oracle, cell, front)))
            front = cell;
    if (front >= 0)
        oracle->is_open[front] = FALSE;
    return front;
}

static gboolean is_free(const Oracle *oracle, int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && oracle->ground[y * WIDTH + x] > 0;
}

static void expand(Oracle *oracle, int cell)
{
    static const int usual[8][2] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                    {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    static const int named[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                    {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    int x = cell % WIDTH, y = cell / WIDTH;

    for (int i = 0; i < 8; i++) {
        const int *step = oracle->by_name ? named[i] : usual[i];
        int dx = step[0], dy = step[1], child = cell + dy * WIDTH + dx;
        if ((dx != 0 && dy != 0 && oracle->directions == 4) || !is_free(oracle, x + dx, y + dy) ||
            !is_free(oracle, x + dx, y) || !is_free(oracle, x, y + dy))
            continue;
        double g = oracle->g[cell] + oracle->ground[child] * hypot(dx, dy);
        if (oracle->age[child] == 0)
            oracle->age[child] = ++oracle->reached;
        else if (runs(oracle, "greedy") || g > oracle->g[child] - TOLERANCE)
            continue;
        oracle->g[child] = g;
        oracle->is_open[child] = TRUE;
    }
}

static void assert_node(const Oracle *oracle, const WorkedNode *node, int cell)
{
    g_autofree char *name = g_strdup_printf("%d,%d", cell % WIDTH, cell / WIDTH);
    g_assert_cmpstr(node->name, ==, name);
    g_assert_cmpfloat_with_epsilon(runs(oracle, "greedy") ? node->h : node->f,
                                   priority(oracle, cell), TOLERANCE);
}

static void assert_queue(Oracle oracle, const GArray *open)
{
    for (guint i = 0; i < open->len; i++)
        assert_node(&oracle, &g_array_index(open, WorkedNode, i), take_front(&oracle));
    g_assert_cmpint(take_front(&oracle), ==, -1);
}

static void check_key(guint32 seed, Oracle oracle)
{
    g_autofree char *text = draw_maze(seed, oracle.ground);
    g_autofree char *settings =
        g_strdup_printf("moves=%d heuristic=%s%s", oracle.directions, oracle.heuristic,
                        oracle.by_name ? " order=name ties=name" : "");
    g_autoptr(ExportSource) source = maze_source(text, settings, oracle.strategy);
    g_autoptr(GArray) tasks = homework_tasks(source, NULL);
    g_autoptr(WorkedSearch) key =
        worked_search_new(source->start, &g_array_index(tasks, Task, 0), NULL);
    int cell = 0;

    g_assert_true(key->is_whole);
    oracle.age[0] = oracle.reached = oracle.is_open[0] = 1;
    for (guint i = 0; i < key->steps->len; i++) {
        cell = take_front(&oracle);
        assert_node(&oracle, &worked_step(key, i)->node, cell);
        g_assert_cmpint(worked_step(key, i)->is_goal, ==, cell == CELLS - 1);
        if (cell == CELLS - 1)
            break;
        expand(&oracle, cell);
        assert_queue(oracle, worked_step(key, i)->open);
    }
    g_autoptr(Answer) answer = worked_search_answer(key, NULL);
    g_assert_cmpint(answer_is_solved(answer), ==, cell == CELLS - 1);
    if (answer_is_solved(answer))
        g_assert_cmpfloat_with_epsilon(answer_cost(answer), oracle.g[cell], TOLERANCE);
    else
        g_assert_cmpint(take_front(&oracle), ==, -1);
}

static void test_answer_keys(void)
{
    static const char *const strategies[] = {"ucs", "greedy", "astar"};
    static const char *const heuristics[] = {"manhattan", "octile", "euclidean", "chebyshev"};

    for (guint32 seed = 0; seed < MAZES; seed++)
        for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++)
            for (gsize j = 0; j < G_N_ELEMENTS(heuristics); j++)
                for (int variant = 0; variant < 4; variant++)
                    check_key(seed, (Oracle){.directions = variant % 2 == 0 ? 4 : 8,
                                             .strategy = strategies[i],
                                             .heuristic = heuristics[j],
                                             .by_name = variant >= 2});
}

/* The words of the first page, with each break of a line as a space. */
static char *words_of(const char *text, const char *settings, const char *strategy,
                      const ExportView *view)
{
    g_autoptr(ExportSource) source = maze_source(text, settings, strategy);
    g_autoptr(Export) export = export_of(source, view);
    assert_reads_well(export);
    g_autofree char *words = words_of_page(export, 0);
    g_autoptr(GRegex) gaps = g_regex_new("[| ]+", 0, 0, NULL);
    return g_regex_replace_literal(gaps, words, -1, 0, " ", 0, NULL);
}

static void test_worksheet_states_the_problem(void)
{
    g_autofree char *plain = words_of(SMALL_MAZE, "", "astar", &export_worksheet);
    assert_contains(plain, "starts at (0,2), and the goal is (4,2)");
    assert_contains(plain, "U R D L ");
    assert_contains(plain, "the number in the cell that it enters");
    assert_contains(plain, "h is “Manhattan distance”");
    assert_contains(plain, " 0 1 2 3 4 ");
    g_assert_null(strstr(plain, "edge"));
    g_assert_null(strstr(plain, "decimals"));

    g_autofree char *diagonal = words_of("S..G/..../G...", "moves=8", "astar", &export_worksheet);
    assert_contains(diagonal, "any of the goals (3,0), (0,2)");
    assert_contains(diagonal, "U R D L UR DR DL UL");
    assert_contains(diagonal, "two decimals");

    g_autofree char *named = words_of(SMALL_MAZE, "order=name", "bfs", &export_worksheet);
    assert_contains(named, "by x, and then by y");
}

static void test_a_worksheet_needs_legible_cells(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("maze"), NULL, "size=100x100", NULL);
    Query query = query_of(start, "astar", "");
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autoptr(GError) error = NULL;
    g_assert_null(export_make(&export_worksheet, source, FORMAT_PDF,
                              &(ExportMonitor){.monitor = &(SearchMonitor){0}}, &error));
    g_assert_error(error, EXPORT_ERROR, EXPORT_ERROR_LIMIT);

    g_autofree char *words = words_of(NULL, "", "astar", &export_worksheet);
    assert_contains(words, " 21 22 23 ");
}

static void test_costs_are_rounded_only_for_people(void)
{
    const ExportView *views[] = {&export_solution, &export_compare, &export_answers};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *words = words_of("S../..G", "moves=8", "astar", views[i]);
        assert_contains(words, "2.41");
        g_assert_null(strstr(words, "2.414"));
    }
    g_autoptr(ExportSource) source = maze_source("S../..G", "moves=8", "astar");
    g_autoptr(Export) table = export_make(&export_steps, source, FORMAT_CSV,
                                          &(ExportMonitor){.monitor = &(SearchMonitor){0}}, NULL);
    assert_contains(table->text, ",\"1,1\",1,1.414213562373,1,");

    g_autoptr(Answer) answer = answer_find(source->start, &source->query, NULL);
    g_autofree char *move = answer_describe_move(answer, 0);
    g_assert_true(g_str_has_suffix(move, "cost 1.41"));

    /* The window's Compare fills in the trials that were planned. */
    g_autoptr(GArray) trials = export_source_trials_new();
    trials_plan(trials, source->start, &source->query.options, source->budget, FALSE);
    g_assert_true(g_array_index(trials, Trial, 0).has_irrational_costs);

    g_autoptr(Position) graph = position_of(puzzle_find("graph"), "S-G:1.2345", NULL, NULL);
    g_autofree char *given = report_cost_in(graph, 1.2345);
    g_autofree char *short_enough = report_cost_in(source->start, 7.5);
    g_autofree char *rounded_up = report_cost_in(source->start, 7 * G_SQRT2);
    g_assert_cmpstr(given, ==, "1.2345");
    g_assert_cmpstr(short_enough, ==, "7.5");
    g_assert_cmpstr(rounded_up, ==, "9.90");
}

static void test_path_costs_are_grouped(void)
{
    static const struct {
        Cost cost;
        const char *text;
    } cases[] = {{0, "0"},
                 {999, "999"},
                 {999.999, "1,000.00"},
                 {10312, "10,312"},
                 {123456.5, "123,456.5"},
                 {1234567, "1,234,567"}};
    g_autoptr(Position) maze = position_of(puzzle_find("maze"), SMALL_MAZE, NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = report_path_cost(maze, cases[i].cost);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static void test_a_long_solution_is_one_picture(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *lane = g_strnfill(70, '.'), *wall = g_strnfill(69, '#');
    for (int row = 0; row < 30; row++)
        g_string_append_printf(text, row % 2 == 0 ? "%s/%s./" : "%s/.%s/", lane, wall);
    g_string_append(text, lane);
    text->str[0] = 'S';
    text->str[1] = '9';
    text->str[text->len - 1] = 'G';

    g_autoptr(ExportSource) source = maze_source(text->str, "", "astar");
    g_autoptr(Export) export = export_of(source, &export_solution);
    g_assert_cmpuint(export->pages, ==, 1);
    g_assert_cmpuint(export->overrun_limit, ==, 0);
    assert_contains(export->caption, "2,199 moves at a cost of 2,207,");
}

static guint count_pixels(const Export *export, Colour colour)
{
    ExportPage page = export_page_measure(export, 0);
    int width = (int)page.width, height = (int)page.height;
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(picture);
    guint count = 0;

    export_page_draw(cr, &page);
    cairo_destroy(cr);
    cairo_surface_flush(picture);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    for (int i = 0; i < width * height; i++)
        count += pixels[i] == (colour >> 8 | colour << 24);
    cairo_surface_destroy(picture);
    return count;
}

/* A player's trail has the second colour of the series. */
static void test_the_path_has_the_colour_of_a_solution(void)
{
    g_autoptr(ExportSource) source =
        maze_source("S.................../###################./G...................", "", "astar");
    g_autoptr(Export) export = export_of(source, &export_solution);
    g_assert_cmpuint(count_pixels(export, mark_colour(&light_palette, MARK_SOLUTION)), >,
                     count_pixels(export, light_palette.series[1]));
}

/* In a window 1024 pixels wide the status has room for three lines of about 120 narrow characters.
 * Only two are counted on, as wrapping wastes some. */
static void test_jump_sentences_fit_the_status(void)
{
    const Puzzle *maze = puzzle_find("maze");
    const Example *example = maze->examples;
    while (!g_str_equal(example->name, "Jumping Through Rooms"))
        example++;
    g_autoptr(Position) start = puzzle_load_example(maze, example);
    Query query = query_of_example(example, start);
    g_autoptr(Recording) recording = record(start, &query, NULL);

    g_assert_cmpstr(recording->result.strategy->id, ==, "jps");
    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
            g_autofree char *sentence = commentary_step(recording, cursor);
            guint width = 0;
            for (const char *c = sentence; *c != '\0'; c = g_utf8_next_char(c))
                width += g_unichar_iswide(g_utf8_get_char(c)) ? 2 : 1;
            g_test_message("Step %u is %u wide: %s", (guint)cursor, width, sentence);
            g_assert_cmpuint(width, <=, (guint64)2 * 120);
        }
    }
}

static void test_the_last_step_shows_the_whole_flood(void)
{
    enum { SIDE = 700 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *row = g_strnfill(SIDE, '.');
    for (int y = 0; y < SIDE; y++)
        g_string_append_printf(text, "%s/", row);
    g_string_append_printf(text, " start=0,0 goal=%d,%d", SIDE - 1, SIDE - 1);
    g_autoptr(ExportSource) source = maze_source(text->str, "", "bfs");
    source->step = LAST_STEP;
    g_autoptr(Export) export = export_of(source, &export_board);
    g_autofree char *words = words_of_page(export, 0);

    g_assert_true(export->recording->trace->cut_short);
    g_assert_cmpuint(export->whole_flood->expansion_count, >=, SIDE * SIDE - 1);
    g_assert_null(export->remark);
    assert_contains(words, "Solved in 1,398 moves");
    assert_contains(words, "Expanded, first to last");
    assert_reads_well(export);
}

static void test_automatic_drops_the_heuristic(void)
{
    g_autoptr(ExportSource) source = maze_source(SMALL_MAZE, "heuristic=euclidean", "auto");
    Query query = source->query;
    const Strategy *automatic = query.strategy;
    g_assert_true(query_resolve(source->start, &query).strategy == &strategy_astar);
    query_choose_strategy(&query, source->start, automatic);
    g_assert_true(query_resolve(source->start, &query).strategy == automatic);
}

static void test_names_sort_as_numbers(void)
{
    g_autoptr(ExportSource) source = maze_source("..........S./...........G", "order=name", "bfs");
    g_autoptr(Recording) recording = listing_record(source->start, &source->query, 4, NULL);
    g_autofree char *order = listing_order(recording);
    g_autofree char *sentence = commentary_step(recording, 1);
    g_assert_true(g_str_has_prefix(order, "10,0 | 9,0 | 10,1"));
    assert_contains(sentence, "the start, (10,0),");
}

static void test_states_lie_on_the_grid(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("maze"), "S.#./G.#.", NULL, NULL);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(StateGraph) graph = state_graph_make(start, (StateScope){.all_states = TRUE}, search);

    g_assert_false(graph->layered);
    g_assert_cmpuint(graph->counts[STATE_REACHABLE], ==, 4);
    g_assert_cmpuint(graph->counts[STATE_UNREACHABLE], ==, 2);
    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++) {
        g_autoptr(Position) position = state_graph_position(graph, i);
        Place place = state_graph_state(graph, i)->place;
        g_autofree char *name = position_format_state(position);
        g_autofree char *placed = g_strdup_printf("%g,%g", place.x, place.y);
        g_assert_cmpstr(placed, ==, name);
    }
}

static void test_results_claim_only_what_is_proved(void)
{
    static const struct {
        const char *text, *settings, *strategy, *says;
    } cases[] = {
        {SMALL_MAZE, "", "bfs", "finds the fewest moves"},
        {"S../..G", "moves=8", "bfs", "finds the fewest moves"},
        {"S../..G", "moves=8 heuristic=manhattan", "astar", "overestimates"},
        {"S......./......../......../.......G", "node-limit=500", "iddfs", "Very many paths"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExportSource) source =
            maze_source(cases[i].text, cases[i].settings, cases[i].strategy);
        g_autoptr(Answer) answer = answer_find(source->start, &source->query, NULL);
        g_autofree char *explanation = report_explanation(answer);
        g_assert_false(answer->result.optimal);
        assert_contains(explanation, cases[i].says);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    use_japanese(FALSE);
    g_test_add_func("/grid-exports/answer-keys", test_answer_keys);
    g_test_add_func("/grid-exports/worksheet", test_worksheet_states_the_problem);
    g_test_add_func("/grid-exports/legible-cells", test_a_worksheet_needs_legible_cells);
    g_test_add_func("/grid-exports/rounded-costs", test_costs_are_rounded_only_for_people);
    g_test_add_func("/grid-exports/long-solution", test_a_long_solution_is_one_picture);
    g_test_add_func("/grid-exports/grouped-costs", test_path_costs_are_grouped);
    g_test_add_func("/grid-exports/path-colour", test_the_path_has_the_colour_of_a_solution);
    g_test_add_func("/grid-exports/jump-sentences", test_jump_sentences_fit_the_status);
    g_test_add_func("/grid-exports/whole-flood", test_the_last_step_shows_the_whole_flood);
    g_test_add_func("/grid-exports/automatic", test_automatic_drops_the_heuristic);
    g_test_add_func("/grid-exports/name-order", test_names_sort_as_numbers);
    g_test_add_func("/grid-exports/states", test_states_lie_on_the_grid);
    g_test_add_func("/grid-exports/claims", test_results_claim_only_what_is_proved);
    return g_test_run();
}

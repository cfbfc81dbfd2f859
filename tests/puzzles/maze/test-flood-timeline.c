/* The flood as the lead-in of the Solution timeline, and as its board draws it. */
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "model/run/counters.h"
#include "paint/text-log.h"
#include "puzzles/maze/board/board.h"
#include "puzzles/maze/board/flood-painter.h"
#include "puzzles/maze/maze.h"
#include "study/recording/flooding.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <math.h>

#define FRAME (1.0 / 60)

/* From one corner to the other. A shut goal has walls round it. */
static Position *open_field(guint side, gboolean shuts_goal)
{
    g_autoptr(Terrain) terrain = terrain_new(side, side, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, side - 1, side - 1);
    if (shuts_goal) {
        terrain_set(terrain, goal - 1, GROUND_WALL);
        terrain_set(terrain, goal - terrain->stride, GROUND_WALL);
    }
    return maze_position_new(
        &(MazeSetup){terrain, 8, terrain_cell(terrain, 0, 0), &goal, .goal_count = 1});
}

/* Takes the position. */
static EdgTab *solve_on_tab(Position *taken, const char *strategy)
{
    g_autoptr(Position) start = taken;
    EdgTab *tab = edg_tab_new(&maze_puzzle);
    Query query = query_for(start, strategy, NULL);
    edg_tab_set_visible(tab, TRUE);
    edg_setup_replace(edg_tab_setup(tab), start);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    edg_tab_solve(tab);
    WAIT_UNTIL(edg_run_answer(edg_tab_run(tab)) != NULL && !jobs_are_outstanding());
    return tab;
}

static void assert_says(EdgTab *tab, const char *words)
{
    g_auto(Narration) status = narrate_status(tab);
    assert_contains(status.detail, words);
}

/* Returns the seconds of playback for which the condition held. */
static double play_while(EdgRun *run, gboolean (*holds)(EdgRun *run))
{
    guint frames = 0;
    for (; holds(run) && frames < 6000; frames++)
        edg_run_advance(run, FRAME);
    return frames * FRAME;
}

static gboolean is_playing(EdgRun *run)
{
    return edg_run_playback(run)->playing;
}

static void test_flood_then_walk(void)
{
    for (guint side = 20; side <= 200; side *= 10) {
        g_autoptr(EdgTab) tab = solve_on_tab(open_field(side, FALSE), "ucs");
        EdgRun *run = edg_tab_run(tab);

        g_assert_false(edg_run_shows_move(run));
        assert_says(tab, "Uniform-cost search · Expansion 0 of");
        g_assert_cmpfloat_with_epsilon(play_while(run, edg_run_plays_flood), 4, 0.1);
        g_assert_cmpfloat(edg_run_playback(run)->cursor, ==, 0);
        g_assert_cmpfloat(play_while(run, is_playing), <, 4.1);
        g_assert_true(position_is_goal(edg_run_shown_position(run)));
        g_assert_cmpuint(edg_run_expansions_shown(run), ==, side * side - 1);
        g_assert_cmpuint(edg_run_flood(run).now, ==, edg_run_flood(run).flood->length);
    }
}

static void test_controls(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(5, FALSE), "bfs");
    EdgRun *run = edg_tab_run(tab);

    edg_run_choose_speed(run, TIMELINE_SOLUTION, PLAYBACK_NORMAL_SPEED - 1);
    edg_run_advance(run, 0.55);
    edg_run_toggle_playback(run);
    edg_run_advance(run, 1);
    assert_says(tab, "Expansion 5 of 24");
    edg_run_step(run, -1);
    assert_says(tab, "Expansion 4 of 24");

    /* Steps cross from the flood to the walk, and back. */
    edg_run_seek_lead_in(run, 23);
    edg_run_step(run, 1);
    g_assert_false(edg_run_plays_flood(run));
    edg_run_step(run, 1);
    edg_run_advance(run, 1);
    assert_says(tab, "Move 1 of 4");
    edg_run_step(run, -1);
    edg_run_advance(run, 1);
    edg_run_step(run, -1);
    assert_says(tab, "Expansion 23 of 24");

    /* Between the two, Play goes on with the walk. */
    edg_run_step(run, 1);
    edg_run_toggle_playback(run);
    edg_run_advance(run, 0.1);
    assert_says(tab, "Move 1 of 4");

    edg_run_seek(run, G_MAXUINT);
    g_assert_false(edg_run_plays_flood(run));
    edg_run_toggle_playback(run);
    assert_says(tab, "Expansion 0 of 24");
}

static void test_no_path_floods_everything(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(12, TRUE), "auto");
    EdgRun *run = edg_tab_run(tab);

    g_assert_true(is_playing(run) && edg_run_plays_flood(run));
    g_assert_cmpfloat(play_while(run, is_playing), <, 4.1);
    FloodMoment end = edg_run_flood(run);
    g_assert_cmpuint(edg_run_expansions_shown(run), ==, 12 * 12 - 3);
    g_assert_cmpuint(flood_count_frontier(&end), ==, 0);
}

static void test_two_floods_keep_pace(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(20, FALSE), "astar");
    RunSet *runs = edg_tab_runs(tab);
    Query slower = query_for(edg_run_start(edg_tab_run(tab)), "ucs", NULL);

    run_set_add_second(runs, &slower, NULL);
    WAIT_UNTIL(!jobs_are_outstanding());
    EdgRun *first = run_set_main(runs), *second = run_set_second(runs);
    edg_run_advance(run_set_leader(runs), 0.11);
    g_assert_cmpuint(edg_run_expansions_shown(first), ==, 10);
    g_assert_cmpuint(edg_run_expansions_shown(second), ==, 10);

    edg_run_seek_lead_in(run_set_leader(runs), 100);
    g_auto(Counters) ended = counters_of_run(first, &(StepCounts){0});
    g_auto(Counters) going = counters_of_run(second, &(StepCounts){0});
    g_assert_cmpstr(ended.values[0], ==, "19");
    g_assert_cmpstr(going.values[0], ==, "100");

    edg_run_toggle_playback(run_set_leader(runs));
    play_while(run_set_leader(runs), is_playing);
    g_assert_true(position_is_goal(edg_run_shown_position(first)));
    g_assert_true(position_is_goal(edg_run_shown_position(second)));
    run_set_drop_second(runs);
    g_assert_cmpuint(edg_run_playback(first)->lead_in, ==, 19);
}

static void act_at_random(EdgTab *tab, GRand *random)
{
    static const char *const strategies[] = {"astar", "ucs", "dfs", "bidirectional"};
    RunSet *runs = edg_tab_runs(tab);
    EdgRun *leader = run_set_leader(runs);
    int roll = g_rand_int_range(random, 0, 10), amount = g_rand_int_range(random, 0, 12);
    Query query = query_for(edg_run_start(leader), strategies[amount % 4], NULL);

    query.options.limits.nodes = amount > 8 ? 5 : 0;
    if (roll == 0)
        run_set_add_second(runs, &query, NULL);
    else if (roll == 1)
        run_set_solve(runs, &query, edg_run_timeline(leader));
    else if (roll == 2 && amount < 6)
        edg_tab_set_inspecting(tab, amount == 0);
    else if (roll == 3)
        edg_run_toggle_playback(leader);
    else if (roll == 4)
        edg_run_step(leader, amount % 2 == 0 ? 1 : -1);
    else if (roll == 5)
        edg_run_seek(leader, (guint)amount);
    else if (roll == 6)
        edg_run_seek_lead_in(leader, 4 * (guint)amount);
    else
        edg_run_advance(leader, amount / 8.0);
}

static void test_two_floods_stay_in_step(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(7, FALSE), "astar");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    RunSet *runs = edg_tab_runs(tab);

    for (guint action = 0; action < 1500; action++) {
        act_at_random(tab, random);
        if (g_rand_boolean(random))
            continue;
        WAIT_UNTIL(!jobs_are_outstanding());
        if (run_set_second(runs) == NULL)
            continue;
        EdgRun *leader = run_set_leader(runs);
        const Playback *led = edg_run_playback(leader);
        const Playback *other = edg_run_playback(leader == run_set_main(runs) ? run_set_second(runs)
                                                                              : run_set_main(runs));
        g_assert_cmpuint(other->lead_in, ==, led->lead_in);
        g_assert_cmpfloat(other->lead_in_cursor, ==, led->lead_in_cursor);
        g_assert_cmpfloat(other->cursor, ==, MIN(led->cursor, other->length));
        g_assert_true(led->cursor == 0 || !playback_is_in_lead_in(led));
        g_assert_true(!led->playing || playback_is_moving(led));
    }
}

static char *describe_cell(EdgRun *run, guint x, guint y)
{
    Scene scene = scene_at_rest(edg_run_start(run), FALSE);
    scene.flood = edg_run_flood(run);
    return maze_describe_flooded_cell(&scene, terrain_cell(maze_rules(scene.to)->terrain, x, y));
}

static void test_steps_and_practice(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(4, FALSE), "astar");
    EdgRun *run = edg_tab_run(tab);
    const Terrain *terrain = maze_rules(edg_run_start(run))->terrain;

    edg_tab_set_inspecting(tab, TRUE);
    WAIT_UNTIL(edg_run_recording(run) != NULL);
    edg_run_go_to(run, 3);
    g_assert_cmpuint(edg_run_flood(run).current, ==, terrain_cell(terrain, 0, 0));
    g_assert_cmpuint(edg_run_flood(run).child, ==, terrain_cell(terrain, 1, 0));
    g_autofree char *start = describe_cell(run, 0, 0), *child = describe_cell(run, 1, 0);
    g_assert_cmpstr(start, ==, "Expanded, visit 1, g 0, h 4.2, f 4.2");
    g_assert_cmpstr(child, ==, "Frontier, g 1, h 3.8, f 4.8");
    g_assert_null(describe_cell(run, 1, 1));

    edg_tab_practise(tab);
    g_autofree char *asked = describe_cell(run, 1, 0);
    g_assert_cmpstr(asked, ==, "Frontier, g 1, h 3.8");
}

static void test_flood_outlasts_the_trace(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(350, FALSE), "ucs");
    EdgRun *run = edg_tab_run(tab);

    edg_tab_set_inspecting(tab, TRUE);
    WAIT_UNTIL(edg_run_recording(run) != NULL);
    g_assert_true(edg_run_recording(run)->trace->cut_short);
    assert_says(tab, "Ctrl+T shows the whole flood");
    edg_run_set_timeline(run, TIMELINE_SOLUTION);
    g_assert_cmpuint(edg_run_expansions_shown(run), ==, 350 * 350 - 1);
    edg_run_seek(run, G_MAXUINT);
    edg_run_toggle_playback(run);
    g_assert_cmpuint(edg_run_expansions_shown(run), ==, 0);
}

static void test_an_endless_search_floods_meanwhile(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(30, FALSE), "astar");
    EdgRun *run = edg_tab_run(tab);
    Query endless = query_for(edg_run_start(run), "iddfs", NULL);

    edg_run_solve(run, &endless);
    WAIT_UNTIL(edg_run_plays_flood(run));
    g_assert_true(edg_run_is_searching(run) && is_playing(run));
    edg_run_advance(run, 1);
    assert_says(tab, "only the first part of the search is shown");
    g_assert_cmpuint(edg_run_flood(run).round, >, 0);

    edg_run_stop(run);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_true(edg_run_plays_flood(run));
    assert_says(tab, "Iterative deepening · Round");
}

static void test_own_solver_says_how_to_see_a_flood(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(20, FALSE), "auto");
    EdgRun *run = edg_tab_run(tab);
    Query query = query_for(edg_run_start(run), "auto", NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Answer) answer = answer_search(edg_run_start(run), &query, search);

    edg_run_load(run, &query, answer);
    assert_says(tab, "Choose “A* search” to see the explored area");
}

static void stop_recording(EdgRun *run, EdgTab *tab)
{
    if (edg_run_answer(run) != NULL && edg_run_awaits_flood(run))
        edg_tab_stop(tab);
}

static void test_stop_ends_the_recording(void)
{
    g_autoptr(EdgTab) tab = solve_on_tab(open_field(20, FALSE), "ucs");
    EdgRun *run = edg_tab_run(tab);
    Query query = query_for(edg_run_start(run), "bfs", NULL);

    g_signal_connect(run, "changed", G_CALLBACK(stop_recording), tab);
    edg_run_solve(run, &query);
    WAIT_UNTIL(edg_run_answer(run) != NULL && !jobs_are_outstanding());
    g_signal_handlers_disconnect_by_func(run, stop_recording, tab);
    g_assert_null(edg_run_flood(run).flood);
    play_while(run, is_playing);
    g_assert_true(position_is_goal(edg_run_shown_position(run)));
}

/* Takes the position, and gives a scene of its whole breadth-first flood to `check`. */
static void check_flooded(Position *taken, void (*check)(Scene *scene))
{
    g_autoptr(Position) start = taken;
    Query query = query_of(start, "bfs", NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Flood) flood = flood_record(start, &query, search);
    Scene scene = scene_at_rest(start, FALSE);
    scene.flood = flood_at_end(flood);
    check(&scene);
}

/* The point is in cells. */
static Colour colour_at(const Scene *scene, Layer last, double x, double y)
{
    MazeLayout layout = maze_layout(scene);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(image);

    cairo_translate(cr, -floor(layout.origin.x + x * layout.pitch),
                    -floor(layout.origin.y + y * layout.pitch));
    for (Layer layer = LAYER_STILL; layer <= last; layer++)
        maze_draw(cr, scene, layer);
    cairo_destroy(cr);
    Colour colour = *(const guint32 *)(void *)cairo_image_surface_get_data(image) << 8;
    cairo_surface_destroy(image);
    return colour;
}

static int green_over_red(Colour colour)
{
    return (int)(colour >> 16 & 0xff) - (int)(colour >> 24);
}

static void assert_swamp_is_brown(Scene *scene)
{
    g_assert_cmpint(green_over_red(colour_at(scene, LAYER_STILL, 1.2, 0.2)), <, 0);
    g_assert_cmpint(green_over_red(colour_at(scene, LAYER_STILL, 2.2, 0.2)), >, 0);
    g_assert_cmpint(green_over_red(colour_at(scene, LAYER_STILL, 2, 0.2)), <, -20);
}

static void test_swamp_shows_through(void)
{
    check_flooded(position_of(&maze_puzzle, "S9..../.....G", NULL, NULL), assert_swamp_is_brown);
}

static void assert_middle_is_green(Scene *scene)
{
    g_assert_cmpfloat(maze_layout(scene).pitch, <, 1);
    g_assert_cmpint(green_over_red(colour_at(scene, LAYER_STILL, 400, 400)), >, 35);
}

static void test_flood_shows_in_thin_corridors(void)
{
    enum { SIDE = 801 };
    g_autoptr(Terrain) terrain = terrain_new(SIDE, SIDE, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, SIDE - 1, SIDE - 1);
    for (guint y = 1; y < SIDE; y++)
        for (guint x = 1; x < SIDE; x += 2)
            terrain_set(terrain, terrain_cell(terrain, x, y), GROUND_WALL);
    check_flooded(maze_position_new(&(MazeSetup){terrain, 4, terrain_cell(terrain, 0, 0), &goal,
                                                 .goal_count = 1}),
                  assert_middle_is_green);
}

static void assert_figure_keeps_to_a_corner(Scene *scene)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    scene->solution = moves;
    g_assert_cmphex(colour_at(scene, LAYER_MOVING, 0.5, 0.5), ==,
                    colour_at(scene, LAYER_STILL, 0.5, 0.5));
    g_assert_cmphex(colour_at(scene, LAYER_MOVING, 0.19, 0.87), !=,
                    colour_at(scene, LAYER_STILL, 0.19, 0.87));
}

static void test_figure_leaves_the_numbers_clear(void)
{
    check_flooded(open_field(3, FALSE), assert_figure_keeps_to_a_corner);
}

static void test_numbers_are_legible(void)
{
    g_autoptr(Position) start = open_field(40, FALSE);
    Query query = query_of(start, "astar", "h-weight=0.5");
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Flood) flood = flood_record(start, &query, search);
    guint lists = 0;

    for (guint level = 0; level < 16; level++) {
        Scene scene = scene_at_rest(start, FALSE);
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);
        scene.flood = flood_at_end(flood);
        scene.camera.zoom = 1.5 + floor(level / 2.0) * 0.3;
        scene.least_text_size = level % 2 * 14;
        maze_draw(cr, &scene, LAYER_STILL);

        const DrawnText *texts = (const void *)log->data;
        g_assert_cmpfloat(text_log_smallest(log), >, scene.least_text_size - 0.01);
        for (guint i = 0; i < log->len; i++) {
            gboolean is_listed = g_regex_match_simple("^[ghf] ", texts[i].text, 0, 0);
            lists += g_str_equal(texts[i].text, "g 1.4");
            for (guint j = i + 1; is_listed && j < log->len && j < i + 4; j++)
                g_assert_false(texts[j].text[1] == ' ' &&
                               rects_overlap(texts[i].ink, texts[j].ink));
        }
        cairo_destroy(cr);
    }
    g_assert_cmpuint(lists, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flood-timeline/flood-then-walk", test_flood_then_walk);
    g_test_add_func("/flood-timeline/controls", test_controls);
    g_test_add_func("/flood-timeline/no-path", test_no_path_floods_everything);
    g_test_add_func("/flood-timeline/two-floods", test_two_floods_keep_pace);
    g_test_add_func("/flood-timeline/in-step", test_two_floods_stay_in_step);
    g_test_add_func("/flood-timeline/steps-and-practice", test_steps_and_practice);
    g_test_add_func("/flood-timeline/outlasts-the-trace", test_flood_outlasts_the_trace);
    g_test_add_func("/flood-timeline/endless", test_an_endless_search_floods_meanwhile);
    g_test_add_func("/flood-timeline/numbers", test_numbers_are_legible);
    g_test_add_func("/flood-timeline/stop", test_stop_ends_the_recording);
    g_test_add_func("/flood-timeline/swamp", test_swamp_shows_through);
    g_test_add_func("/flood-timeline/thin-corridors", test_flood_shows_in_thin_corridors);
    g_test_add_func("/flood-timeline/figure", test_figure_leaves_the_numbers_clear);
    g_test_add_func("/flood-timeline/own-solver", test_own_solver_says_how_to_see_a_flood);
    return g_test_run();
}

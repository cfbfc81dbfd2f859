/* With --large, it times a large graph and tree instead. Any files that follow replace them.
 * With --flood, it times the flood of a large maze. */
#include "bench/frames.h"
#include "bench/scoreboard.h"
#include "puzzles/coins/coins.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/random-graph.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/langford/langford.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/rules.h"
#include "puzzles/queens/queens.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { STARTS = 5, LARGE_WATCH_MILLISECONDS = 1000, FLOODED_SIDE = 1024 };
#define FRAME_MILLISECONDS 16.7

/* In a fresh process, which says when it has painted. */
static void time_first_frame(const char *program)
{
    double times[STARTS];
    for (guint run = 0; run < STARTS; run++) {
        gint64 started = g_get_monotonic_time();
        g_autoptr(GSubprocess) child =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--first-frame", NULL);
        char painted = 0;
        g_assert_cmpint(
            g_input_stream_read(g_subprocess_get_stdout_pipe(child), &painted, 1, NULL, NULL), ==,
            1);
        times[run] = milliseconds_since(started);
        g_assert_true(g_subprocess_wait_check(child, NULL, NULL));
    }
    score_at_most("From starting the program to its first frame", median(times, STARTS), 300, "ms");
}

static void time_playback(WindowDriver *driver, const char *what, Position *taken)
{
    g_autoptr(Position) start = taken;
    driver_choose_tab(driver, position_puzzle(start));
    edg_setup_edit(edg_tab_setup(driver->tab), start);
    edg_tab_set_inspecting(driver->tab, FALSE);
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(edg_run_shows_move(driver_run(driver)));
    let_settle();
    score_at_least(what, round(watch_frame_rate(driver)), 60, "fps");
    g_assert_true(edg_run_playback_of(driver_run(driver), TIMELINE_SOLUTION)->playing);
}

/* Both solutions outlast the measurement. */
static void time_two_boards(WindowDriver *driver)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query first = query_for(start, "astar", "manhattan");
    Query second = query_for(start, "greedy", "manhattan");

    driver_choose_tab(driver, position_puzzle(start));
    edg_setup_edit(edg_tab_setup(driver->tab), start);
    edg_setup_set_query(edg_tab_setup(driver->tab), &first);
    edg_tab_solve(driver->tab);
    run_set_add_second(edg_tab_runs(driver->tab), &second, NULL);
    WAIT_UNTIL(!edg_tab_can_stop(driver->tab));
    edg_run_choose_speed(run_set_leader(edg_tab_runs(driver->tab)), TIMELINE_SOLUTION,
                         PLAYBACK_NORMAL_SPEED);
    let_settle();
    score_at_least("Playback of two boards side by side", round(watch_frame_rate(driver)), 60,
                   "fps");
    g_assert_true(edg_run_playback(driver_run(driver))->playing);
    g_assert_true(edg_run_playback(run_set_second(edg_tab_runs(driver->tab)))->playing);
    run_set_drop_second(edg_tab_runs(driver->tab));
}

static gboolean redraw(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                       G_GNUC_UNUSED void *data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

/* On a fast machine the search runs out of memory before the measurement ends. */
static gboolean keep_searching(void *tab)
{
    if (!edg_run_is_searching(edg_tab_run(tab)))
        edg_tab_solve(tab);
    return G_SOURCE_CONTINUE;
}

/* The board asks for every frame, as it does under a drag. */
static void time_search(WindowDriver driver)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    Query query = query_for(start, "bfs", NULL);
    EdgTab *searching = driver.tab;
    GtkWidget *board = driver_find(&driver, "board");
    guint ticker = gtk_widget_add_tick_callback(board, redraw, NULL, NULL);

    edg_setup_edit(edg_tab_setup(searching), start);
    edg_setup_set_query(edg_tab_setup(searching), &query);
    guint timer = g_timeout_add(10, keep_searching, searching);
    let_settle();
    score_at_least("During a breadth-first search", round(watch_frame_rate(&driver)), 60, "fps");

    gtk_widget_remove_tick_callback(board, ticker);
    time_playback(&driver, "Playback during a search on another tab",
                  position_of(&hanoi_puzzle, NULL, "disks=8", NULL));
    g_source_remove(timer);
}

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the processor time that one turn of the main loop took. */
static double time_turn(gint64 started)
{
    double before = thread_milliseconds();
    wait_a_moment(started, G_STRLOC);
    return thread_milliseconds() - before;
}

static const Scene *drawn_scene(const WindowDriver *driver)
{
    return edg_board_view_drawn_scene(EDG_BOARD_VIEW(driver_find(driver, "board")));
}

static void score_longest_turn(const char *name, const char *doing, double longest)
{
    g_autofree char *what = g_strdup_printf("%s, %s: longest turn", name, doing);
    score_at_most(what, longest, FRAME_MILLISECONDS, "ms");
}

static void time_opening(const WindowDriver *driver, const char *name, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    EdgSetup *setup = edg_tab_setup(driver->tab);
    g_autoptr(Position) before = position_ref(edg_setup_start(setup));
    GtkWidget *board = driver_find(driver, "board");
    const Scene *drawn = NULL;
    double longest = 0;

    gint64 started = g_get_monotonic_time();
    edg_window_open_files(driver->window, &file, 1, OPEN_IN_THIS_TAB);
    while (drawn == NULL || drawn->to->instance == before->instance ||
           edg_setup_is_arranging(setup) || drawn->to != edg_setup_start(setup)) {
        longest = fmax(longest, time_turn(started));
        drawn = edg_board_view_drawn_scene(EDG_BOARD_VIEW(board));
    }
    score_longest_turn(name, "opening", longest);
}

/* `act` runs on every frame, unless it is NULL. */
static void time_frames(const WindowDriver *driver, const char *name, const char *doing,
                        GtkTickCallback act)
{
    GtkWidget *board = driver_find(driver, "board");
    GdkFrameClock *clock = gtk_widget_get_frame_clock(board);
    guint ticker = act != NULL ? gtk_widget_add_tick_callback(board, act, NULL, NULL) : 0;
    gint64 started = g_get_monotonic_time(), first = gdk_frame_clock_get_frame_counter(clock);
    const Scene *last = drawn_scene(driver);
    guint drawings = 0;
    double longest = 0;

    while (milliseconds_since(started) < LARGE_WATCH_MILLISECONDS) {
        longest = fmax(longest, time_turn(started));
        const Scene *drawn = edg_board_view_drawn_scene(EDG_BOARD_VIEW(board));
        drawings += drawn != last;
        last = drawn;
    }
    double frames = (double)(gdk_frame_clock_get_frame_counter(clock) - first);
    g_autofree char *what = g_strdup_printf("%s, %s (%u drawings)", name, doing, drawings);
    score_at_least(what, round(frames * 1000 / milliseconds_since(started)), 60, "fps");
    score_longest_turn(name, doing, longest);
    if (ticker != 0)
        gtk_widget_remove_tick_callback(board, ticker);
}

/* Goes from 0 to 1 and back in a second. */
static double swing(GdkFrameClock *clock)
{
    return fabs((double)(gdk_frame_clock_get_frame_counter(clock) % 60) - 30) / 30;
}

static gboolean set_camera(GtkWidget *board, double zoom, double share)
{
    double pan = (exp2(zoom) - 1) * share;
    ((Scene *)edg_board_view_scene(EDG_BOARD_VIEW(board)))->camera = (Camera){zoom, {pan, pan}};
    gtk_widget_queue_draw(board);
    return G_SOURCE_CONTINUE;
}

static gboolean zoom(GtkWidget *board, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    return set_camera(board, 4 * swing(clock), 0.5);
}

static gboolean pan(GtkWidget *board, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    return set_camera(board, 3, 0.5 + swing(clock) / 20);
}

static gboolean resize(GtkWidget *board, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    gtk_widget_set_margin_end(board, (int)(120 * swing(clock)));
    return G_SOURCE_CONTINUE;
}

static void time_large_playback(const WindowDriver *driver, const char *name, const char *strategy)
{
    EdgRun *run = driver_run(driver);
    Query query = query_for(edg_setup_start(edg_tab_setup(driver->tab)), strategy, NULL);

    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    edg_tab_set_inspecting(driver->tab, FALSE);
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(edg_run_shows_move(run));
    let_settle();
    time_frames(driver, name, "solution", NULL);

    edg_run_set_timeline(run, TIMELINE_SEARCH);
    WAIT_UNTIL(edg_run_recording(run) != NULL && !edg_run_is_recording(run));
    edg_run_pause(run);
    edg_run_choose_speed(run, TIMELINE_SEARCH, PLAYBACK_SPEEDS - 3);
    edg_run_seek(run, trace_length(edg_run_recording(run)->trace) / 2);
    edg_run_toggle_playback(run);
    let_settle();
    time_frames(driver, name, "search", NULL);
    g_assert_true(edg_run_playback(run)->playing);
    edg_tab_set_mode(driver->tab, MODE_SETUP);
}

/* A graph's file ends in .csv, and names its start S and its goal G. */
static void time_large_file(WindowDriver *driver, const char *name, const char *path)
{
    gboolean is_graph = g_str_has_suffix(path, ".csv");

    driver_choose_tab(driver, is_graph ? &graph_puzzle : &gametree_puzzle);
    let_settle();
    time_opening(driver, name, path);
    time_large_playback(driver, name, is_graph ? "ucs" : "alphabeta");
    time_frames(driver, name, "zoom", zoom);
    time_frames(driver, name, "pan", pan);
    set_camera(driver_find(driver, "board"), 0, 0);
    time_frames(driver, name, "resize", resize);
    gtk_widget_set_margin_end(driver_find(driver, "board"), 0);
}

static void append_tree(GString *text, GRand *random, guint depth)
{
    if (depth == 0) {
        g_string_append_printf(text, "%d", g_rand_int_range(random, -99, 100));
        return;
    }
    for (guint child = 0; child < 3; child++) {
        g_string_append_c(text, child == 0 ? '[' : ',');
        append_tree(text, random, depth - 1);
    }
    g_string_append_c(text, ']');
}

static void time_large_text(WindowDriver *driver, const char *name, const char *template,
                            const char *text)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(template, &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    time_large_file(driver, name, path);
    g_remove(path);
}

static void time_large_boards(WindowDriver *driver)
{
    g_autofree char *graph = random_graph_table(1, 2000, 20000);
    g_autoptr(GString) tree = g_string_new(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    append_tree(tree, random, 8);
    time_large_text(driver, "2,000-node graph", "edagari-XXXXXX.csv", graph);
    time_large_text(driver, "9,841-node tree", "edagari-XXXXXX.txt", tree->str);
}

static gboolean scrub(G_GNUC_UNUSED GtkWidget *board, GdkFrameClock *clock, void *run)
{
    edg_run_seek_lead_in(run, (guint)(swing(clock) * edg_run_playback(run)->lead_in));
    return G_SOURCE_CONTINUE;
}

static void time_flood_frames(const WindowDriver *driver, const char *what)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
    gint64 first = gdk_frame_clock_get_frame_counter(clock);
    double before = thread_milliseconds();
    g_autofree char *work = g_strconcat(what, ": work a frame", NULL);

    score_at_least(what, round(watch_frame_rate(driver)), 60, "fps");
    double frames = (double)(gdk_frame_clock_get_frame_counter(clock) - first);
    score_at_most(work, (thread_milliseconds() - before) / frames, FRAME_MILLISECONDS, "ms");
}

/* Uniform-cost search from corner to corner expands every cell of an open map. */
static void time_flood(WindowDriver *driver)
{
    g_autoptr(Terrain) terrain = terrain_new(FLOODED_SIDE, FLOODED_SIDE, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, FLOODED_SIDE - 1, FLOODED_SIDE - 1);
    g_autoptr(Position) start = maze_position_new(&(MazeSetup){
        terrain, MAZE_DIRECTIONS, terrain_cell(terrain, 0, 0), &goal, .goal_count = 1});
    Query query = query_for(start, "ucs", NULL);
    struct rusage usage;

    driver_choose_tab(driver, &maze_puzzle);
    EdgRun *run = driver_run(driver);
    GtkWidget *board = driver_find(driver, "board");
    edg_setup_replace(edg_tab_setup(driver->tab), start);
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    let_settle();
    gint64 started = g_get_monotonic_time();
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(edg_run_plays_flood(run));
    score_at_most("From Solve to the flood of a 1,024x1,024 map", milliseconds_since(started), 1000,
                  "ms");
    g_assert_cmpuint(edg_run_playback(run)->lead_in, ==, FLOODED_SIDE * FLOODED_SIDE - 1);
    time_flood_frames(driver, "Its flood, played");
    time_flood_frames(driver, "Its path, walked");

    guint ticker = gtk_widget_add_tick_callback(board, scrub, run, NULL);
    time_flood_frames(driver, "Its flood, scrubbed");
    set_camera(board, 6.2, 0.5);
    time_flood_frames(driver, "Its flood, scrubbed close up");
    gtk_widget_remove_tick_callback(board, ticker);
    getrusage(RUSAGE_SELF, &usage);
    score_at_most("The most memory that the process held", (double)usage.ru_maxrss * 1024 / 1e6,
                  300, "MB");
}

int main(int argc, char **argv)
{
    if (argc == 1)
        time_first_frame(argv[0]);
    gtk_init();
    driver_start_application();
    WindowDriver driver = driver_open();
    if (argc > 1 && g_str_equal(argv[1], "--first-frame")) {
        puts("painted");
        return 0;
    }
    if (argc > 1 && g_str_equal(argv[1], "--large")) {
        for (int i = 2; i < argc; i++)
            time_large_file(&driver, argv[i], argv[i]);
        if (argc == 2)
            time_large_boards(&driver);
        driver_close(&driver);
        return scoreboard_status();
    }

    if (argc > 1 && g_str_equal(argv[1], "--flood")) {
        time_flood(&driver);
        driver_close(&driver);
        return scoreboard_status();
    }

    let_settle();
    score_at_most("While idle", watch_frame_rate(&driver), 0, "fps");
    time_playback(&driver, "Playback on a 3x3 board", sliding_of_size(3, 3, NULL));
    time_playback(&driver, "Playback on a 10x10 board", sliding_of_size(10, 10, NULL));
    time_playback(&driver, "Playback of 20 missionaries",
                  position_of(&missionaries_puzzle, "20,20,1", "boat=6", NULL));
    time_playback(&driver, "Playback on a graph",
                  position_of(&graph_puzzle, "S-A-B-C-D-E-F-H-I-G S-X-A C-Y-D", NULL, NULL));
    time_playback(&driver, "Playback of 64 queens",
                  position_of(&queens_puzzle, NULL, "size=64", NULL));
    time_playback(&driver, "Playback of 32 pairs of cards",
                  position_of(&langford_puzzle, NULL, "size=32", NULL));
    time_playback(&driver, "Playback of 40 coins",
                  position_of(&coins_puzzle, NULL, "size=40", NULL));
    time_playback(&driver, "Playback of Connect Four",
                  position_of(&connect4_puzzle, NULL, NULL, NULL));
    time_two_boards(&driver);
    time_search(driver);
    driver_close(&driver);
    return scoreboard_status();
}

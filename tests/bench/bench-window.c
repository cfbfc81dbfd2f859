#include "bench/frames.h"
#include "bench/scoreboard.h"
#include "puzzles/coins/coins.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"

#include <math.h>
#include <stdio.h>

enum { STARTS = 5 };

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

int main(int argc, char **argv)
{
    if (argc == 1)
        time_first_frame(argv[0]);
    gtk_init();
    driver_start_application();
    WindowDriver driver = driver_open();
    if (argc > 1) {
        puts("painted");
        return 0;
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

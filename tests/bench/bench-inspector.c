/* The inspector on the whole breadth-first search of the classroom 8-puzzle, on a trace that
 * has met its cap, and on two searches side by side. */
#include "app/inspector/viewport.h"
#include "bench/frames.h"
#include "bench/scoreboard.h"

#include <math.h>
#include <sys/resource.h>

enum { JUMPS = 24, PAN_PIXELS_A_FRAME = 9 };

static void record_search(const WindowDriver *driver, const char *strategy, const char *settings)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_of(start, strategy, settings);
    edg_setup_edit(edg_tab_setup(driver->tab), start);
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    edg_tab_set_inspecting(driver->tab, TRUE);
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL &&
               !edg_run_is_recording(driver_run(driver)));
}

static guint steps_recorded(const WindowDriver *driver)
{
    return trace_length(edg_run_recording(driver_run(driver))->trace);
}

static void time_playback(const WindowDriver *driver, const char *view)
{
    EdgRun *run = run_set_leader(edg_tab_runs(driver->tab));
    g_autofree char *what = g_strdup_printf("%s: playback at 5,000 steps a second", view);

    edg_run_choose_speed(run, TIMELINE_SEARCH, PLAYBACK_SPEEDS - 1);
    edg_run_seek(run, steps_recorded(driver) / 10 * 9);
    edg_run_toggle_playback(run);
    let_settle();
    score_at_least(what, round(watch_frame_rate(driver)), 60, "fps");
    g_assert_true(edg_run_playback(driver_run(driver))->playing);
}

static void note_time(gint64 *moment)
{
    *moment = g_get_monotonic_time();
}

/* From the seek to the end of the frame that shows it, between the two ends of the trace. */
static void time_jumps(const WindowDriver *driver, const char *view)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
    g_autofree char *what = g_strdup_printf("%s: the slowest jump of the scrubber", view);
    guint steps = steps_recorded(driver) - 1;
    gint64 painted = 0;
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_time), &painted);
    double worst = 0;

    for (guint jump = 0; jump < JUMPS; jump++) {
        guint from_end = steps / (2 * JUMPS) * jump;
        for (gint64 rested = g_get_monotonic_time(); milliseconds_since(rested) < 100;)
            wait_a_moment(rested, G_STRLOC);
        gint64 started = g_get_monotonic_time();
        edg_run_seek(driver_run(driver), jump % 2 == 0 ? steps - from_end : from_end);
        while (painted < started)
            g_main_context_iteration(NULL, TRUE);
        worst = MAX(worst, (double)(painted - started) / 1000);
    }
    g_signal_handler_disconnect(clock, handler);
    score_at_most(what, worst, 50, "ms");
}

static gboolean pan_to_and_fro(GtkWidget *viewport, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    double way = gdk_frame_clock_get_frame_counter(clock) / 30 % 2 == 0 ? 1 : -1;
    edg_viewport_shift(EDG_VIEWPORT(viewport), (Point){way * PAN_PIXELS_A_FRAME, way});
    return G_SOURCE_CONTINUE;
}

static void time_panning(const WindowDriver *driver, const char *what)
{
    GtkWidget *viewport = driver_find(driver, "viewport");
    let_settle();
    guint ticker = gtk_widget_add_tick_callback(viewport, pan_to_and_fro, NULL, NULL);
    let_settle();
    score_at_least(what, round(watch_frame_rate(driver)), 60, "fps");
    gtk_widget_remove_tick_callback(viewport, ticker);
}

static void time_tree_panning(const WindowDriver *driver)
{
    GtkWidget *viewport = driver_find(driver, "viewport");
    edg_run_seek(driver_run(driver), steps_recorded(driver) / 2);
    time_panning(driver, "Tree: panning");
    gtk_widget_activate_action(viewport, "tree.unfold", NULL);
    gtk_widget_activate_action(viewport, "tree.unfold", NULL);
    gtk_widget_activate_action(viewport, "viewport.fit", NULL);
    time_panning(driver, "Tree: panning all of it, unfolded twice");
}

static void time_view(const WindowDriver *driver, const char *view)
{
    driver_click(driver, view);
    time_playback(driver, view);
    time_jumps(driver, view);
}

static void time_two_trees(const WindowDriver *driver)
{
    record_search(driver, "bfs", NULL);
    Query query = query_of(edg_tab_position(driver->tab), "ucs", NULL);
    run_set_add_second(edg_tab_runs(driver->tab), &query, NULL);
    EdgRun *second = run_set_second(edg_tab_runs(driver->tab));
    WAIT_UNTIL(edg_run_answer(second) != NULL && !edg_run_is_recording(second));
    driver_click(driver, "Tree");
    time_playback(driver, "Two trees side by side");
    g_assert_true(edg_run_playback(second)->playing);
}

int main(void)
{
    gtk_init();
    driver_start_application();
    WindowDriver driver = driver_open();

    record_search(&driver, "bfs", NULL);
    g_assert_false(edg_run_recording(driver_run(&driver))->trace->cut_short);
    time_view(&driver, "Tree");
    time_tree_panning(&driver);
    time_view(&driver, "Steps");
    time_view(&driver, "Layers");

    record_search(&driver, "ucs", NULL);
    driver_click(&driver, "Steps");
    time_playback(&driver, "Steps, with a priority queue");

    record_search(&driver, "iddfs", "depth=23");
    g_assert_true(edg_run_recording(driver_run(&driver))->trace->cut_short);
    driver_click(&driver, "Tree");
    time_jumps(&driver, "Tree, between rounds of a capped trace");

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    score_at_most("The most memory that the process held", (double)usage.ru_maxrss * 1024 / 1e6,
                  250, "MB");

    /* That target is for one recording, and this holds two. */
    time_two_trees(&driver);
    driver_close(&driver);
    return scoreboard_status();
}

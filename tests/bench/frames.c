#include "bench/frames.h"

#include "bench/scoreboard.h"

#define WATCH_MILLISECONDS 4000

static void count(guint *frames)
{
    ++*frames;
}

static gboolean end_watch(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

void let_settle(void)
{
    gint64 started = g_get_monotonic_time();
    WAIT_UNTIL(milliseconds_since(started) > 500);
}

double watch_frame_rate(const WindowDriver *driver)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
    guint frames = 0;
    gulong handler = g_signal_connect_swapped(clock, "paint", G_CALLBACK(count), &frames);
    gint64 started = g_get_monotonic_time();

    g_timeout_add(WATCH_MILLISECONDS, end_watch, loop);
    g_main_loop_run(loop);
    g_signal_handler_disconnect(clock, handler);
    return frames * 1000 / milliseconds_since(started);
}

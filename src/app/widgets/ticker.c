#include "app/widgets/ticker.h"

/* After a stall, an animation continues from where it was instead of jumping. */
#define LONGEST_FRAME_SECONDS 0.1

static gboolean frame_began(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Ticker *ticker = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds =
        CLAMP((double)(now - ticker->last_frame) / G_USEC_PER_SEC, 0, LONGEST_FRAME_SECONDS);

    ticker->last_frame = now;
    if (gtk_widget_get_mapped(widget) && ticker->tick(widget, seconds))
        return G_SOURCE_CONTINUE;
    ticker->id = 0;
    return G_SOURCE_REMOVE;
}

void ticker_start(Ticker *ticker)
{
    if (ticker->id != 0 || !gtk_widget_get_mapped(ticker->widget))
        return;
    ticker->last_frame = g_get_monotonic_time();
    ticker->id = gtk_widget_add_tick_callback(ticker->widget, frame_began, ticker, NULL);
}

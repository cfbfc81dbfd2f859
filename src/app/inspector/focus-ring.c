#include "app/inspector/focus-ring.h"

#include "app/a11y/announcer.h"
#include "board/interaction.h"
#include "board/pieces.h"
#include "board/speech.h"

#include <math.h>

#define GAP 3

static ItemId item_nearest(const GArray *items, Point place)
{
    ItemId nearest = NO_ITEM;
    double least = G_MAXDOUBLE;
    for (guint id = 0; id < items->len; id++) {
        Point centre = rect_centre(items_area(items, (ItemId)id));
        double distance = hypot(centre.x - place.x, centre.y - place.y);
        if (distance < least) {
            least = distance;
            nearest = (ItemId)id;
        }
    }
    return nearest;
}

gboolean focus_ring_move(FocusRing *ring, const GArray *items, Rect window, int dx, int dy,
                         int step)
{
    ItemId count = (ItemId)items->len, item = 0;
    if (count == 0)
        return FALSE;
    if (ring->shown) {
        item = items_neighbour(items, item_nearest(items, rect_centre(ring->area)), dx, dy);
        item = (item + step + count) % count;
    } else {
        while (item + 1 < count && !rect_contains(window, rect_centre(items_area(items, item))))
            item++;
    }
    *ring = (FocusRing){TRUE, items_area(items, item)};
    return TRUE;
}

void focus_ring_draw(cairo_t *cr, const FocusRing *ring, const ViewContext *context)
{
    if (ring->shown)
        draw_ring(cr, context->palette,
                  (Ring){view_rect(context, ring->area), GAP, GAP, .thickness = 2.5}, RING_FOCUS);
}

void focus_ring_announce(GtkWidget *widget, const char *description)
{
    g_auto(GStrv) lines = g_strsplit(description != NULL ? description : "", "\n", -1);
    g_autoptr(GString) news = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++)
        speech_say(news, "%s", *line);
    announce(widget, news->str);
}

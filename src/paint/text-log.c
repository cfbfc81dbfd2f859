#include "paint/text-log.h"

#include <math.h>

static const cairo_user_data_key_t log_key;

static void clear_text(void *data)
{
    g_free(((DrawnText *)data)->text);
}

cairo_t *measuring_context_new(void)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

cairo_t *text_log_context_new(GArray **log)
{
    cairo_t *cr = measuring_context_new();
    *log = g_array_new(FALSE, FALSE, sizeof(DrawnText));
    g_array_set_clear_func(*log, clear_text);
    cairo_set_user_data(cr, &log_key, *log, (cairo_destroy_func_t)g_array_unref);
    return cr;
}

static Rect device_corner(cairo_t *cr, double x, double y)
{
    cairo_user_to_device(cr, &x, &y);
    return (Rect){x, y, 0, 0};
}

/* The text may be turned, so all four corners count. */
static Rect device_bounds(cairo_t *cr, Rect area)
{
    double right = area.x + area.width, bottom = area.y + area.height;
    return rect_around(
        rect_around(device_corner(cr, area.x, area.y), device_corner(cr, right, area.y)),
        rect_around(device_corner(cr, area.x, bottom), device_corner(cr, right, bottom)));
}

static gboolean is_hidden(cairo_t *cr, Rect area)
{
    Point least, most;
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
    return area.x >= most.x || area.y >= most.y || area.x + area.width <= least.x ||
           area.y + area.height <= least.y;
}

void text_log_add(cairo_t *cr, PangoLayout *layout, Point top_left)
{
    GArray *log = cairo_get_user_data(cr, &log_key);
    if (log == NULL)
        return;

    PangoRectangle extents;
    pango_layout_get_extents(layout, &extents, NULL);
    Rect ink = rect_moved(
        rect_scaled((Rect){extents.x, extents.y, extents.width, extents.height}, 1.0 / PANGO_SCALE),
        top_left.x, top_left.y);
    if (ink.width == 0 || is_hidden(cr, ink))
        return;

    Point size = {0, pango_units_to_double(pango_font_description_get_size(
                         pango_layout_get_font_description(layout)))};
    cairo_user_to_device_distance(cr, &size.x, &size.y);
    DrawnText drawn = {g_strdup(pango_layout_get_text(layout)), device_bounds(cr, ink),
                       hypot(size.x, size.y), pango_layout_is_ellipsized(layout)};
    g_array_append_val(log, drawn);
}

double text_log_smallest(const GArray *log)
{
    double smallest = INFINITY;
    for (guint i = 0; i < log->len; i++)
        smallest = MIN(smallest, g_array_index(log, DrawnText, i).size);
    return smallest;
}

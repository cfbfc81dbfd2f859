#include "export/paragraph.h"

/* A name may be of any length, and a move may hold two. */
#define MOST_LINES 6

static PangoLayout *paragraph_new(cairo_t *cr, const char *text, double width, TextStyle style)
{
    PangoLayout *layout =
        lettering_new(cr, NULL, style.size, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_height(layout, -MOST_LINES);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_alignment(layout, style.alignment);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static double height_of(PangoLayout *layout)
{
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

double paragraph_height(cairo_t *cr, const char *text, double width, TextStyle style)
{
    if (text == NULL)
        return 0;
    g_autoptr(PangoLayout) layout = paragraph_new(cr, text, width, style);
    return height_of(layout);
}

double paragraph_draw(cairo_t *cr, const char *text, Rect area, TextStyle style)
{
    if (text == NULL)
        return 0;
    g_autoptr(PangoLayout) layout = paragraph_new(cr, text, area.width, style);
    cairo_move_to(cr, area.x, area.y);
    set_colour(cr, style.colour);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return height_of(layout);
}

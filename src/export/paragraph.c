#include "export/paragraph.h"

/* A name may be of any length, and a move may hold two. */
#define MOST_LINES 6

/* Narrows the layout while that adds no line, so that the last is not left with one character. */
static void balance_lines(PangoLayout *layout, int stride)
{
    int lines = pango_layout_get_line_count(layout);
    int width = pango_layout_get_width(layout);
    if (lines == 1 || lines >= MOST_LINES)
        return;
    do {
        width -= stride;
        pango_layout_set_width(layout, width);
    } while (width > stride && pango_layout_get_line_count(layout) == lines);
    pango_layout_set_width(layout, width + stride);
}

static PangoLayout *lay_out(cairo_t *cr, const char *text, double width, TextStyle style)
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
    if (style.alignment == PANGO_ALIGN_CENTER)
        balance_lines(layout, pango_units_from_double(style.size));
    return layout;
}

static int height_of(PangoLayout *layout)
{
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static void show(cairo_t *cr, PangoLayout *layout, Rect area, Colour colour)
{
    double slack = area.width - pango_units_to_double(pango_layout_get_width(layout));
    draw_lettering_at(cr, layout, (Point){area.x + slack / 2, area.y}, colour);
}

double paragraph_draw(cairo_t *cr, const char *text, Rect area, TextStyle style)
{
    if (text == NULL)
        return 0;
    g_autoptr(PangoLayout) layout = lay_out(cr, text, area.width, style);
    show(cr, layout, area, style.colour);
    return height_of(layout);
}

void paragraph_draw_within(cairo_t *cr, const char *text, Rect area, TextStyle style, double least)
{
    if (text == NULL)
        return;
    g_autoptr(PangoLayout) layout = lay_out(cr, text, area.width, style);
    while (height_of(layout) > area.height && lettering_size(layout) > least)
        lettering_resize(layout, lettering_size(layout) - 1);
    pango_layout_set_height(layout, pango_units_from_double(area.height));
    show(cr, layout, area, style.colour);
}

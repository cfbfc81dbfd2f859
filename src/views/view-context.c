#include "views/view-context.h"

#include "paint/text-log.h"

#include <math.h>

#define MOST_SHRINKING 0.7

PangoLayout *view_lettering(const ViewContext *context, double size, PangoWeight weight)
{
    cairo_t *cr = measuring_context_new();
    PangoLayout *lettering = lettering_new(cr, context->font_family, size, weight);
    cairo_destroy(cr);
    return lettering;
}

void view_fill(cairo_t *cr, Rect area, Colour colour)
{
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    fill_path(cr, colour);
}

typedef struct {
    const ViewContext *context;
    const char *text;
    TextStyle style;
} Label;

static void paint_label(cairo_t *cr, Rect area, const void *data)
{
    const Label *label = data;
    const TextStyle *style = &label->style;
    double padding = style->backing != 0 ? area.height * 0.3 : 0, space = area.width - 2 * padding;
    double least = MAX(label->context->least_text_size, style->size * MOST_SHRINKING);
    g_autoptr(PangoLayout) layout =
        lettering_new(cr, label->context->font_family, MAX(least, style->size),
                      style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

    pango_layout_set_single_paragraph_mode(layout, TRUE);
    int width = (int)lettering_fit(layout, label->text, space, least);
    if (width > space) {
        pango_layout_set_width(layout, pango_units_from_double(space));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_get_pixel_size(layout, &width, NULL);
    }
    double left = area.x + padding + (space - width) * (double)style->alignment / PANGO_ALIGN_RIGHT;
    if (style->backing != 0)
        fill_rounded(cr, (Rect){left - padding, area.y, width + 2 * padding, area.height},
                     area.height / 2, style->backing);
    draw_lettering(cr, layout, left, area.y + area.height / 2, style->colour);
}

void view_write(cairo_t *cr, const ViewContext *context, const char *text, Rect area,
                TextStyle style)
{
    g_autoptr(GString) key = g_string_new(NULL);
    area.width = round(area.width);
    area.height = round(area.height);
    g_string_printf(key, "text %d %d %d %x %x %d %d %s", (int)area.width, (int)area.height,
                    (int)style.size, style.colour, style.backing, style.bold, style.alignment,
                    text);
    thumbnail_cache_draw(context->thumbnails, cr, key, area, paint_label,
                         &(Label){context, text, style});
}

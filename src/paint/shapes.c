#include "paint/shapes.h"

#include "paint/lettering-cache.h"
#include "paint/text-log.h"

#include <math.h>

#define SHEET_RADIUS 14
#define HALF_CAPITAL 0.36 /* Half the height of a capital, in font sizes. */

void save_and_clip(cairo_t *cr, Rect area)
{
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
}

void save_and_transform(cairo_t *cr, Point origin, double scale_x, double scale_y)
{
    cairo_save(cr);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, scale_x, scale_y);
}

/* The clip keeps cairo's group small, and so cheap. */
void begin_fade(cairo_t *cr, Rect area, double opacity)
{
    if (opacity >= 1)
        return;
    save_and_clip(cr, area);
    cairo_push_group(cr);
}

void end_fade(cairo_t *cr, double opacity)
{
    if (opacity >= 1)
        return;
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

void trace_line(cairo_t *cr, Point from, Point to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void trace_cross(cairo_t *cr, Point centre, double arm)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, centre.x + side * arm, centre.y - arm);
        cairo_rel_line_to(cr, -2 * side * arm, 2 * arm);
    }
}

void trace_circle(cairo_t *cr, Point centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, MAX(0, radius), 0, 2 * G_PI);
}

void trace_rounded(cairo_t *cr, Rect rect, double radius)
{
    double left = rect.x + radius, right = rect.x + rect.width - radius;
    double top = rect.y + radius, bottom = rect.y + rect.height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void fill_path(cairo_t *cr, Colour colour)
{
    set_colour(cr, colour);
    cairo_fill(cr);
}

void stroke_path(cairo_t *cr, double thickness, Colour colour)
{
    set_colour(cr, colour);
    cairo_set_line_width(cr, thickness);
    cairo_stroke(cr);
}

void stroke_path_round(cairo_t *cr, double thickness, Colour colour)
{
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    stroke_path(cr, thickness, colour);
    cairo_restore(cr);
}

void stroke_path_dashed(cairo_t *cr, double thickness, double dash, double gap, Colour colour)
{
    cairo_set_dash(cr, (double[]){dash, gap}, dash > 0 ? 2 : 0, 0);
    stroke_path(cr, thickness, colour);
    cairo_set_dash(cr, NULL, 0, 0);
}

void fill_rounded(cairo_t *cr, Rect rect, double radius, Colour colour)
{
    trace_rounded(cr, rect, radius);
    fill_path(cr, colour);
}

void stroke_rounded(cairo_t *cr, Rect rect, double radius, double thickness, Colour colour)
{
    trace_rounded(cr, rect, radius);
    stroke_path(cr, thickness, colour);
}

void outline_piece(cairo_t *cr, const Palette *palette, Rect rect, double radius)
{
    double thickness = MIN(rect.width, rect.height) < 32 ? 1 : 2;
    if (palette->high_contrast)
        stroke_rounded(cr, rect_grown(rect, -thickness / 2), MAX(0, radius - thickness / 2),
                       thickness, palette->line);
}

void draw_paper(cairo_t *cr, const Palette *palette, Rect rect)
{
    fill_rounded(cr, rect, SHEET_RADIUS, palette->paper);
    stroke_rounded(cr, rect_grown(rect, -0.5), SHEET_RADIUS, 1, colour_faded(palette->line, 0.6));
}

void fill_circle(cairo_t *cr, Point centre, double radius, Colour colour)
{
    trace_circle(cr, centre, radius);
    fill_path(cr, colour);
}

void stroke_circle(cairo_t *cr, Point centre, double radius, double thickness, Colour colour)
{
    stroke_rounded(cr, rect_centred(centre, 2 * radius, 2 * radius), radius, thickness, colour);
}

void fill_arrowhead(cairo_t *cr, Point centre, Point direction, double size, Colour colour)
{
    Point ahead = {direction.x * size / 2, direction.y * size / 2};
    Point aside = {-direction.y * size * 0.8, direction.x * size * 0.8};
    cairo_move_to(cr, centre.x + ahead.x, centre.y + ahead.y);
    cairo_line_to(cr, centre.x - ahead.x + aside.x, centre.y - ahead.y + aside.y);
    cairo_line_to(cr, centre.x - ahead.x - aside.x, centre.y - ahead.y - aside.y);
    fill_path(cr, colour);
}

PangoLayout *lettering_new(cairo_t *cr, const char *family, double size, PangoWeight weight)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family != NULL ? family : "sans-serif");
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    lettering_resize(layout, size);
    return layout;
}

double lettering_size(PangoLayout *lettering)
{
    return pango_units_to_double(
        pango_font_description_get_size(pango_layout_get_font_description(lettering)));
}

/* Sizes are whole pixels, or resizing a window would load a font for every frame. */
void lettering_resize(PangoLayout *lettering, double size)
{
    int pixels = MAX(1, (int)size);
    if (pixels == lettering_size(lettering))
        return;
    PangoFontDescription *font =
        pango_font_description_copy(pango_layout_get_font_description(lettering));
    pango_font_description_set_absolute_size(font, pixels * PANGO_SCALE);
    pango_layout_set_font_description(lettering, font);
    pango_font_description_free(font);
}

double lettering_width(PangoLayout *lettering, const char *text)
{
    int width = 0;
    pango_layout_set_text(lettering, text, -1);
    pango_layout_get_size(lettering, &width, NULL);
    return pango_units_to_double(width);
}

double lettering_fit(PangoLayout *lettering, const char *text, double room, double least)
{
    int width = 0;
    pango_layout_set_text(lettering, text, -1);
    for (;;) {
        double size = lettering_size(lettering);
        pango_layout_get_pixel_size(lettering, &width, NULL);
        if (width <= room || size <= MAX(1, least))
            return width;
        lettering_resize(lettering, MAX(least, MIN(size - 1, ceil(size * room / MAX(1, width)))));
    }
}

double lettering_fit_or_cut(PangoLayout *lettering, const char *text, double room, double least)
{
    pango_layout_set_width(lettering, -1);
    double width = lettering_fit(lettering, text, room, least);
    if (width <= room)
        return width;
    pango_layout_set_width(lettering, pango_units_from_double(room));
    pango_layout_set_ellipsize(lettering, PANGO_ELLIPSIZE_END);
    return lettering_width(lettering, text);
}

void draw_lettering_at(cairo_t *cr, PangoLayout *lettering, Point top_left, Colour colour)
{
    cairo_move_to(cr, top_left.x, top_left.y);
    set_colour(cr, colour);
    pango_cairo_show_layout(cr, lettering);
    text_log_add(cr, lettering, top_left);
    cairo_new_path(cr);
}

void draw_lettering(cairo_t *cr, PangoLayout *lettering, double left, double middle, Colour colour)
{
    double baseline = round(middle + lettering_size(lettering) * 0.35);
    double ascent = pango_units_to_double(pango_layout_get_baseline(lettering));
    draw_lettering_at(cr, lettering, (Point){round(left), baseline - ascent}, colour);
}

void draw_centred(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                  Colour colour)
{
    PangoRectangle ink, logical;
    pango_layout_set_text(lettering, text, -1);
    pango_layout_get_extents(lettering, &ink, &logical);
    centre.x -= pango_units_to_double(logical.width) / 2;
    centre.y -= pango_units_to_double(ink.y + ink.height / 2);
    draw_lettering_at(cr, lettering, centre, colour);
}

void draw_centred_number(cairo_t *cr, PangoLayout *lettering, guint number, Point centre,
                         Colour colour)
{
    char text[12];
    g_snprintf(text, sizeof text, "%u", number);
    draw_centred(cr, lettering, text, centre, colour);
}

void draw_squeezed(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                   double width, Colour colour)
{
    int units = 0;
    pango_layout_set_text(lettering, text, -1);
    PangoLayout *shaped = lettering_cache_find(cr, lettering);
    pango_layout_get_size(shaped, &units, NULL);
    double natural = MAX(1, pango_units_to_double(units));
    double ascent = pango_units_to_double(pango_layout_get_baseline(shaped));
    Point corner = {-natural / 2, HALF_CAPITAL * lettering_size(lettering) - ascent};

    /* The layout is not updated for the new scale, as hinting would undo the squeeze. */
    save_and_transform(cr, centre, CLAMP(width / natural, 0.1, 1), 1);
    draw_lettering_at(cr, shaped, corner, colour);
    cairo_restore(cr);
}

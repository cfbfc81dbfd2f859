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
    /* Given a height, Pango may cut a line that only just fits. */
    if (height_of(layout) > area.height)
        pango_layout_set_height(layout, pango_units_from_double(area.height));
    show(cr, layout, area, style.colour);
}

/* Hinting and rounding would make the widths depend on the surface. */
static PangoLayout *unhinted_layout_new(TextStyle style)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font =
        pango_font_description_from_string(style.bold ? "sans-serif bold" : "sans-serif");
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_object_unref(context);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static void add_wrapped(GPtrArray *lines, PangoLayout *layout, const char *text, double width)
{
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_text(layout, text, -1);
    for (GSList *each = pango_layout_get_lines_readonly(layout); each != NULL; each = each->next) {
        const PangoLayoutLine *line = each->data;
        g_ptr_array_add(lines, g_strchomp(g_strndup(text + line->start_index, line->length)));
    }
    pango_layout_set_width(layout, -1);
}

GStrv paragraph_break(const char *text, double width, TextStyle style)
{
    g_autoptr(PangoLayout) layout = unhinted_layout_new(style);
    g_auto(GStrv) items = g_strsplit(text, ITEM_BREAK, -1);
    g_autoptr(GString) line = g_string_new(NULL);
    GPtrArray *lines = g_ptr_array_new();

    for (char **item = items; *item != NULL; item++) {
        g_autofree char *longer = g_strconcat(line->str, item > items ? " " : "", *item, NULL);
        gboolean fits = item == items || lettering_width(layout, longer) <= width;
        if (!fits)
            add_wrapped(lines, layout, line->str, width);
        g_string_assign(line, fits ? longer : *item);
    }
    add_wrapped(lines, layout, line->str, width);
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

double paragraph_width(const char *text, TextStyle style)
{
    g_autoptr(PangoLayout) layout = unhinted_layout_new(style);
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ITEM_BREAK, ' ');
    return lettering_width(layout, spaced);
}

void paragraph_draw_line(cairo_t *cr, const char *line, Rect area, TextStyle style)
{
    g_autoptr(PangoLayout) layout = unhinted_layout_new(style);
    double slack = area.width - lettering_width(layout, line);
    draw_lettering(cr, layout, area.x + slack * (double)style.alignment / PANGO_ALIGN_RIGHT,
                   area.y + area.height / 2, style.colour);
}

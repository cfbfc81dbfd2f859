#include "views/tree/ruler.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 11
#define LINE_HEIGHT 14
#define PADDING 6

double tree_text_width(const char *text)
{
    double width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        width += g_unichar_iswide(letter) ? 1 : g_unichar_isupper(letter) ? 0.8 : 0.66;
    }
    return width * NODE_TEXT_SIZE;
}

/* Returns the lines of a row's name, with one word on each. */
static GStrv name_row(const Recording *recording, TreeIndex node, guint depth)
{
    const char *name = recording_level_name(recording, node);
    g_autofree char *count = report_count(depth);

    if (g_strcmp0(name, "MAX") == 0)
        name = C_("row", "MAX");
    else if (g_strcmp0(name, "MIN") == 0)
        name = C_("row", "MIN");
    return name != NULL ? g_strsplit(name, " ", -1) : g_strdupv((char *[]){count, NULL});
}

double tree_ruler_width(const Recording *recording, guint depth)
{
    g_auto(GStrv) lines = name_row(recording, 0, MAX(10, depth));
    double width = recording_level_name(recording, 0) != NULL ? tree_text_width("MAX") : 0;
    for (guint i = 0; lines[i] != NULL; i++)
        width = MAX(width, tree_text_width(lines[i]));
    return ceil(width) + PADDING;
}

void tree_ruler_draw(cairo_t *cr, const ViewContext *context, const TreeGrid *grid, guint top,
                     guint bottom, double width)
{
    const Recording *recording = grid->scene->recording;
    g_auto(GStrv) first = name_row(recording, 0, 0);
    double zoom = view_text_scale(context), line = LINE_HEIGHT * zoom;
    double height = g_strv_length(first) * line;
    guint stride =
        (guint)pow(10, ceil(log10(MAX(1, (height + 6 * zoom) / (grid->row * context->scale)))));

    for (guint row = top / stride * stride; row < bottom; row += stride) {
        const Spot *spot = tree_layout_spot(grid->layout, tree_layout_first_at(grid->layout, row));
        double y = view_point(context, rect_centre(tree_card_area(grid, spot))).y - height / 2;
        if (y < 0 || y + height > context->height) /* The edge would cut the name. */
            continue;
        g_auto(GStrv) lines = name_row(recording, spot->node, tree_grid_node(grid, spot)->depth);
        for (guint i = 0; lines[i] != NULL; i++)
            view_write(cr, context, lines[i], (Rect){0, y + i * line, width, line},
                       (TextStyle){TEXT_SIZE * zoom, context->palette->dim_text,
                                   .alignment = PANGO_ALIGN_CENTER});
    }
}

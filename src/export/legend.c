#include "export/legend.h"

#include "views/state-graph/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWATCH_SIZE 18
#define KEY_GAP 16
#define KEY_ROW_HEIGHT 26

static const struct {
    guint key;
    const char *name;
} legend[] = {
    {MARK_SOLUTION, N_("solution")},
    {MARK_EXPANDED, N_("expanded")},
    {MARK_FRONTIER, N_("frontier")},
    {MARK_PRUNED, N_("pruned")},
    {KEY_CURRENT_NODE, N_("current node")},
    {KEY_ALTERNATIVE, N_("best solutions")},
    {KEY_BEYOND, N_("dimmed: beyond the goal")},
    {KEY_CYCLE, N_("shortest cycle")},
    {KEY_LEADS_FURTHER, N_("leads further")},
    {KEY_UNSAFE, N_("unsafe")},
    {KEY_UNREACHABLE, N_("unreachable")},
};

/* What the States view draws over a plain card. */
static void (*const overlays[])(cairo_t *cr, const Palette *palette, Frame frame) = {
    [KEY_ALTERNATIVE] = state_graph_draw_alternative,
    [KEY_BEYOND] = state_graph_draw_dimming,
    [KEY_CYCLE] = state_graph_draw_on_cycle,
    [KEY_LEADS_FURTHER] = state_graph_draw_leads_further,
    [KEY_UNSAFE] = state_graph_draw_unsafe,
    [KEY_UNREACHABLE] = state_graph_draw_unreachable,
};

static void draw_swatch(cairo_t *cr, guint key, Rect area)
{
    const Palette *palette = &light_palette;
    Frame frame = {area, 4, 0.9};
    Mark mark = key <= MARK_SOLUTION ? (Mark)key : MARK_NONE;

    if (key == KEY_CURRENT_NODE) {
        draw_halo(cr, palette, (Frame){rect_grown(area, -4), 1, 0.8});
        return;
    }
    draw_mark_under(cr, palette, frame, mark);
    draw_mark_over(cr, palette, frame, mark);
    if (key < G_N_ELEMENTS(overlays) && overlays[key] != NULL)
        overlays[key](cr, palette, frame);
}

double legend_draw(cairo_t *cr, guint keys, Rect area, double text_size)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, NULL, text_size, PANGO_WEIGHT_NORMAL);
    double left = 0, height = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(legend); i++) {
        if ((keys >> legend[i].key & 1) == 0)
            continue;
        double width = SWATCH_SIZE + 7 + lettering_fit(lettering, _(legend[i].name), INFINITY, 0);
        if (height == 0 || left + width > area.width) {
            left = 0;
            height += KEY_ROW_HEIGHT;
        }
        Rect swatch = {area.x + left + 1, area.y + height - SWATCH_SIZE - 1, SWATCH_SIZE,
                       SWATCH_SIZE};
        draw_swatch(cr, legend[i].key, swatch);
        draw_lettering(cr, lettering, swatch.x + SWATCH_SIZE + 6, rect_centre(swatch).y,
                       light_palette.text);
        left += width + KEY_GAP;
    }
    return height;
}

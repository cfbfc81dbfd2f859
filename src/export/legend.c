#include "export/legend.h"

#include "views/state-graph/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWATCH_SIZE 18
#define SYMBOL_WIDTH 32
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
    {KEY_CROSS, N_("pruned square")},
    {KEY_CURRENT_NODE, N_("current node")},
    {KEY_VISIT, N_("order of visit")},
    {KEY_TWIN, N_("same state")},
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

static double swatch_width(guint key)
{
    return key == KEY_VISIT || key == KEY_TWIN ? SYMBOL_WIDTH : SWATCH_SIZE;
}

static void draw_swatch(cairo_t *cr, guint key, Rect area)
{
    const Palette *palette = &light_palette;
    Frame frame = {area, 4, 0.9};
    Mark mark = key <= MARK_SOLUTION ? (Mark)key : MARK_NONE;

    if (key == KEY_VISIT) {
        draw_visit_key(cr, palette, rect_grown(area, 2)); /* Its text must be of a slide's size. */
        return;
    }
    if (key == KEY_TWIN || key == KEY_CROSS) {
        (key == KEY_TWIN ? draw_twin_key : draw_cross)(cr, palette, area);
        return;
    }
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
        double swatch_size = swatch_width(legend[i].key);
        double width = swatch_size + 7 + lettering_fit(lettering, _(legend[i].name), INFINITY, 0);
        if (height == 0 || left + width > area.width) {
            left = 0;
            height += KEY_ROW_HEIGHT;
        }
        Rect swatch = {area.x + left + 1, area.y + height - SWATCH_SIZE - 1, swatch_size,
                       SWATCH_SIZE};
        draw_swatch(cr, legend[i].key, swatch);
        draw_lettering(cr, lettering, swatch.x + swatch.width + 6, rect_centre(swatch).y,
                       light_palette.text);
        left += width + KEY_GAP;
    }
    return height;
}

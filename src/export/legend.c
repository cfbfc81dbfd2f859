#include "export/legend.h"

#include "views/state-graph/overlays.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWATCH_SIZE 18
#define SYMBOL_WIDTH 32
#define KEY_GAP 16

typedef struct {
    guint key;
    const char *name;
} Entry;

static const Entry search_entries[] = {
    {MARK_SOLUTION, N_("solution")},   {MARK_EXPANDED, N_("expanded")},
    {MARK_FRONTIER, N_("frontier")},   {MARK_PRUNED, N_("pruned")},
    {KEY_CROSS, N_("pruned square")},  {KEY_CURRENT_NODE, N_("current node")},
    {KEY_VISIT, N_("order of visit")}, {KEY_TWIN, N_("same state")},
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
    if (key >= KEY_FIRST_OVERLAY)
        state_overlays[key - KEY_FIRST_OVERLAY].draw(cr, palette, frame);
}

static Entry entry_at(guint index)
{
    if (index < G_N_ELEMENTS(search_entries))
        return search_entries[index];
    StateOverlay overlay = index - G_N_ELEMENTS(search_entries);
    return (Entry){KEY_FIRST_OVERLAY + (guint)overlay, state_overlays[overlay].name};
}

double legend_draw(cairo_t *cr, guint keys, Rect area, double text_size)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, NULL, text_size, PANGO_WEIGHT_NORMAL);
    double left = 0, height = 0;

    for (guint i = 0; i < G_N_ELEMENTS(search_entries) + STATE_OVERLAYS; i++) {
        Entry entry = entry_at(i);
        if ((keys >> entry.key & 1) == 0)
            continue;
        double swatch_size = swatch_width(entry.key);
        double width = swatch_size + 7 + lettering_fit(lettering, _(entry.name), INFINITY, 0);
        if (height == 0 || left + width > area.width) {
            left = 0;
            height += LEGEND_ROW_HEIGHT;
        }
        Rect swatch = {area.x + left + 1, area.y + height - SWATCH_SIZE - 1, swatch_size,
                       SWATCH_SIZE};
        draw_swatch(cr, entry.key, swatch);
        draw_lettering(cr, lettering, swatch.x + swatch.width + 6, rect_centre(swatch).y,
                       light_palette.text);
        left += width + KEY_GAP;
    }
    return height;
}

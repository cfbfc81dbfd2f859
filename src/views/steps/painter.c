#include "views/steps/painter.h"

#include "views/steps/path-table.h"
#include "views/steps/seen-summary.h"

#include <glib/gi18n.h>
#include <math.h>

/* Centres the lines that are shown on the first one that the step marks. */
static guint first_line_shown(guint shown, const GPtrArray *lines, guint step)
{
    guint current = 0;
    while (current < lines->len && (((const CodeLine *)lines->pdata[current])->steps & step) == 0)
        current++;
    return MIN(current - MIN(current, shown / 2), lines->len - shown);
}

/* A bar like a scroll bar shows which part of the code is in view. */
static void draw_code_position(cairo_t *cr, const Palette *palette, const StepsLayout *layout,
                               guint first, guint count)
{
    Rect track = {layout->code.x + layout->code.width + 4, layout->code.y, 3, layout->code.height};
    fill_rounded(cr, track, 1.5, colour_mix(palette->paper, palette->line, 0.4));
    fill_rounded(cr,
                 (Rect){track.x, track.y + track.height * first / count, track.width,
                        track.height * layout->code_lines / count},
                 1.5, palette->dim_text);
}

/* In Practice, the line would tell whether a child's value is its parent's. */
static guint marked_steps(const StepsScene *scene)
{
    StepKind kind = trace_step(scene->recording->trace, scene->cursor)->kind;
    return scene->conceals && step_raises_value(kind) ? 0 : STEP_BIT(kind);
}

static void draw_code(cairo_t *cr, const ViewContext *context, const StepsLayout *layout,
                      const StepsScene *scene)
{
    const Palette *palette = context->palette;
    g_autoptr(GPtrArray) lines = recording_code_lines(scene->recording);
    guint step = marked_steps(scene), first = first_line_shown(layout->code_lines, lines, step);
    double size = layout->text_size, height = layout->code.height / layout->code_lines;

    if (layout->code_lines < lines->len)
        draw_code_position(cr, palette, layout, first, lines->len);
    for (guint i = 0; i < layout->code_lines; i++) {
        const CodeLine *line = lines->pdata[first + i];
        Rect row = {layout->code.x, layout->code.y + i * height, layout->code.width, height};
        double inset = (line->indent + 1) * CODE_INDENT * size;

        if ((line->steps & step) != 0) {
            fill_rounded(cr, row, size / 3, colour_mix(palette->paper, palette->highlight, 0.2));
            fill_arrowhead(cr, (Point){row.x + CODE_INDENT * size / 2, rect_centre(row).y},
                           (Point){1, 0}, size / 2, palette->highlight);
        }
        view_write(cr, context, _(line->text),
                   (Rect){row.x + inset, row.y, row.width - inset, row.height},
                   (TextStyle){size, palette->text, .alignment = PANGO_ALIGN_LEFT});
    }
}

void steps_draw_layers(cairo_t *cr, const ViewContext *context, const CardGrid grids[HELD_LAYERS],
                       const StepsScene *scene)
{
    for (HeldLayer layer = 0; layer < HELD_LAYERS; layer++) {
        g_auto(CardList) list = card_list_layer(scene, layer, card_grid_places(&grids[layer]));
        card_grid_draw(cr, context, &grids[layer], scene, &list);
    }
}

static void draw_seen(cairo_t *cr, const ViewContext *context, const StepsLayout *layout,
                      const StepsScene *scene)
{
    if (layout->seen.rows > 0) {
        g_auto(CardList) seen = card_list_seen(scene, card_grid_places(&layout->seen));
        card_grid_draw(cr, context, &layout->seen, scene, &seen);
    } else if (layout->panel_area.height > 0) {
        seen_summary_draw(cr, context, scene, layout->panel_area, layout->text_size);
    }
}

void steps_draw(cairo_t *cr, const ViewContext *context, const StepsLayout *layout,
                const StepsScene *scene)
{
    g_auto(CardList) open = card_list_open(scene, card_grid_places(&layout->open));

    draw_code(cr, context, layout, scene);
    card_grid_draw(cr, context, &layout->open, scene, &open);
    switch (layout->panel) {
    case PANEL_SEEN:
        draw_seen(cr, context, layout, scene);
        break;
    case PANEL_TABLES:
        detail_tables_draw(cr, context, scene, layout->details, layout->panel_area);
        break;
    case PANEL_PATH:
        path_table_draw(cr, context, scene, layout->panel_area, layout->text_size);
        break;
    case PANEL_LAYERS:
        steps_draw_layers(cr, context, layout->layers, scene);
        break;
    }
}

TreeIndex steps_node_at(const StepsLayout *layout, const StepsScene *scene, Point point)
{
    for (HeldLayer layer = 0; layer < HELD_LAYERS; layer++) {
        const CardGrid *grid = &layout->layers[layer];
        if (rect_contains(grid->area, point)) {
            g_auto(CardList) list = card_list_layer(scene, layer, card_grid_places(grid));
            return card_grid_node_at(grid, &list, point);
        }
    }
    gboolean is_seen = rect_contains(layout->seen.area, point);
    const CardGrid *grid = is_seen ? &layout->seen : &layout->open;
    g_auto(CardList) list =
        (is_seen ? card_list_seen : card_list_open)(scene, card_grid_places(grid));
    return card_grid_node_at(grid, &list, point);
}

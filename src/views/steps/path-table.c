#include "views/steps/path-table.h"

#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"

#include <glib/gi18n.h>

/* These are in pixels, before the zoom. */
#define ROW_HEIGHT 21
#define TEXT_SIZE 13

typedef enum { COLUMN_NODE, COLUMN_SIDE, COLUMN_VALUE, COLUMN_ALPHA, COLUMN_BETA, COLUMNS } Column;

static void draw_row(cairo_t *cr, const ViewContext *context, const char *const *cells, Rect row,
                     TextStyle style)
{
    static const double edges[COLUMNS + 1] = {0.01, 0.36, 0.49, 0.66, 0.83, 1};
    for (Column column = 0; column < COLUMNS && cells[column] != NULL; column++) {
        style.alignment = column == COLUMN_NODE ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER;
        view_write(cr, context, cells[column],
                   (Rect){row.x + edges[column] * row.width, row.y,
                          (edges[column + 1] - edges[column]) * row.width, row.height},
                   style);
    }
}

static void draw_node(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                      TreeIndex node, Rect row, double zoom)
{
    const Recording *recording = scene->recording;
    const Game *game = position_game(recording->start);
    const MinimaxSnapshot *now = node_snapshot(recording->trace, node, scene->cursor);
    g_autofree char *title = commentary_title(recording, node);
    g_autofree char *value = bound_text(game, minimax_snapshot_best(now));
    g_autofree char *alpha = recording->trace->has_windows ? value_text(game, now->alpha) : NULL;
    g_autofree char *beta = value_text(game, now->beta);
    const char *cells[COLUMNS] = {title, recording_level_name(recording, node),
                                  scene->conceals ? "?" : value, alpha, beta};

    if (node == scene->current)
        fill_rounded(cr, row, 5 * zoom,
                     colour_mix(context->palette->paper, context->palette->spotlight, 0.2));
    draw_row(cr, context, cells, row,
             (TextStyle){TEXT_SIZE * zoom, .colour = context->palette->text});
}

void path_table_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                     double zoom)
{
    Rect row = {area.x, area.y, area.width, round(ROW_HEIGHT * zoom)};
    g_auto(NodeList) path = open_list_nodes(scene->recording, scene->cursor,
                                            (guint)MAX(1, area.height / row.height - 1));
    const char *heads[COLUMNS] = {_("Node"), _("Side"), "v",
                                  scene->recording->trace->has_windows ? "α" : NULL, "β"};

    draw_row(cr, context, heads, row,
             (TextStyle){TEXT_SIZE * zoom, context->palette->text, .bold = TRUE});
    for (guint i = 0; i < path.nodes->len; i++)
        draw_node(cr, context, scene, g_array_index(path.nodes, TreeIndex, i),
                  rect_moved(row, 0, (i + 1) * row.height), zoom);
}

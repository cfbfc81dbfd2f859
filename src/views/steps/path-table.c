#include "views/steps/path-table.h"

#include "study/recording/commentary.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROW_HEIGHT 1.55 /* This is a multiple of the text size. */

typedef enum { COLUMN_NODE, COLUMN_SIDE, COLUMN_VALUE, COLUMN_ALPHA, COLUMN_BETA, COLUMNS } Column;

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    const StepsScene *scene;
    double text_size;
    Column columns; /* Plain minimax has no α or β. */
} Painter;

static double row_height(double text_size)
{
    return round(ROW_HEIGHT * text_size);
}

double path_table_height(double text_size, guint rows)
{
    return (rows + 1) * row_height(text_size);
}

/* A cell with a backing holds a figure that the step is about. */
static void write_cell(const Painter *painter, Column column, const char *text, Rect row,
                       gboolean bold, Colour backing)
{
    static const double edges[COLUMNS + 1] = {0.015, 0.34, 0.46, 0.64, 0.82, 1};
    const Palette *palette = painter->context->palette;
    double width = row.width / edges[painter->columns];

    view_write(painter->cr, painter->context, text,
               (Rect){row.x + edges[column] * width, row.y + 1,
                      (edges[column + 1] - edges[column]) * width, row.height - 2},
               (TextStyle){painter->text_size, backing != 0 ? palette->paper : palette->text,
                           bold || backing != 0,
                           column == COLUMN_NODE ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER, backing});
}

/* Marks the figures that the step changed, or the α and β that made it cut. */
static Colour backing_of(const Painter *painter, Column column, const MinimaxSnapshot *now)
{
    const Trace *trace = painter->scene->recording->trace;
    StepKind kind = trace_step(trace, painter->scene->cursor)->kind;

    if (kind == STEP_CUT && column != COLUMN_VALUE)
        return painter->context->palette->danger;
    if ((step_settles_node(kind) || kind == STEP_TAKE_ESTIMATE) && column == COLUMN_VALUE)
        return painter->context->palette->success;
    if (kind == STEP_FUTILE && column == (now->player == PLAYER_MAX ? COLUMN_ALPHA : COLUMN_BETA))
        return painter->context->palette->danger;
    if (kind != STEP_TAKE_VALUE && kind != STEP_TAKE_ESTIMATE)
        return 0;
    const MinimaxSnapshot *before = step_snapshot(trace, now->previous);
    gboolean changed = column == COLUMN_VALUE   ? TRUE
                       : column == COLUMN_ALPHA ? now->alpha != before->alpha
                                                : now->beta != before->beta;
    return changed ? painter->context->palette->success : 0;
}

static char *figure_of(const Game *game, Column column, const MinimaxSnapshot *now)
{
    if (column != COLUMN_VALUE)
        return value_text(game, column == COLUMN_ALPHA ? now->alpha : now->beta);
    char *best = bound_text(game, minimax_snapshot_best(now));
    return best != NULL ? best : value_text(game, now->value);
}

static void draw_node(const Painter *painter, TreeIndex node, Rect row)
{
    const StepsScene *scene = painter->scene;
    const Recording *recording = scene->recording;
    const Palette *palette = painter->context->palette;
    const MinimaxSnapshot *now = node_snapshot(recording->trace, node, scene->cursor);
    gboolean is_current = node == trace_step(recording->trace, scene->cursor)->node;
    g_autofree char *title = commentary_title(recording, node);

    /* As in the tree, the nodes below the horizon are shaded. */
    if (trace_node(recording->trace, node)->depth > trace_round_of(recording->trace, node)->limit)
        view_fill(painter->cr, row, colour_mix(palette->paper, palette->text, 0.08));
    if (is_current)
        fill_rounded(painter->cr, row, 5, colour_mix(palette->paper, palette->highlight, 0.2));
    write_cell(painter, COLUMN_NODE, title, row, FALSE, 0);
    /* No one moves at a leaf. */
    if (!is_current || !step_reads_leaf(trace_step(recording->trace, scene->cursor)->kind))
        write_cell(painter, COLUMN_SIDE, recording_level_name(recording, node), row, FALSE, 0);
    for (Column column = COLUMN_VALUE; now != NULL && column < painter->columns; column++) {
        g_autofree char *figure = figure_of(position_game(recording->start), column, now);
        write_cell(painter, column, scene->conceals ? "?" : figure, row, FALSE,
                   is_current && !scene->conceals ? backing_of(painter, column, now) : 0);
    }
}

void path_table_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                     double text_size)
{
    const Trace *trace = scene->recording->trace;
    Painter painter = {cr, context, scene, text_size, trace->has_windows ? COLUMNS : COLUMN_ALPHA};
    const char *heads[COLUMNS] = {_("Node"), _("Side"), "v", "α", "β"};
    Rect row = {area.x, area.y, area.width, row_height(text_size)};
    TreeIndex node = trace_step(trace, scene->cursor)->node;

    for (Column column = 0; column < painter.columns; column++)
        write_cell(&painter, column, heads[column], row, TRUE, 0);
    view_fill(cr, (Rect){round(row.x), round(row.y + row.height - 1), round(row.width), 1},
              colour_mix(context->palette->paper, context->palette->line, 0.6));
    for (guint rows =
             MIN(trace_node(trace, node)->depth + 1, (guint)(area.height / row.height) - 1);
         rows > 0; rows--) {
        draw_node(&painter, node, rect_moved(row, 0, rows * row.height));
        node = trace_node(trace, node)->parent;
    }
}

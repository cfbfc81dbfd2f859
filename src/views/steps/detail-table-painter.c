#include "views/steps/detail-table-painter.h"

#include <math.h>

/* These are in pixels, before the zoom. */
#define TITLE_HEIGHT 18
#define LABEL_HEIGHT 13
#define WIDEST_CELL 30
#define LEAST_LEGIBLE_CELL 13

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    double zoom;
    gboolean rejects; /* The step rejects a piece because an entry that it reads is taken. */
} Painter;

static void write_number(const Painter *painter, int number, Rect area, double size, Colour colour,
                         gboolean bold)
{
    g_autofree char *text = g_strdup_printf("%s%d", number < 0 ? "−" : "", ABS(number));
    if (area.width >= LEAST_LEGIBLE_CELL)
        view_write(painter->cr, painter->context, text, area,
                   (TextStyle){size, colour, bold, .alignment = PANGO_ALIGN_CENTER});
}

/* An entry that is taken is filled, and shows its value or else its own label. */
static void draw_entry(const Painter *painter, const DetailTable *table, const DetailEntry *entry,
                       Rect cell)
{
    const Palette *palette = painter->context->palette;
    gboolean taken = entry->value != 0;
    Colour fill = taken && entry->read && painter->rejects ? palette->danger : palette->text;
    Rect face = rect_grown(cell, -MIN(1.5, cell.width / 10));
    double radius = MIN(4, face.width / 4),
           size = MIN(13 * painter->zoom, MIN(cell.width, cell.height) * 0.62);

    if (taken)
        fill_rounded(painter->cr, face, radius, fill);
    else
        stroke_rounded(painter->cr, face, radius, 1, palette->line);
    if (taken || !table->shows_value)
        write_number(painter, table->shows_value ? (int)entry->value : entry->label, cell, size,
                     taken ? palette->paper : palette->dim_text, taken);
    if (table->shows_value)
        write_number(painter, entry->label,
                     (Rect){cell.x, cell.y + cell.height, cell.width, LABEL_HEIGHT * painter->zoom},
                     MIN(size, 10 * painter->zoom), palette->dim_text, FALSE);
    if (entry->read)
        stroke_rounded(painter->cr, rect_grown(face, 1), radius + 1, 2.5, palette->highlight);
}

static void draw_table(const Painter *painter, const DetailTable *table, Rect area)
{
    double title = TITLE_HEIGHT * painter->zoom;
    double width = MIN(WIDEST_CELL * painter->zoom, area.width / table->entries->len);
    double height =
        MIN(MAX(width, LEAST_LEGIBLE_CELL),
            area.height - title - (table->shows_value ? LABEL_HEIGHT * painter->zoom : 2));

    view_write(painter->cr, painter->context, table->title,
               (Rect){area.x, area.y, area.width, title},
               (TextStyle){12.5 * painter->zoom, painter->context->palette->text, TRUE,
                           .alignment = PANGO_ALIGN_LEFT});
    for (guint i = 0; i < table->entries->len; i++)
        draw_entry(painter, table, &g_array_index(table->entries, DetailEntry, i),
                   (Rect){area.x + i * width, round(area.y + title), width, round(MAX(8, height))});
}

/* When a piece is rejected or taken back, the tables are those of the position without it. */
static void list_detail_tables(const Recording *recording, const Step *step, GArray *tables)
{
    const TreeNode *node = trace_node(recording->trace, step->node);
    gboolean trying = recording_has(recording, TRAIT_PLACES_PIECES) &&
                      node->parent != NO_TREE_NODE && !step_is_visit(step->kind);
    g_autoptr(Position) position = recording_position(
        recording, trying && step->kind != STEP_GENERATE ? node->parent : step->node);
    position_puzzle(position)->list_detail_tables(position, trying ? &node->move : NULL, tables);
}

void detail_tables_draw(cairo_t *cr, const ViewContext *context, const Recording *recording,
                        Instant cursor, Rect area, double zoom)
{
    const Step *step = trace_step(recording->trace, cursor);
    g_autoptr(GArray) tables = g_array_new(FALSE, FALSE, sizeof(DetailTable));
    Painter painter = {cr, context, zoom, step->kind == STEP_DROP_ILLEGAL};
    double labels = 0;

    list_detail_tables(recording, step, tables);
    for (guint i = 0; i < tables->len; i++)
        labels += g_array_index(tables, DetailTable, i).shows_value ? LABEL_HEIGHT * zoom : 0;
    double each =
        MIN((area.height - labels) / tables->len, (TITLE_HEIGHT + WIDEST_CELL + 10) * zoom);

    for (guint i = 0; i < tables->len; i++) {
        const DetailTable *table = &g_array_index(tables, DetailTable, i);
        area.height = each + (table->shows_value ? LABEL_HEIGHT * zoom : 0);
        draw_table(&painter, table, area);
        area.y += area.height;
        g_array_unref(table->entries);
    }
}

#include "views/steps/detail-table-painter.h"

#include "search/divide-up.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are multiples of the text size. */
#define TITLE_HEIGHT 1.55
#define LABEL_HEIGHT 1.2
#define TABLE_GAP 0.3
#define KEY_WIDTH 5.3
#define SHORT_CELL 1.6

#define LEAST_LEGIBLE_CELL 13
#define MOST_SHORT_ENTRIES 19 /* The labels of a longer table may have three characters. */

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    DetailStyle style;
    gboolean rejects;     /* The step rejects a piece because an entry that it reads is taken. */
    gboolean hides_taken; /* What is taken would tell Practice where the next piece fits. */
} Painter;

static void clear_table(void *table)
{
    g_array_unref(((DetailTable *)table)->entries);
}

static GArray *tables_of(const Position *position, const Move *move)
{
    GArray *tables = g_array_new(FALSE, FALSE, sizeof(DetailTable));
    g_array_set_clear_func(tables, clear_table);
    position_puzzle(position)->list_detail_tables(position, move, tables);
    return tables;
}

DetailStyle detail_style_new(const Recording *recording, double text_size, double cell,
                             double width)
{
    g_autoptr(GArray) tables = tables_of(recording->start, NULL);
    guint longest = 1;
    for (guint i = 0; i < tables->len; i++)
        longest = MAX(longest, g_array_index(tables, DetailTable, i).entries->len);

    gboolean is_short = longest <= MOST_SHORT_ENTRIES && width / longest >= SHORT_CELL * text_size;
    return (DetailStyle){text_size, floor(is_short ? MIN(cell, width / longest) : cell)};
}

static guint columns_in(DetailStyle style, double width)
{
    return (guint)MAX(1, width / style.cell);
}

/* A table of values has its labels under its entries. */
static double row_height(const DetailTable *table, DetailStyle style)
{
    gboolean has_labels = table->shows_value && style.cell >= LEAST_LEGIBLE_CELL;
    return style.cell + (has_labels ? round(LABEL_HEIGHT * style.text_size) : 0);
}

static double table_height(const DetailTable *table, DetailStyle style, double width)
{
    guint columns = columns_in(style, width), rows = divide_up(table->entries->len, columns);
    return round((TITLE_HEIGHT + TABLE_GAP) * style.text_size) + rows * row_height(table, style);
}

double detail_tables_height(const Recording *recording, DetailStyle style, double width)
{
    g_autoptr(GArray) tables = tables_of(recording->start, NULL);
    double height = 0;
    for (guint i = 0; i < tables->len; i++)
        height += table_height(&g_array_index(tables, DetailTable, i), style, width);
    return height;
}

static void write_number(const Painter *painter, int number, Rect area, double size, Colour colour,
                         gboolean bold)
{
    /* A true minus sign is wider than a digit, and in a narrow entry would run into the next. */
    const char *minus = area.width < 2 * size ? "–" : "−";
    g_autofree char *text = g_strdup_printf("%s%d", number < 0 ? minus : "", ABS(number));
    if (area.width >= LEAST_LEGIBLE_CELL)
        view_write(painter->cr, painter->context, text, area,
                   (TextStyle){size, colour, bold, .alignment = PANGO_ALIGN_CENTER});
}

static void draw_face(const Painter *painter, Rect face, gboolean is_taken, Colour fill)
{
    double radius = MIN(4, face.width / 4);
    if (is_taken)
        fill_rounded(painter->cr, face, radius, fill);
    else
        stroke_rounded(painter->cr, face, radius, 1, painter->context->palette->line);
}

/* An entry that is taken is filled, and shows its value or else its own label. */
static void draw_entry(const Painter *painter, const DetailTable *table, const DetailEntry *entry,
                       Rect cell)
{
    const Palette *palette = painter->context->palette;
    gboolean taken = entry->value != 0;
    Rect face = rect_grown(cell, -MIN(2, cell.width / 10));
    double size = MIN(painter->style.text_size, cell.width * 0.55);

    if (painter->hides_taken && !table->shows_value) {
        draw_face(painter, face, FALSE, palette->text);
        if (cell.width >= LEAST_LEGIBLE_CELL)
            view_write(painter->cr, painter->context, "?", cell,
                       (TextStyle){size, palette->dim_text, .alignment = PANGO_ALIGN_CENTER});
        return;
    }
    draw_face(painter, face, taken,
              entry->read && painter->rejects ? palette->danger : palette->text);
    if (taken || !table->shows_value)
        write_number(painter, table->shows_value ? (int)entry->value : entry->label, cell, size,
                     taken ? palette->paper : palette->dim_text, taken);
    if (table->shows_value)
        write_number(painter, entry->label,
                     (Rect){cell.x, cell.y + cell.height, cell.width,
                            row_height(table, painter->style) - cell.height},
                     0.8 * size, palette->dim_text, FALSE);
    if (entry->read)
        stroke_rounded(painter->cr, rect_grown(face, 1), 5, 3, palette->highlight);
}

static void draw_key(const Painter *painter, gboolean is_taken, Rect area)
{
    const Palette *palette = painter->context->palette;
    double side = round(painter->style.text_size * 0.9);
    draw_face(painter, (Rect){area.x, round(rect_centre(area).y - side / 2), side, side}, is_taken,
              palette->text);
    view_write(painter->cr, painter->context,
               is_taken ? C_("table entry", "taken") : C_("table entry", "free"),
               (Rect){area.x + side + 5, area.y, area.width - side - 5, area.height},
               (TextStyle){0.85 * painter->style.text_size, .colour = palette->dim_text});
}

static void draw_table(const Painter *painter, const DetailTable *table, Rect area,
                       gboolean has_key)
{
    DetailStyle style = painter->style;
    guint columns = columns_in(style, area.width);
    double key = has_key ? round(KEY_WIDTH * style.text_size) : 0;
    Rect title = {area.x, area.y, area.width - 2 * key, round(TITLE_HEIGHT * style.text_size)};

    view_write(painter->cr, painter->context, table->title, title,
               (TextStyle){style.text_size, painter->context->palette->text, .bold = TRUE});
    for (guint is_taken = 0; has_key && is_taken <= 1; is_taken++)
        draw_key(painter, (gboolean)is_taken,
                 (Rect){title.x + title.width + is_taken * key, title.y, key, title.height});
    for (guint i = 0; i < table->entries->len; i++) {
        guint row = i / columns;
        draw_entry(painter, table, &g_array_index(table->entries, DetailEntry, i),
                   (Rect){round(area.x) + i % columns * style.cell,
                          round(area.y) + title.height + row * row_height(table, style), style.cell,
                          style.cell});
    }
}

/* When a piece is rejected or taken back, the tables are those of the position without it. So they
 * are in Practice until the piece is visited, since that piece is the answer. */
static GArray *tables_at(const StepsScene *scene)
{
    const Recording *recording = scene->recording;
    const Step *step = trace_step(recording->trace, scene->cursor);
    const TreeNode *node = trace_node(recording->trace, step->node);
    gboolean trying = recording_has(recording, TRAIT_PLACES_PIECES) &&
                      node->parent != NO_TREE_NODE && !step_is_visit(step->kind);
    gboolean is_placed = step->kind == STEP_GENERATE && !scene->conceals;
    g_autoptr(Position) position =
        recording_position(recording, trying && !is_placed ? node->parent : step->node);
    return tables_of(position, trying && !scene->conceals ? &node->move : NULL);
}

void detail_tables_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                        DetailStyle style, Rect area)
{
    g_autoptr(GArray) tables = tables_at(scene);
    gboolean places_pieces = recording_has(scene->recording, TRAIT_PLACES_PIECES);
    Painter painter = {cr, context, style,
                       trace_step(scene->recording->trace, scene->cursor)->kind ==
                           STEP_DROP_ILLEGAL,
                       places_pieces && scene->conceals};
    gboolean needs_key =
        places_pieces && !painter.hides_taken && area.width >= 4 * KEY_WIDTH * style.text_size;

    for (guint i = 0; i < tables->len; i++) {
        const DetailTable *table = &g_array_index(tables, DetailTable, i);
        draw_table(&painter, table, area, needs_key && !table->shows_value);
        needs_key &= table->shows_value;
        area.y += table_height(table, style, area.width);
    }
}

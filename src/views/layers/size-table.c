#include "views/layers/size-table.h"

#include "search/divide-up.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_TEXT_SIZE 20
#define MOST_LAYERS 100 /* No page has room for more. */

/* These are multiples of the text size. */
#define LEAST_ROW 1.3
#define MOST_ROW 2
#define PADDING 0.4
#define BLOCK_GAP 0.8

/* Returns NO_DEPTH for the place that stands for the omitted layers. */
static guint depth_at(const LayerCounts *counts, guint place, guint places)
{
    if (counts->layers->len <= places || place + 2 < places)
        return place;
    return place + 1 == places ? layer_counts_deepest(counts) : NO_DEPTH;
}

static double column_width(const ViewContext *context, const LayerCounts *counts,
                           const LayerColumn *column, double size)
{
    g_autoptr(PangoLayout) bold = view_lettering(context, size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) plain = view_lettering(context, size, PANGO_WEIGHT_NORMAL);
    guint places = MIN(counts->layers->len, MOST_LAYERS);
    double width = lettering_width(bold, _(column->title));

    for (guint place = 0; place < places; place++) {
        guint depth = place + 1 < places ? place : layer_counts_deepest(counts);
        g_autofree char *text = column->format(counts, depth);
        width = MAX(width, lettering_width(plain, text));
    }
    return ceil(width + 2 * PADDING * size);
}

static double block_width(const SizeTable *table)
{
    double width = 0;
    for (LayerColumnId column = 0; column < LAYER_COLUMNS; column++)
        width += table->widths[column];
    return width;
}

/* Divides the layers evenly among as few blocks as they need. Returns whether all of them fit. */
static gboolean divide(SizeTable *table, guint layers, Point room)
{
    double gap = round(BLOCK_GAP * table->text_size), pitch = block_width(table) + gap;
    guint rows = (guint)MAX(2, room.y / ceil(LEAST_ROW * table->text_size) - 1);
    guint blocks = (guint)((room.x + gap) / pitch);

    table->blocks = CLAMP(blocks, 1, divide_up(layers, rows));
    table->rows = MIN(rows, divide_up(layers, table->blocks));
    table->row_height = floor(MIN(MOST_ROW * table->text_size, room.y / (table->rows + 1)));
    table->size = (Point){table->blocks * pitch - gap, (table->rows + 1) * table->row_height};
    return blocks * rows >= layers;
}

static SizeTable measure(const ViewContext *context, const LayerCounts *counts, double text_size)
{
    SizeTable table = {.text_size = text_size};

    for (LayerColumnId column = 0; column < LAYER_COLUMNS; column++)
        table.widths[column] = column_width(context, counts, &layer_columns[column], text_size);
    return table;
}

SizeTable size_table_fit(const ViewContext *context, const LayerCounts *counts, Point room)
{
    static const LayerColumnId dispensable[] = {COLUMN_TOTAL, COLUMN_TREE};
    double least = MAX(1, context->least_text_size);

    for (guint dropped = 0; dropped <= G_N_ELEMENTS(dispensable); dropped++)
        for (int size = MOST_TEXT_SIZE; size >= least; size--) {
            SizeTable table = measure(context, counts, size);
            for (guint i = 0; i < dropped; i++)
                table.widths[dispensable[i]] = 0;
            if (divide(&table, counts->layers->len, room))
                return table;
        }
    /* Layers must be omitted in any case, so the first ones show how the tree grows. */
    SizeTable table = measure(context, counts, least);
    divide(&table, counts->layers->len, room);
    return table;
}

/* Returns the right-hand end of a column's text, from the left of its block. */
static double text_end(const SizeTable *table, LayerColumnId column)
{
    double end = -PADDING * table->text_size;
    for (LayerColumnId before = 0; before <= column; before++)
        end += table->widths[before];
    return end;
}

static void write_cell(cairo_t *cr, PangoLayout *lettering, const SizeTable *table,
                       LayerColumnId column, const char *text, Rect row, Colour colour)
{
    if (table->widths[column] > 0)
        draw_lettering(cr, lettering,
                       row.x + text_end(table, column) - lettering_width(lettering, text),
                       rect_centre(row).y, colour);
}

static Colour row_colour(const Palette *palette, const LayerCounts *counts, guint depth,
                         guint current)
{
    if (current != NO_DEPTH) {
        LayerSpan held = layer_counts_held(counts, current);
        if (depth >= held.first && depth <= held.last)
            return colour_mix(palette->paper, palette->warning, depth == current ? 0.36 : 0.2);
    }
    return colour_mix(palette->paper, palette->line, depth % 2 == 1 ? 0.15 : 0);
}

void size_table_draw(cairo_t *cr, const ViewContext *context, const SizeTable *table,
                     const LayerCounts *counts, guint current, Point corner)
{
    const Palette *palette = context->palette;
    const char *family = context->font_family;
    g_autoptr(PangoLayout) bold = lettering_new(cr, family, table->text_size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) plain = lettering_new(cr, family, table->text_size, PANGO_WEIGHT_NORMAL);
    double width = block_width(table), pitch = width + round(BLOCK_GAP * table->text_size);
    guint places = MIN(counts->layers->len, table->blocks * table->rows);

    for (guint block = 0; block < table->blocks; block++) {
        Rect head = {corner.x + block * pitch, corner.y, width, table->row_height};
        view_fill(cr, (Rect){head.x, head.y + head.height - 1, width, 1}, palette->dim_text);
        for (LayerColumnId column = 0; column < LAYER_COLUMNS; column++)
            write_cell(cr, bold, table, column, _(layer_columns[column].title), head,
                       palette->text);
    }
    for (guint place = 0; place < places; place++) {
        guint block = place / table->rows, depth = depth_at(counts, place, places);
        Rect row = {corner.x + block * pitch,
                    corner.y + (place % table->rows + 1) * table->row_height, width,
                    table->row_height};

        view_fill(cr, row, row_colour(palette, counts, depth, current));
        for (LayerColumnId column = 0; column < LAYER_COLUMNS; column++) {
            g_autofree char *text =
                depth != NO_DEPTH ? layer_columns[column].format(counts, depth) : g_strdup("…");
            write_cell(cr, plain, table, column, text, row,
                       column == COLUMN_DEPTH ? palette->dim_text : palette->text);
        }
    }
}

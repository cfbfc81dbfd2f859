/* The table of layers on a page, where it cannot scroll: its rows go on in blocks, side by side.
 * It works in pixels. */
#pragma once

#include "study/layers/layer-columns.h"
#include "views/view-context.h"

typedef struct {
    Point size;
    double text_size, row_height;
    guint blocks, rows; /* If they hold too few layers, some before the last are omitted. */
    double widths[LAYER_COLUMNS]; /* A column that is left out has a width of 0. */
} SizeTable;

/* Gives up columns if that lets the room hold every layer. */
SizeTable size_table_fit(const ViewContext *context, const LayerCounts *counts, Point room);

/* Marks the layers that are stored at the depth `current`, unless it is NO_DEPTH. */
void size_table_draw(cairo_t *cr, const ViewContext *context, const SizeTable *table,
                     const LayerCounts *counts, guint current, Point corner);

/* A puzzle's own tables at one step of a search, one above the other. It works in pixels. */
#pragma once

#include "views/steps/card-list.h"
#include "views/view-context.h"

typedef struct {
    double text_size;
    double cell; /* The side of an entry. Those that are too small for their numbers have none. */
} DetailStyle;

/* Entries are made a little smaller than `cell` if that keeps each table to one row. */
DetailStyle detail_style_new(const Recording *recording, double text_size, double cell,
                             double width);

/* The height is the same at every step. A long table wraps. */
double detail_tables_height(const Recording *recording, DetailStyle style, double width);

void detail_tables_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                        DetailStyle style, Rect area);

/* Draws a CardList in rows, under its heading. It works in pixels. */
#pragma once

#include "views/steps/card-list.h"
#include "views/view-context.h"

typedef struct {
    double text_size;
    gboolean has_figures; /* Each card has its figures and its label under it. */
    Point cell;
    Rect card; /* Within its cell. */
} CardStyle;

CardStyle card_style_new(const ViewContext *context, const Recording *recording, double text_size,
                         double card_scale, gboolean has_figures);

/* The least scale at which the text on the recording's cards has the context's least size. */
double card_style_least_scale(const ViewContext *context, const Recording *recording);

typedef struct {
    CardStyle style;
    Rect area; /* It includes the heading. A grid of no height is not drawn. */
    guint columns, rows;
} CardGrid;

/* The grid is as tall as the places need. With none, it has only its heading. */
CardGrid card_grid_new(const CardStyle *style, Point corner, double width, guint places);

static inline guint card_grid_places(const CardGrid *grid)
{
    return grid->columns * grid->rows;
}

void card_grid_draw(cairo_t *cr, const ViewContext *context, const CardGrid *grid,
                    const StepsScene *scene, const CardList *list);

/* Returns NO_TREE_NODE if no card is at the point. */
TreeIndex card_grid_node_at(const CardGrid *grid, const CardList *list, Point point);

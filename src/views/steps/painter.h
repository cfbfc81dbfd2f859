/* Draws a strategy's pseudocode with the current line marked, its open list, and the states that it
 * has seen or the tables that it keeps. It works in pixels. */
#pragma once

#include "views/steps/layout.h"

/* In a lower view the text would not be legible. */
#define STEPS_LEAST_HEIGHT 120

void steps_draw(cairo_t *cr, const ViewContext *context, const StepsLayout *layout,
                const StepsScene *scene);

/* Draws frontier search's three layers, each in its own grid. */
void steps_draw_layers(cairo_t *cr, const ViewContext *context, const CardGrid grids[HELD_LAYERS],
                       const StepsScene *scene);

/* Returns NO_TREE_NODE if no card is at the point. */
TreeIndex steps_node_at(const StepsLayout *layout, const StepsScene *scene, Point point);

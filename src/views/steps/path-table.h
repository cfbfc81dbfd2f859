/* The calls of minimax that are under way, from the root down, each with its v, α and β. It works
 * in pixels. */
#pragma once

#include "views/steps/card-list.h"
#include "views/view-context.h"

double path_table_height(double text_size, guint rows);

/* If the path has more nodes than the area has rows, it shows the deepest. */
void path_table_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                     double text_size);

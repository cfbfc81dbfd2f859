/* The nodes on the path of minimax, with the variables of each call. It works in pixels. */
#pragma once

#include "views/steps/painter.h"

void path_table_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                     double zoom);

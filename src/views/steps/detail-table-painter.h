/* A puzzle's own tables at one step of a search, one above the other. It works in pixels. */
#pragma once

#include "study/recording/recording.h"
#include "views/view-context.h"

void detail_tables_draw(cairo_t *cr, const ViewContext *context, const Recording *recording,
                        Instant cursor, Rect area, double zoom);

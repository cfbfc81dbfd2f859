/* Plain text that stands for the states seen, where there is no room for cards or no table. */
#pragma once

#include "views/steps/card-list.h"
#include "views/view-context.h"

double seen_summary_height(double text_size, guint lines);

/* Whether the states have names, which the summary lists as far as they fit. */
gboolean seen_summary_has_names(const Recording *recording);

void seen_summary_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                       double text_size);

/* Charts each piece's value by round of training. Each line leads to a row with its name, its
 * latest value and its built-in value, which a diamond marks. It works in pixels. */
#pragma once

#include "puzzle/game/trainer.h"
#include "views/view-context.h"

/* The rows of MOST_TRAINED_VALUES pieces fit in this size. */
enum { TRAINING_CHART_LEAST_WIDTH = 340, TRAINING_CHART_LEAST_HEIGHT = 240 };

/* `history` is an array of TrainingProgress from round 0, and may be empty. */
void training_chart_draw(cairo_t *cr, const ViewContext *context, const Trainer *trainer,
                         const GArray *history);

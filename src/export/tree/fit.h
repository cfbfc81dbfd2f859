/* The folds, the scale and the frame of an exported tree, which are the same on every slide. */
#pragma once

#include "export/export.h"
#include "views/tree/scene.h"

typedef struct {
    TreeFolds *folds;
    TreeLayout *layout; /* It has been moved to the export's first step. */
    TreeSpacing spacing;
} FittedRound;

typedef struct {
    GArray *rounds; /* Of FittedRound. A picture that is not a slide has only one. */
    guint first_round;
    double scale;    /* Pixels to the unit. */
    Rect area;       /* In units. */
    double close_up; /* The height in units that is kept under the area, or 0. */
} TreeFit;

/* Folds the tree until it fits the export's room, unless the user has chosen its folds. It fails
 * only if it is cancelled, and the fit must be cleared even then. */
gboolean tree_fit_init(TreeFit *fit, const Export *export, const ExportMonitor *monitor,
                       GError **error);
void tree_fit_clear(TreeFit *fit);

const FittedRound *tree_fit_round_at(const TreeFit *fit, const Trace *trace, Instant cursor);

/* The folds for a breadth, or those kept from the window, whatever the room. */
TreeFolds *tree_folds_as_chosen(const Export *export, guint round, gboolean with_crosses);

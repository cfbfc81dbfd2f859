/* Where the parts of the Steps view go. It is chosen once for a whole recording, so that nothing
 * moves or changes size from step to step. It works in pixels. */
#pragma once

#include "views/steps/card-grid.h"
#include "views/steps/detail-table-painter.h"

/* What is shown as well as the pseudocode and the open list. */
typedef enum { PANEL_SEEN, PANEL_TABLES, PANEL_PATH, PANEL_LAYERS } Panel;

typedef struct {
    Point size; /* It outgrows the view only if nothing more could be left out. */
    double text_size;
    Rect code;
    guint code_lines; /* A low window shows only this many, round the current one. */
    CardGrid open;

    Panel panel;
    Rect panel_area;
    CardGrid seen; /* If it has no rows, a summary has the panel's area. */
    CardGrid layers[HELD_LAYERS];
    DetailStyle details;
} StepsLayout;

/* The indent of the pseudocode, as a multiple of the text size. */
#define CODE_INDENT 1.2

/* Fits the context's width and height. It takes a pass over the recording. */
StepsLayout steps_layout(const ViewContext *context, const Recording *recording);

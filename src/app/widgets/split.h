/* Holds a GtkPaned, and keeps its divider in place as the window changes size. */
#pragma once

#include <adwaita.h>

#define EDG_TYPE_SPLIT (edg_split_get_type())
G_DECLARE_FINAL_TYPE(EdgSplit, edg_split, EDG, SPLIT, AdwBin)

/* The size of the second child: a share of the whole or, while that is 0, a number of pixels. */
typedef struct {
    double share;
    int pixels;
} SplitSize;

/* Dragging the divider sets the share in `size`, which must live as long as it is in use. */
void edg_split_arrange(EdgSplit *self, GtkOrientation orientation, SplitSize *size);

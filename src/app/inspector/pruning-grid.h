/* The ladder of a comparison, as a name, a bar and a count for each rung. */
#pragma once

#include <gtk/gtk.h>

/* With NULL rungs it is hidden. */
void pruning_grid_show(GtkGrid *grid, const GArray *levels);

/* Shows a comparison's pruning levels, each as a name, a bar and a count. */
#pragma once

#include <gtk/gtk.h>

/* Hides the grid if `levels` is NULL. */
void pruning_grid_show(GtkGrid *grid, const GArray *levels);

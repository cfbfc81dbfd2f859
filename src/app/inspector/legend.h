/* The legend of a search's marks. */
#pragma once

#include "paint/marks.h"

#include <gtk/gtk.h>

/* Something other than a mark that a view draws over a node. */
typedef struct {
    const char *name; /* Untranslated. */
    void (*draw)(cairo_t *cr, const Palette *palette, Frame frame);
} LegendOverlay;

/* Adds the four marks, each with its name, to an EdgWrapBox. */
void legend_fill(GtkWidget *legend);

/* Returns the new entry. The overlay is not copied. */
GtkWidget *legend_append(GtkWidget *legend, const LegendOverlay *overlay);

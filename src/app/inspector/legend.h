/* The legend of a search's marks. */
#pragma once

#include "paint/marks.h"

#include <gtk/gtk.h>

/* A mark or, if `overlay` is set, something else that a view draws over a node. */
typedef struct {
    const char *name; /* Untranslated. */
    void (*overlay)(cairo_t *cr, const Palette *palette, Frame frame);
    Mark mark;
    /* Optional. It draws the whole swatch, in place of a node. */
    void (*symbol)(cairo_t *cr, const Palette *palette, Rect area);
} LegendEntry;

/* Adds the four marks, each with its name, to an EdgWrapBox. */
void legend_fill(GtkWidget *legend);

/* Returns the new widget. The entry is not copied. */
GtkWidget *legend_append(GtkWidget *legend, const LegendEntry *shown);

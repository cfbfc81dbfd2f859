/* The key to the four marks of a search. */
#pragma once

#include <gtk/gtk.h>

/* Puts the marks, each with its name, ahead of the children of an EdgWrapBox. */
void legend_fill(GtkWidget *container);

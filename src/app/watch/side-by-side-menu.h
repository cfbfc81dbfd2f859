/* A menu of the other heuristics and strategies that could search a run's position. */
#pragma once

#include "model/run/run.h"

#include <gtk/gtk.h>

typedef void (*QueryChosen)(void *data, const Query *query);

/* The menu is filled whenever it opens. `first_section` may be NULL. The run is borrowed. */
void side_by_side_menu_attach(GtkMenuButton *button, EdgRun *run, GMenuModel *first_section,
                              QueryChosen chosen, void *data);

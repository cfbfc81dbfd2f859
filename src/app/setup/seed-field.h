/* Shows the seed that made the start, and shuffles with a seed that is typed. */
#pragma once

#include "model/tab/setup.h"

#include <gtk/gtk.h>

#define EDG_TYPE_SEED_FIELD (edg_seed_field_get_type())
G_DECLARE_FINAL_TYPE(EdgSeedField, edg_seed_field, EDG, SEED_FIELD, GtkBox)

/* It belongs in a popover, which it closes once it has shuffled. */
GtkWidget *edg_seed_field_new(EdgSetup *setup);

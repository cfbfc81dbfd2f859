/* Chooses how far from the goal Shuffle and Next Puzzle go. Each choice shuffles at once, and is
 * remembered. */
#pragma once

#include "model/tab/setup.h"

#include <gtk/gtk.h>

#define EDG_TYPE_DIFFICULTY_POPOVER (edg_difficulty_popover_get_type())
G_DECLARE_FINAL_TYPE(EdgDifficultyPopover, edg_difficulty_popover, EDG, DIFFICULTY_POPOVER,
                     GtkPopover)

/* The set-up's puzzle must have difficulties. */
GtkWidget *edg_difficulty_popover_new(EdgSetup *setup);

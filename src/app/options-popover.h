/* A row for each of the puzzle's options, and the search's limits. */
#pragma once

#include "model/workbench.h"

#include <adwaita.h>

#define EDG_TYPE_OPTIONS_POPOVER (edg_options_popover_get_type())
G_DECLARE_FINAL_TYPE(EdgOptionsPopover, edg_options_popover, EDG, OPTIONS_POPOVER, GtkPopover)

void edg_options_popover_bind(EdgOptionsPopover *self, EdgWorkbench *workbench);

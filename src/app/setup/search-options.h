/* The popover that holds the options and limits of a tab's searches. */
#pragma once

#include "model/tab/setup.h"

#include <gtk/gtk.h>

#define EDG_TYPE_SEARCH_OPTIONS (edg_search_options_get_type())
G_DECLARE_FINAL_TYPE(EdgSearchOptions, edg_search_options, EDG, SEARCH_OPTIONS, GtkPopover)

void edg_search_options_bind(EdgSearchOptions *self, EdgSetup *setup);

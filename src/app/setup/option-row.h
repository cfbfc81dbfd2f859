/* The controls for one entry of a puzzle's option table. */
#pragma once

#include "model/tab/setup.h"

#include <adwaita.h>

#define EDG_TYPE_OPTION_ROW (edg_option_row_get_type())
G_DECLARE_FINAL_TYPE(EdgOptionRow, edg_option_row, EDG, OPTION_ROW, GtkBox)

GtkWidget *edg_option_row_new(EdgSetup *setup, const PuzzleOption *option);
/* Shows a picture of the value under the title. */
void edg_option_row_add_picture(EdgOptionRow *self, GtkWidget *picture);

/* Shows the start position as editable text, with its error or whether it is solvable. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_POSITION_FIELD (edg_position_field_get_type())
G_DECLARE_FINAL_TYPE(EdgPositionField, edg_position_field, EDG, POSITION_FIELD, GtkBox)

void edg_position_field_bind(EdgPositionField *self, EdgTab *tab);

/* If the text is invalid, takes the focus and returns TRUE. */
gboolean edg_position_field_focus_if_invalid(EdgPositionField *self);

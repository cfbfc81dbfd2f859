/* The puzzles, in their groups. Choosing one shows its tab. */
#pragma once

#include "model/session/session.h"

#include <adwaita.h>

#define EDG_TYPE_TAB_LIST (edg_tab_list_get_type())
G_DECLARE_FINAL_TYPE(EdgTabList, edg_tab_list, EDG, TAB_LIST, AdwBin)

/* It emits "activated" when a row is clicked, or Enter is pressed on it. */
void edg_tab_list_bind(EdgTabList *self, EdgSession *session);
/* Whether the user is moving through the list, which should then keep the focus. */
gboolean edg_tab_list_is_choosing(EdgTabList *self);
void edg_tab_list_focus(EdgTabList *self);

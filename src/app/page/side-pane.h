/* The pane beside the board while the inspector is closed: the note, the explanation of the status,
 * the goal in Play, and the current mode's own pane or Learn. */
#pragma once

#include "app/board/board-view.h"

#include <adwaita.h>

#define EDG_TYPE_SIDE_PANE (edg_side_pane_get_type())
G_DECLARE_FINAL_TYPE(EdgSidePane, edg_side_pane, EDG, SIDE_PANE, AdwBin)

void edg_side_pane_bind(EdgSidePane *self, EdgTab *tab, EdgBoardView *view);
/* Says whether the pane is below the board or out of sight, which decides where the goal goes. */
void edg_side_pane_arrange(EdgSidePane *self, gboolean below, gboolean hidden);
/* Learn stays open until Play is entered. Setting it emits "learning-changed". */
gboolean edg_side_pane_is_learning(EdgSidePane *self);
void edg_side_pane_set_learning(EdgSidePane *self, gboolean learning);
/* If the position's text is invalid, its field takes the focus and this returns TRUE. */
gboolean edg_side_pane_focus_invalid_text(EdgSidePane *self);

/* The moves of a solution or of a play-through, each of which can be clicked. It belongs in a
 * pane that scrolls. Where that is low and wide, the list turns into a strip of thumbnails, and
 * emits "rearranged". */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_MOVE_LIST (edg_move_list_get_type())
G_DECLARE_FINAL_TYPE(EdgMoveList, edg_move_list, EDG, MOVE_LIST, AdwBin)

/* It lists the run's solution, and a click moves the cursor there. */
void edg_move_list_bind_run(EdgMoveList *self, EdgRun *run);
/* It lists the moves that were played, and a click goes back to one. */
void edg_move_list_bind_play(EdgMoveList *self, EdgTab *tab);

gboolean edg_move_list_is_strip(EdgMoveList *self);

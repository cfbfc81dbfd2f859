/* Carries the position on the board from one mode to another. Each transfer can be undone. */
#pragma once

#include "model/tab/tab.h"

/* Goes from Play to Set Up, and makes it the start. Watch may show a position that no document
 * could hold, such as one that the search has rejected. */
gboolean transfer_can_use_as_start(EdgTab *tab);
void transfer_use_as_start(EdgTab *tab);

/* Whether Play has a puzzle of its own, such as the next one, and making that the start. */
gboolean transfer_play_has_own_puzzle(EdgTab *tab);
void transfer_use_plays_puzzle(EdgTab *tab);

/* Goes from Watch to Play, and begins there. Where play cannot begin, it says why instead. */
gboolean transfer_can_play_from_here(EdgTab *tab);
void transfer_play_from_here(EdgTab *tab);

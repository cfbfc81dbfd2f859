/* The moves of a play-through with the position after each, for its list. It keeps the moves that
 * were taken back until another is made, so that the user can go forward again. */
#pragma once

#include "model/run/move-line.h"
#include "model/tab/tab.h"

/* Brings `line`, which may be zeroed, up to date with the play-through. Returns how many of its
 * positions have stayed as they were. */
guint played_line_follow(MoveLine *line, const Play *play);

/* Undoes or redoes until that many moves of the line are made. Where play cannot rest, as on the
 * computer's turn, it goes on in the same direction. Do not follow the play-through meanwhile. */
void played_line_go_to(MoveLine line, EdgTab *tab, guint moves);

/* Drives and draws the board of a two-player game without a display. */
#pragma once

#include "board/game/game-layout.h"
#include "support/scenes.h"

void assert_click_leads(const Board *board, const char *before, gboolean editing, ItemId item,
                        const char *after);
void assert_click_is_refused(const Board *board, const Position *position, gboolean editing,
                             ItemId item, const char *reason);

/* Shows the values in the scene, for as long as the caller keeps the result. */
MoveValues *scene_show_values(Scene *scene, guint look_ahead);
void assert_described(const Board *board, const Scene *scene, ItemId item, const char *words);

/* Waiting, estimates, proofs, a best move, a hint and a ghost all look different, and none of them
 * moves the board. The position has the moves 0 and 1. */
void assert_values_are_told_apart(const Board *board, const Position *position);

/* The still layer ignores the progress, and the end looks like `to` at rest. */
void assert_change_settles(const Board *board, const Position *from, const Position *to);

/* The bounds of what the layer paints. */
Rect scene_ink(const Board *board, const Scene *scene, Layer layer);

/* With the values shown, nothing is painted outside the scene, whatever its shape. */
void assert_ink_fits_every_room(const Board *board, const Position *position);
/* The board spans most of the scene's width or height, and the legend and the panel keep off it. */
void assert_board_fills_every_room(GameLayout (*layout_of)(const Scene *),
                                   const Position *position);

void assert_values_are_explained(const Position *position, guint look_ahead, const char *sentence);
/* With the values shown, the picture does not use the palette's colours of success. */
void assert_nothing_is_green(const Board *board, const Position *position);

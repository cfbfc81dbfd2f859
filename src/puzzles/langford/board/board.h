#pragma once

#include "board/board.h"

extern const Board langford_board;
DECLARE_BOARD_PAINTERS(langford);

/* The state that a click picks in Practice, or NULL. A pair in the tray goes in the first gap. A
 * click on a slot means going back to that slot and trying the next number there. */
Position *langford_item_position(const Scene *scene, ItemId item);

#pragma once

#include "board/board.h"

extern const Board langford_board;
DECLARE_BOARD_PAINTERS(langford);

/* A pair in the tray goes in the first gap. A slot names no number, so it stands for going back to
 * that slot and trying the next number there. NULL if there is no such state. */
Position *langford_item_position(const Scene *scene, ItemId item);

#include "boards/board.h"
#include "boards/sliding/sliding-board.h"

const Board *const all_boards[] = {
    &sliding_board,
    NULL,
};

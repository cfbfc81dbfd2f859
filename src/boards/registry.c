#include "boards/board.h"
#include "boards/coins/coins-board.h"
#include "boards/connect4/connect4-board.h"
#include "boards/gametree/gametree-board.h"
#include "boards/graph/graph-board.h"
#include "boards/hanoi/hanoi-board.h"
#include "boards/jugs/jugs-board.h"
#include "boards/langford/langford-board.h"
#include "boards/queens/queens-board.h"
#include "boards/river/river-board.h"
#include "boards/sliding/sliding-board.h"
#include "boards/tictactoe/tictactoe-board.h"

const Board *const all_boards[] = {
    &sliding_board,  &hanoi_board, &missionaries_board, &couples_board,
    &farmer_board,   &jugs_board,  &graph_board,        &queens_board,
    &langford_board, &coins_board, &gametree_board,     &tictactoe_board,
    &connect4_board, NULL,
};

const Board *board_of(const Puzzle *puzzle)
{
    const Board *const *board = all_boards;
    while ((*board)->puzzle != puzzle)
        board++;
    return *board;
}

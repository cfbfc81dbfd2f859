#include "board/board.h"
#include "puzzles/coins/board/board.h"
#include "puzzles/connect4/board/board.h"
#include "puzzles/gametree/board/board.h"
#include "puzzles/graph/board/board.h"
#include "puzzles/hanoi/board/board.h"
#include "puzzles/jugs/board/board.h"
#include "puzzles/langford/board/board.h"
#include "puzzles/queens/board/board.h"
#include "puzzles/river/board/board.h"
#include "puzzles/sliding/board/board.h"
#include "puzzles/tictactoe/board/board.h"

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

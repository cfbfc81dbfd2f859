#include "puzzle/registry.h"

#include "puzzles/coins/coins.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/jugs/jugs.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/tictactoe/tictactoe.h"

const Puzzle *const all_puzzles[] = {
    &sliding_puzzle,  &hanoi_puzzle, &missionaries_puzzle, &couples_puzzle,
    &farmer_puzzle,   &jugs_puzzle,  &graph_puzzle,        &queens_puzzle,
    &langford_puzzle, &coins_puzzle, &gametree_puzzle,     &tictactoe_puzzle,
    &connect4_puzzle, NULL,
};

const Puzzle *puzzle_find(const char *id)
{
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++)
        if (g_str_equal((*puzzle)->id, id))
            return *puzzle;
    return NULL;
}

const Puzzle *puzzle_recognising(const char *text)
{
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++)
        if ((*puzzle)->recognises != NULL && (*puzzle)->recognises(text))
            return *puzzle;
    return NULL;
}

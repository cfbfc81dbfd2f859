#include "puzzle/wording/move-label.h"

#include "puzzle/game/game-info.h"
#include "puzzle/puzzle.h"

gboolean moves_have_notation(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    return puzzle->game != NULL && puzzle->notation.format_move != game_format_move;
}

char *move_label(const Position *before, Move move)
{
    const Puzzle *puzzle = position_puzzle(before);
    return moves_have_notation(before) ? puzzle->describe_move(before, move)
                                       : puzzle->notation.format_move(before, move);
}

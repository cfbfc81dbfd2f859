#include "puzzle/answer/position-naming.h"

#include "puzzle/puzzle.h"

static char *name_state(const void *start, const void *state)
{
    g_autoptr(Position) position = position_with_state(start, state);
    return position_format_state(position);
}

static char *name_move(const void *start, const void *state, Move move)
{
    g_autoptr(Position) before = position_with_state(start, state);
    return position_puzzle(before)->notation.format_move(before, move);
}

Naming position_naming(const Position *start)
{
    return (Naming){start, name_state, position_puzzle(start)->moves_a_token ? NULL : name_move};
}

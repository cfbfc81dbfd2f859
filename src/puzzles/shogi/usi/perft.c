#include "puzzles/shogi/usi/perft.h"

guint64 shogi_perft(const ShogiPosition *position, guint depth, const SearchMonitor *monitor)
{
    if (depth == 0)
        return 1;
    if (depth == 1)
        return shogi_count_moves(position);
    if (monitor->cancelled)
        return 0;

    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    guint64 leaves = 0;
    for (guint i = 0; i < count; i++) {
        ShogiPosition after = *position;
        shogi_make_move(&after, moves[i]);
        leaves += depth == 2 ? shogi_count_moves(&after) : shogi_perft(&after, depth - 1, monitor);
    }
    return leaves;
}

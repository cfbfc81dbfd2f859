#include "puzzles/connect4/solver/deepening.h"

#include "puzzles/connect4/solver/zugzwang.h"

/* A win is worth its score times WIN, which is more than any evaluation. */
enum { WIN = MOST_HUNDREDTHS + 1, BEYOND_ALL = WIN * (MOST_SCORE + 1) };
enum { BEST_MOVE_BITS = 14 };

void deepening_init(Deepening *deepening, Search *search)
{
    *deepening = (Deepening){.column = NO_COLUMN, .search = search};
}

static int estimate(const Bitboard *board)
{
    /* The evaluation treats both colours alike, so the mover can stand in for Red. */
    return rack_hundredths(&(Rack){.discs = {board->own, board->own ^ board->filled}});
}

static int negamax(Deepening *deepening, const Bitboard *board, guint depth, int alpha, int beta);

/* Returns the best move's value, if it lies between alpha and beta. `column` gives the move to try
 * first, and receives the best one that is above alpha. */
static int search_children(Deepening *deepening, const Bitboard *board, Cells cells, guint depth,
                           int alpha, int beta, guint *column)
{
    Children children;
    bitboard_list_children(board, cells, *column, &children);
    deepening->search->result.stats.generated += children.count;
    deepening->work += children.count;

    for (guint i = 0; i < children.count && alpha < beta; i++) {
        const Bitboard *child = &children.boards[children.order[i]];
        /* As in principal variation search, a null window rejects a later move cheaply. */
        gboolean tries_null_window = i > 0 && depth > 1 && alpha + 1 < beta;
        if (tries_null_window && -negamax(deepening, child, depth - 1, -alpha - 1, -alpha) <= alpha)
            continue;
        int value = -negamax(deepening, child, depth - 1, -beta, -alpha);
        if (depth > 1 && !search_is_running(deepening->search))
            break;
        if (value > alpha) {
            alpha = value;
            *column = children.order[i];
        }
    }
    return alpha;
}

static int negamax(Deepening *deepening, const Bitboard *board, guint depth, int alpha, int beta)
{
    Cells safe = bitboard_safe_moves(board);
    if (safe == 0)
        return -WIN * score_of_win(board->moves + 1);
    int upper_bound = WIN * zugzwang_upper_bound(board);
    if (upper_bound <= alpha)
        return upper_bound;
    if (depth == 0 || !search_expand(deepening->search))
        return MIN(upper_bound, estimate(board));

    guint8 *best_move =
        &deepening->best_moves[bitboard_key(board) * 0x9e3779b97f4a7c15 >> (64 - BEST_MOVE_BITS)];
    guint column = *best_move > 0 ? *best_move - 1U : NO_COLUMN;
    int value =
        search_children(deepening, board, safe, depth, alpha, MIN(beta, upper_bound), &column);
    if (value > alpha)
        *best_move = (guint8)(column + 1);
    return value;
}

void deepening_run(Deepening *deepening, const Bitboard *start, Cells cells, guint look_ahead)
{
    if (look_ahead > 1 && deepening->best_moves == NULL)
        deepening->best_moves = search_scratch(deepening->search, 1 << BEST_MOVE_BITS, NULL);
    if (deepening->column == NO_COLUMN || (cells & four_column(deepening->column)) == 0)
        deepening->column = middlemost_column(cells);
    int value = search_children(deepening, start, cells, look_ahead, -BEYOND_ALL, BEYOND_ALL,
                                &deepening->column);
    if (look_ahead == 1 || search_is_running(deepening->search)) {
        deepening->hundredths = CLAMP(value, -MOST_HUNDREDTHS, MOST_HUNDREDTHS);
        deepening->look_ahead = look_ahead;
    }
}

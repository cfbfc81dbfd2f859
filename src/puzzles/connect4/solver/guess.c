#include "puzzles/connect4/solver/guess.h"

#include "puzzles/connect4/solver/zugzwang.h"

/* A win is worth its score times this, which is more than any estimate. */
enum { WIN = MOST_HUNDREDTHS + 1, BEYOND_ALL = WIN * (MOST_SCORE + 1) };

Guess *guess_new(Search *search)
{
    Guess *guess = search_scratch(search, sizeof(Guess), NULL);
    guess->search = search;
    guess->column = NO_COLUMN;
    return guess;
}

static int estimate(const Bitboard *board)
{
    /* The evaluation treats both colours alike, so the mover can stand in for Red. */
    return rack_hundredths(&(Rack){.discs = {board->own, board->own ^ board->filled}});
}

static int value_of(Guess *guess, const Bitboard *board, guint depth, int alpha, int beta);

/* The best of the values, if it lies between alpha and beta. `column` is the move to try first,
 * and becomes the best one above alpha. */
static int choose(Guess *guess, const Bitboard *board, Cells cells, guint depth, int alpha,
                  int beta, guint *column)
{
    Children children;
    bitboard_list_children(board, cells, *column, &children);
    guess->search->result.stats.generated += children.count;
    guess->work += children.count;

    for (guint i = 0; i < children.count && alpha < beta; i++) {
        const Bitboard *child = &children.boards[children.order[i]];
        /* A later move is seldom better, and a null window shows that sooner. */
        gboolean scouts = i > 0 && depth > 1 && alpha + 1 < beta;
        if (scouts && -value_of(guess, child, depth - 1, -alpha - 1, -alpha) <= alpha)
            continue;
        int value = -value_of(guess, child, depth - 1, -beta, -alpha);
        if (depth > 1 && !search_is_running(guess->search))
            break;
        if (value > alpha) {
            alpha = value;
            *column = children.order[i];
        }
    }
    return alpha;
}

static int value_of(Guess *guess, const Bitboard *board, guint depth, int alpha, int beta)
{
    Cells safe = bitboard_safe_moves(board);
    if (safe == 0)
        return -WIN * score_of_win(board->moves + 1);
    int ceiling = WIN * zugzwang_ceiling(board);
    if (ceiling <= alpha)
        return ceiling;
    if (depth == 0 || !search_expand(guess->search))
        return MIN(ceiling, estimate(board));

    guint8 *hint =
        &guess->hints[bitboard_key(board) * 0x9e3779b97f4a7c15 >> (64 - GUESS_HINT_BITS)];
    guint column = *hint > 0 ? *hint - 1U : NO_COLUMN;
    int value = choose(guess, board, safe, depth, alpha, MIN(beta, ceiling), &column);
    if (value > alpha)
        *hint = (guint8)(column + 1);
    return value;
}

void guess_again(Guess *guess, const Bitboard *start, Cells cells, guint look_ahead)
{
    if (guess->column == NO_COLUMN || (cells & four_column(guess->column)) == 0)
        guess->column = middlemost_column(cells);
    int value = choose(guess, start, cells, look_ahead, -BEYOND_ALL, BEYOND_ALL, &guess->column);
    if (look_ahead == 1 || search_is_running(guess->search)) {
        guess->hundredths = CLAMP(value, -MOST_HUNDREDTHS, MOST_HUNDREDTHS);
        guess->look_ahead = look_ahead;
    }
}

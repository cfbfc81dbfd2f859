#include "puzzles/shogi/solver/exchange.h"

CaptureWorths capture_worths(const Weights *weights)
{
    CaptureWorths worths = {{0}};
    for (PieceType type = PIECE_PAWN; type < PIECE_TYPES; type++)
        worths.of_type[type] = MAX(0, shogi_capture_worth(weights, type));
    worths.of_type[PIECE_KING] = 2 * MOST_POINTS;
    return worths;
}

static int worth_on(const CaptureWorths *worths, const ShogiPosition *position, guint square)
{
    return worths->of_type[piece_type(position->squares[square])];
}

static guint find_cheapest(const CaptureWorths *worths, const ShogiPosition *position,
                           Squares pieces)
{
    guint cheapest = squares_take(&pieces);
    while (pieces != 0) {
        guint square = squares_take(&pieces);
        if (worth_on(worths, position, square) < worth_on(worths, position, cheapest))
            cheapest = square;
    }
    return cheapest;
}

gboolean exchange_wins(const CaptureWorths *worths, const ShogiPosition *position, Move move,
                       int least)
{
    guint to = move_to(move);
    Squares occupied = shogi_occupied(position) & ~square_bit(move_from(move));
    Player last = position->to_move;
    /* This is how far the side that captured last is ahead of what it needs. */
    int lead = worth_on(worths, position, to) - least;
    int at_risk = worths->of_type[shogi_moved_type(position, move)];

    if (lead < 0)
        return FALSE;
    while (lead < at_risk) {
        Squares attackers = shogi_attackers(position, other_player(last), to, occupied) & occupied;
        if (attackers == 0)
            break;
        guint from = find_cheapest(worths, position, attackers);
        occupied ^= square_bit(from);
        last = other_player(last);
        lead = at_risk - lead - 1;
        at_risk = worth_on(worths, position, from);
    }
    return last == position->to_move;
}

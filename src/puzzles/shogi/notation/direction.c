#include "puzzles/shogi/notation/direction.h"

Squares shogi_origins(const ShogiPosition *position, PieceType type, guint to)
{
    Squares origins = 0;
    Squares attackers = shogi_attackers(position, position->to_move, to, shogi_occupied(position));
    while (attackers != 0) {
        guint from = squares_take(&attackers);
        origins |= piece_type(position->squares[from]) == type ? square_bit(from) : 0;
    }
    return origins;
}

/* The squares are numbered as the mover sees them. `other` is the square to be left or right of. */
static gboolean fits(Direction direction, guint from, guint to, guint other)
{
    switch (direction) {
    case DIRECTION_FORWARDS:
        return square_row(from) > square_row(to);
    case DIRECTION_SIDEWAYS:
        return square_row(from) == square_row(to);
    case DIRECTION_BACKWARDS:
        return square_row(from) < square_row(to);
    case DIRECTION_STRAIGHT:
        return square_row(from) > square_row(to) && square_column(from) == square_column(to);
    case DIRECTION_FROM_LEFT:
        return square_column(from) < square_column(other);
    default:
        return square_column(from) > square_column(other);
    }
}

Squares origins_in_direction(Squares origins, Player player, guint to, Direction direction)
{
    Squares fitting = 0;
    for (Squares rest = origins; rest != 0;) {
        guint from = squares_take(&rest);
        Squares others = origins ^ square_bit(from);
        if (fits(direction, square_seen_by(player, from), square_seen_by(player, to),
                 square_seen_by(player, others != 0 ? squares_first(others) : to)))
            fitting |= square_bit(from);
    }
    return fitting;
}

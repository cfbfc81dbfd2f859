#include "puzzles/shogi/solver/mating-drop.h"

ShogiMove find_mating_drop(const ShogiPosition *position)
{
    Player player = position->to_move, other = other_player(player);
    guint king = position->kings[other];
    Squares occupied = shogi_occupied(position), checks[HAND_TYPES], candidates = 0;
    Squares beside = step_attacks(other, PIECE_KING, king) & ~occupied;

    for (PieceType type = PIECE_SILVER; type <= PIECE_GOLD; type++) {
        checks[type] = position->hands[player][type] == 0
                           ? 0
                           : beside & piece_attacks(piece_of(other, type), king, occupied);
        candidates |= checks[type];
    }
    while (candidates != 0) {
        guint to = squares_take(&candidates);
        if (shogi_attackers(position, player, to, occupied) == 0 ||
            shogi_attackers(position, other, to, occupied) != square_bit(king))
            continue;
        for (PieceType type = PIECE_SILVER; type <= PIECE_GOLD; type++) {
            if (!(checks[type] & square_bit(to)))
                continue;
            ShogiPosition after = *position;
            shogi_make_move(&after, move_dropping(type, to));
            if (!shogi_has_moves(&after))
                return move_dropping(type, to);
        }
    }
    return NO_SHOGI_MOVE;
}

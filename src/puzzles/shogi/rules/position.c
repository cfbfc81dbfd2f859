#include "puzzles/shogi/rules/position.h"

#include <pthread.h>

ZobristKeys zobrist_keys;

static guint64 draw_key(GRand *random)
{
    guint64 high = g_rand_int(random);
    return high << 32 | g_rand_int(random);
}

/* The seed is fixed so that a search visits the same nodes every time. */
static void fill_tables(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(55);
    for (guint piece = 0; piece < PIECE_CODES; piece++)
        for (guint square = 0; square < SHOGI_SQUARES; square++)
            zobrist_keys.squares[piece][square] = draw_key(random);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++)
            zobrist_keys.hands[player][type] = draw_key(random);
    zobrist_keys.turn = draw_key(random);
    attack_tables_init();
}

ShogiPosition shogi_empty_position(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
    return (ShogiPosition){0};
}

ShogiPosition shogi_opening_position(void)
{
    static const PieceType back_rank[SHOGI_SIDE] = {PIECE_KING, PIECE_GOLD, PIECE_SILVER,
                                                    PIECE_BISHOP, PIECE_ROOK};
    ShogiPosition position = shogi_empty_position();
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        for (guint column = 0; column < SHOGI_SIDE; column++)
            shogi_put(&position, square_seen_by(player, square_at(column, SHOGI_SIDE - 1)),
                      piece_of(player, back_rank[column]));
        shogi_put(&position, square_seen_by(player, square_at(0, SHOGI_SIDE - 2)),
                  piece_of(player, PIECE_PAWN));
    }
    return position;
}

void shogi_unmake_move(ShogiPosition *position, Move move, PieceType captured)
{
    shogi_pass_turn(position);
    Player player = position->to_move;
    PieceType type = piece_type(shogi_lift(position, move_to(move)));

    if (captured != NO_PIECE) {
        shogi_put(position, move_to(move), piece_of(other_player(player), captured));
        shogi_change_hand(position, player, type_unpromoted(captured), -1);
    }
    if (move_is_drop(move))
        shogi_change_hand(position, player, type, 1);
    else
        shogi_put(position, move_from(move),
                  piece_of(player, move_promotes(move) ? type_unpromoted(type) : type));
}

guint shogi_count_type(const ShogiPosition *position, PieceType type)
{
    guint count = 0;
    for (guint square = 0; square < SHOGI_SQUARES; square++)
        count += type_unpromoted(piece_type(position->squares[square])) == type;
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN && type <= PIECE_GOLD; player++)
        count += position->hands[player][type];
    return count;
}

#include "puzzles/connect4/connect4.h"
#include "puzzles/connect4/solver/bitboard.h"

/* With this many discs, the exact solver answers at once. */
enum { FEWEST_DISCS = 16, MOST_DISCS = 22 };

/* Plays random safe moves, favouring those ranked first. FALSE if the end has no choice of move. */
static gboolean play_sensibly(Rack *rack, guint discs, GRand *random)
{
    for (;;) {
        Bitboard board = bitboard_of(rack);
        Children children;
        bitboard_list_children(&board, bitboard_safe_moves(&board), NO_COLUMN, &children);
        if (children.count == 0 || rack_moves(rack) == discs)
            return children.count > 1;
        double lean = g_rand_double(random);
        rack_drop(rack, children.order[(guint)(lean * lean * children.count)]);
    }
}

static Position *draw_game(G_GNUC_UNUSED const Position *position, GRand *random)
{
    Rack rack = {0};
    guint discs = (guint)g_rand_int_range(random, FEWEST_DISCS, MOST_DISCS + 1);
    return play_sensibly(&rack, discs, random) ? rack_position_new(&rack) : NULL;
}

Position *connect4_shuffle(const Position *unwanted, GRand *random)
{
    return position_draw_other(unwanted, draw_game, random);
}

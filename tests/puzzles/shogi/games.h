/* Shorthands for the tests of shogi. */
#pragma once

#include "puzzles/shogi/notation/sfen.h"

/* Fails the test if the text is refused. */
static inline ShogiGame game_of(const char *text)
{
    ShogiGame game;
    g_autoptr(GError) error = NULL;
    sfen_read(text, &game, NULL, &error);
    if (error != NULL)
        g_error("“%s” was refused: %s", text, error->message);
    return game;
}

static inline ShogiMove random_move(const ShogiGame *game, GRand *random)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(&game->position, moves);
    return moves[g_rand_int_range(random, 0, (int)count)];
}

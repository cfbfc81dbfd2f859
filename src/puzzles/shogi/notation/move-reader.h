/* Reads a move in any usual notation, whatever the user's language: USI's "2e3d", Fairy-Stockfish's
 * "d1c2", the western "▲Sx2d", the Japanese "▲２四銀" and KIF's "２四銀(35)". */
#pragma once

#include "puzzles/shogi/rules/history.h"

/* Both take one word of normalised text. */
gboolean shogi_looks_like_move(const char *word);
/* Gives the next move of the game, or says why the word is not a legal one. */
gboolean shogi_read_move(const char *word, const ShogiGame *game, ShogiMove *move, GError **error);

/* Reads the fields of one position: SFEN's, or those of the FEN that Fairy-Stockfish writes. */
#pragma once

#include "puzzle/read-report.h"
#include "puzzles/shogi/rules/history.h"

/* Moves `*words` past the fields. The game has one king for each side and no more pieces than the
 * set, but it may have the faults that shogi_diagnose() finds. */
gboolean shogi_read_fields(char ***words, gboolean called_fen, ShogiGame *game, ReadReport *report,
                           GError **error);

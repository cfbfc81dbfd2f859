/* Finds the words of a position and its moves in text as people type, paste and save it. */
#pragma once

#include "puzzle/read-report.h"

/* Takes away titles, comments, quotes and the numbers of moves, and unwraps a link or a KIF record.
 * Each word that is left is a keyword, a field of SFEN or a move. Returns NULL if it refuses. */
GStrv sfen_words(const char *text, ReadReport *report, GError **error);

/* Whether the text has a board that only 5×5 shogi could have, or is a KIF record of that game. */
gboolean sfen_recognises(const char *text);

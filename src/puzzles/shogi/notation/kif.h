/* KIF, the record of a game that Japanese shogi programs save. The text must be normalised. */
#pragma once

#include "puzzle/read-report.h"

gboolean kif_is_record(const char *text);
/* Whether the text is a record that names 5×5 shogi as its game. */
gboolean kif_is_of_small_board(const char *text);

/* Gives the main line of a game from the opening, as "startpos moves …", or NULL if it refuses. */
char *kif_to_line(const char *text, ReadReport *report, GError **error);

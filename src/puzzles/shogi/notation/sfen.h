/* SFEN and the moves of USI, as text. */
#pragma once

#include "puzzle/read-report.h"
#include "puzzles/shogi/rules/history.h"

#define SHOGI_OPENING "rbsgk/4p/5/P4/KGSBR b - 1"

/* Reads a position, which may go on with "moves" and up to REMEMBERED_MOVES of them. One with no
 * moves may have the faults that shogi_diagnose() finds. `report` may be NULL. */
gboolean sfen_read(const char *text, ShogiGame *game, ReadReport *report, GError **error);

/* Writes the game's start, followed by its moves if it has any. */
char *sfen_format_game(const ShogiGame *game);
char *sfen_format_position(const ShogiPosition *position, guint move_number);

/* ASCII art with SFEN's letters, the coordinates and the hands. */
char *sfen_format_diagram(const ShogiPosition *position);

/* As "2e3d", "G*3c" or "5b5a+". */
char *usi_format_move(Move move);

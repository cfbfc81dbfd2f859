/* The short name of a move, for tables, trees and worksheets. */
#pragma once

#include "puzzle/position.h"

/* Whether this is a game that writes its moves in its players' notation, and not as numbers. */
gboolean moves_have_notation(const Position *position);

/* The move in that notation, such as "▲B-4c", or else as `format_move` writes it. */
char *move_label(const Position *before, Move move);

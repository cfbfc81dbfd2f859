#pragma once

#include "puzzle/position.h"

/* The rows, and then words such as `start=1,2` and `moves=8` for what the rows cannot show. */
char *maze_format(const Position *position);
/* The same with a line for each row. A maze too large for a terminal gives only its size and the
 * words. */
char *maze_format_board(const Position *position);

/* As "3,0". */
char *maze_format_state(const Position *position);
/* As "3,0 5,2". */
char *maze_format_goals(const Position *position);
char *maze_format_move(const Position *before, Move move);

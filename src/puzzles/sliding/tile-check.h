#pragma once

#include "puzzles/sliding/grid-scanner.h"

/* Whether the cells hold each tile of the board once. If not, the error names what is wrong:
 * "7 appears twice; 8 is missing". */
gboolean tiles_check(const Cell *cells, guint count, guint width, guint height, GError **error);

/* A position of queens from text: each row's column, or a picture of the board. */
#pragma once

#include "puzzle/text/number-row.h"

gboolean queens_read_columns(const char *text, NumberRow *columns, GError **error);

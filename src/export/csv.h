/* Writes a table as RFC 4180, so that no text can act as a spreadsheet's formula. */
#pragma once

#include "export/table.h"
#include "search/game.h"

/* These add a cell to the current row, as table_add() does. NULL and NAN leave the cell empty. */
void csv_text(Table *csv, const char *title, const char *text);
void csv_number(Table *csv, const char *title, double number);
void csv_count(Table *csv, const char *title, guint64 count);
/* A game's value, in points if the game counts them. */
void csv_value(Table *csv, const char *title, const Game *game, Value value);

/* Cells that were added with table_add() are written as they are, so they must be numbers. */
char *csv_write(const Table *csv);

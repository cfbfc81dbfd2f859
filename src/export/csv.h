/* A table as RFC 4180 has it, in which no text can act as a spreadsheet's formula. */
#pragma once

#include <glib.h>

/* These add a cell to the row in hand. NULL and NAN leave it empty. */
void csv_text(GString *csv, const char *text);
void csv_take(GString *csv, char *text);
void csv_number(GString *csv, double number);
void csv_count(GString *csv, guint64 count);

/* A cell that is a number already. */
void csv_numeral(GString *csv, const char *numeral);

void csv_end_row(GString *csv);

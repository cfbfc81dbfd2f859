/* An RFC 4180 table, in which no text can act as a spreadsheet's formula. */
#pragma once

#include <glib.h>

typedef struct {
    GString *heading; /* It is made from the cells of the first row. */
    GString *rows;
    gboolean has_heading;
} Csv;

Csv *csv_new(void);

/* Frees the table and returns its text. */
char *csv_finish(Csv *csv);

/* These add a cell to the current row, in the column that has the untranslated `title`. NULL and
 * NAN leave the cell empty. csv_numeral() takes a number that is already formatted. */
void csv_text(Csv *csv, const char *title, const char *text);
void csv_number(Csv *csv, const char *title, double number);
void csv_count(Csv *csv, const char *title, guint64 count);
void csv_numeral(Csv *csv, const char *title, const char *numeral);

void csv_end_row(Csv *csv);

/* A row of whole numbers, as people type, paste or save one. */
#pragma once

#include <glib.h>

enum { LONGEST_NUMBER_ROW = 64 };

typedef struct {
    guint length;
    guint numbers[LONGEST_NUMBER_ROW]; /* 0 for an empty place. */
} NumberRow;

/* Reads what text_body() leaves. A single run of digits is one number for each digit. The row is
 * never empty. A size on the first line may count groups of `per_size` numbers. */
gboolean number_row_read(const char *body, guint per_size, NumberRow *row, GError **error);

char *number_row_format(const NumberRow *row);

/* It is much faster than printf, which matters in a list of a million solutions. */
void number_row_append_number(GString *text, guint number);

/* A row of whole numbers, as people type, paste or save one. */
#pragma once

#include <glib.h>

enum { LONGEST_NUMBER_ROW = 64 };

typedef struct {
    guint length;
    guint numbers[LONGEST_NUMBER_ROW]; /* 0 for an empty place. */
} NumberRow;

/* The text without its comments, title and empty lines. NULL if it is too long. A word of
 * only the letters in `marks` makes no title. */
GStrv number_row_lines(const char *text, const char *marks, GError **error);

/* A single run of digits is read as one number a digit. The row is never empty. */
gboolean number_row_read(char *const *lines, NumberRow *row, GError **error);

char *number_row_format(const NumberRow *row);

/* Refuses a position whose size is not the one that --size gave; `given` is 0 if it gave none. */
gboolean check_given_size(guint size, guint given, GError **error);

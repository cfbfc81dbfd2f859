/* The first step of reading a position: plain characters, and none of what surrounds the tiles. */
#pragma once

#include <glib.h>

/* Anything larger is a word, not a number. */
#define LARGEST_NUMBER 999999999

/* Removes comments, labels and a table's outer borders. If the text starts with a size such as
 * "3x3:", that is removed too, and stored in `width` and `height`. */
char *grid_text_clean(const char *text, guint *width, guint *height, GError **error);

/* Reads "WxH", or "N" for a square. It does not check the range. */
gboolean text_read_size(const char *text, guint *width, guint *height);

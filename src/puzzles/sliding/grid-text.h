/* The first step of reading a position: plain characters, and none of what surrounds the tiles. */
#pragma once

#include <glib.h>

/* Anything larger is a word, not a number. */
#define LARGEST_NUMBER 999999999

/* It starts zeroed. */
typedef struct {
    char *text;
    guint width; /* From a prefix such as "3x3:", or 0. */
    guint height;
} TidyText;

/* Drops comments, labels and a table's outer rules, and takes off a size. */
gboolean text_tidy(const char *text, TidyText *tidy, GError **error);

void tidy_text_clear(TidyText *tidy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TidyText, tidy_text_clear)

/* Reads "WxH", or "N" for a square. It does not check the range. */
gboolean text_read_size(const char *text, guint *width, guint *height);

/* Unicode normalisation of users' text, and the limits on its length. */
#pragma once

#include <glib.h>

#define POSITION_FILE_LIMIT ((gsize)1024 * 1024)
/* The limit for puzzles that always read their text on the main thread. */
#define SHORT_TEXT_LIMIT ((gsize)16 * 1024)

/* Applies NFKC, which makes full-width letters plain. Line ends become "\n", unusual spaces other
 * than tabs become " ", and invisible characters such as a byte-order mark are removed. */
char *text_input_normalise(const char *text);

/* Normalises the text, or returns NULL if it is or would become longer than SHORT_TEXT_LIMIT. */
char *text_input_normalise_short(const char *text, GError **error);

/* Checks the limit of the puzzles whose text may be as long as a file. */
gboolean text_input_check_long(const char *text, GError **error);

/* Whether the text is too long to read on the main thread. */
gboolean text_input_is_long(const char *text);

/* Users' text, made plain and held to its limits. */
#pragma once

#include <glib.h>

#define POSITION_FILE_LIMIT ((gsize)1024 * 1024)
/* For a position that is read on the main thread however long it is. */
#define SHORT_TEXT_LIMIT ((gsize)16 * 1024)

/* Full-width letters become plain, every line ends in one "\n", odd spaces become " ", and what is
 * invisible, such as a byte-order mark, goes. Tabs stay. */
char *text_input_normalise(const char *text);

/* Likewise, but NULL if the text is, or would become, longer than SHORT_TEXT_LIMIT. */
char *text_input_normalise_short(const char *text, GError **error);

/* For the few puzzles whose text may be as long as a file. */
gboolean text_input_check_long(const char *text, GError **error);

/* Whether such text is too long to read on the main thread. */
gboolean text_input_is_long(const char *text);

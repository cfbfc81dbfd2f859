/* Users' text on its way in. */
#pragma once

#include <gio/gio.h>

#define POSITION_FILE_LIMIT ((gsize)1024 * 1024)
/* For a position that is read on the main thread however long it is. */
#define SHORT_TEXT_LIMIT ((gsize)16 * 1024)

/* Reads to the end, or refuses as soon as there are more than `limit` bytes. It blocks. */
GBytes *text_input_read(GInputStream *stream, gsize limit, GCancellable *cancellable,
                        GError **error);

/* A NUL-terminated copy, if the bytes are UTF-8. */
char *text_input_decode(const char *bytes, gsize length, GError **error);

/* Full-width letters become plain, every line ends in one "\n", odd spaces become " ", and what is
 * invisible, such as a byte-order mark, goes. Tabs stay. */
char *text_input_normalise(const char *text);

/* Likewise, but NULL if the text is, or would become, longer than SHORT_TEXT_LIMIT. */
char *text_input_normalise_short(const char *text, GError **error);

/* For the few puzzles whose text may be as long as a file. */
gboolean text_input_check_long(const char *text, GError **error);

/* Whether such text is too long to read on the main thread. */
gboolean text_input_is_long(const char *text);

/* The whole text of a file that holds one position. It blocks. */
char *text_input_read_position(GInputStream *stream, GCancellable *cancellable, GError **error);
char *text_input_read_file(GFile *file, GCancellable *cancellable, GError **error);

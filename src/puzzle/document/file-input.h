/* Reading users' files and streams as text. */
#pragma once

#include <gio/gio.h>

/* Reads to the end, or refuses as soon as there are more than `limit` bytes. It blocks. */
GBytes *file_input_read(GInputStream *stream, gsize limit, GCancellable *cancellable,
                        GError **error);

/* A NUL-terminated copy, if the bytes are UTF-8. */
char *file_input_decode(const char *bytes, gsize length, GError **error);

/* The whole text of a file that holds one position. It blocks. */
char *file_input_read_position(GInputStream *stream, GCancellable *cancellable, GError **error);
char *file_input_read_file(GFile *file, GCancellable *cancellable, GError **error);

/* Reading users' files and streams as text. */
#pragma once

#include "puzzle/position.h"

#include <gio/gio.h>

/* Reads to the end, or refuses as soon as there are more than `limit` bytes. It blocks. */
GBytes *file_input_read(GInputStream *stream, gsize limit, GCancellable *cancellable,
                        GError **error);

/* A NUL-terminated copy, if the bytes are UTF-8. */
char *file_input_decode(const char *bytes, gsize length, GError **error);

/* Refuses the text of a file if it has more than `limit` bytes. */
gboolean file_input_check_size(const char *text, gsize limit, GError **error);

/* The whole text of a file that holds one position. These block. If the puzzle is NULL or not
 * given, they allow the largest of the puzzles' limits, and the caller checks the right one. */
char *file_input_read_position(GInputStream *stream, const Puzzle *puzzle,
                               GCancellable *cancellable, GError **error);
char *file_input_read_file(GFile *file, GCancellable *cancellable, GError **error);

#pragma once

#include <gio/gio.h>

/* All or nothing: after a failure, a file that was there is as it was. It blocks. */
gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error);

/* From now on, a write through this object fails if anything else has changed the file. It blocks.
 */
void file_output_guard(GFile *file);

#pragma once

#include <gio/gio.h>

/* All or nothing: after a failure, a file that was there is as it was. It blocks. */
gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error);

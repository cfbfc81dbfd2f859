/* Writing files. These block. A file keeps its owner, permissions and links, and after a failure it
 * is as it was. */
#pragma once

#include <gio/gio.h>

/* Tells before long work whether a local file could be written, and leaves it as it is. */
gboolean file_output_check(GFile *file, GError **error);

gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error);

/* It can be cancelled until it starts to replace the file. */
gboolean file_output_write_bytes(GFile *file, GBytes *bytes, GCancellable *cancellable,
                                 GError **error);

/* It refuses a file whose version is no longer `*etag`, unless that is NULL. On success it replaces
 * `*etag` with the new version. */
gboolean file_output_replace(GFile *file, const void *bytes, gsize length, char **etag,
                             GError **error);

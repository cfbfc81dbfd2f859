/* GLib aborts when the system refuses it memory, as it may under `ulimit -v`. So whatever grows
 * large asks here first, and stops while there is still enough for small allocations. It is safe on
 * any thread. */
#pragma once

#include <glib.h>

/* Growth by less than this need not ask. */
#define HEADROOM_STEP ((gsize)64 * 1024)

/* Whether the system would give that much memory, and still have 16 MiB to spare. */
gboolean headroom_allows(gsize bytes);

/* Returns zeroed memory for g_free(), or NULL if headroom_allows() refuses. */
void *headroom_alloc0(gsize bytes);

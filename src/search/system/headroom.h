/* GLib aborts when the system refuses it memory, as it may under `ulimit -v`. So whatever grows
 * large asks here first, and stops while there is still room for all that is small. Safe on any
 * thread. */
#pragma once

#include <glib.h>

/* Growth by less than this need not ask. */
#define HEADROOM_STEP ((gsize)64 * 1024)

/* Whether the system would give that much, and still have the headroom. */
gboolean headroom_allows(gsize bytes);

/* Zeroed memory for g_free(), or NULL unless the headroom allows it. */
void *headroom_alloc0(gsize bytes);

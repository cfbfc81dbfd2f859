/* Saves set-ups as documents, in the background and in the order that was asked. */
#pragma once

#include "model/tab/setup.h"

/* With `replaces_changes` it also overwrites what another program has written to the file. The
 * callback's source is the file. */
void saving_start(EdgSetup *setup, GFile *file, gboolean replaces_changes,
                  GAsyncReadyCallback callback, void *data);
gboolean saving_finish(GAsyncResult *result, GError **error);

gboolean saves_are_outstanding(void);

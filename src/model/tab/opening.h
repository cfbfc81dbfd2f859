/* Reads and parses a file that the user opens, in the background. */
#pragma once

#include "puzzle/document/document.h"

#include <gio/gio.h>

typedef struct {
    /* Its position is NULL if the file is invalid, and its strategy is NULL for plain text. */
    Document document;
    char *etag; /* The file's version; it may be NULL. */
    char *error_message;
    /* If plain text was rejected, the Position that each other puzzle reads from it. */
    GPtrArray *alternatives;
} Opening;

void opening_free(Opening *opening);

/* Plain text is read with `current`'s puzzle and options. The callback's source is the file. */
void opening_start(GFile *file, const Position *current, GCancellable *cancellable,
                   GAsyncReadyCallback callback, void *data);

/* Returns NULL if the read was cancelled. */
Opening *opening_finish(GAsyncResult *result);

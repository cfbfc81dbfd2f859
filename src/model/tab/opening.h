/* What a file that the user opens holds. It is read and worked out in the background. */
#pragma once

#include "puzzle/document/document.h"

#include <gio/gio.h>

typedef struct {
    /* Its position is NULL if the file is faulty, and its strategy is NULL for plain text. */
    Document document;
    char *etag; /* The file's version; it may be NULL. */
    char *error_message;
    /* Of Position, with a fault in plain text: what it would be in the other puzzles. */
    GPtrArray *alternatives;
} Opening;

void opening_free(Opening *opening);

/* Plain text is read as `current` would read it. The callback's source is the file. */
void opening_start(GFile *file, const Position *current, GCancellable *cancellable,
                   GAsyncReadyCallback callback, void *data);

/* NULL if it was cancelled. */
Opening *opening_finish(GAsyncResult *result);

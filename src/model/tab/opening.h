/* Reads a file that the user opens, and works out what it holds, in the background. */
#pragma once

#include "puzzle/document/document.h"

#include <gio/gio.h>

/* Plain text as one puzzle reads it. */
typedef struct {
    const Puzzle *puzzle;
    Position *position; /* NULL if the text is ambiguous. */
    ReadReport *report; /* It may be NULL. */
} PlainReading;

typedef struct {
    Document document; /* Its position is NULL unless the file is a sound document. */
    char *etag;        /* The file's version; it may be NULL. */
    char *text;
    /* Why the file is not a document, or not a position of the puzzle that it was meant for. */
    char *error_message;
    /* Of PlainReading: the intended puzzle's or, after an error, those of any other puzzles. */
    GArray *readings;
} Opening;

void opening_free(Opening *opening);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

/* Plain text is meant for the puzzle of `current`, unless another recognises it. The callback's
 * source is the file. */
void opening_start(GFile *file, const Position *current, GCancellable *cancellable,
                   GAsyncReadyCallback callback, void *data);

/* Returns NULL if it was cancelled. */
Opening *opening_finish(GAsyncResult *result);

/* Reads a draft whose text is in a file, on a worker. */
#pragma once

#include "model/jobs/puzzle-task.h"
#include "model/tab/draft.h"

/* Called from the main loop, with borrowed arguments. Either `document` or `error` is NULL. */
typedef void (*DraftFetched)(const Draft *draft, const Document *document, const GError *error,
                             void *data);

PuzzleTask *draft_fetch(const Draft *draft, const Puzzle *puzzle, DraftFetched done, void *data);

#include "model/tab/draft-fetch.h"

typedef struct {
    Draft *draft;
    const Puzzle *puzzle;
    DraftFetched done;
    void *data;
    Document document; /* Written by the worker. */
} Fetch;

static void fetch_free(void *data)
{
    Fetch *fetch = data;
    draft_unref(fetch->draft);
    document_clear(&fetch->document);
    g_free(fetch);
}

static void work(PuzzleTaskResult *result, void *data)
{
    Fetch *fetch = data;
    draft_read(fetch->draft, fetch->puzzle, &fetch->document, &result->error);
}

static void finished(const PuzzleTaskResult *result, void *data)
{
    const Fetch *fetch = data;
    fetch->done(fetch->draft, result->error == NULL ? &fetch->document : NULL, result->error,
                fetch->data);
}

PuzzleTask *draft_fetch(const Draft *draft, const Puzzle *puzzle, DraftFetched done, void *data)
{
    Fetch fetch = {draft_ref(draft), puzzle, done, data, {0}};
    return puzzle_task_run(work, finished, g_memdup2(&fetch, sizeof fetch), fetch_free);
}

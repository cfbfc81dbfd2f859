/* A puzzle's slow hooks, run off the main thread. Call it on the main thread; no call waits. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct PuzzleTask PuzzleTask;

/* Called from the main loop with what was read or arranged, which is NULL on failure, and with a
 * message for the user or NULL. Both are borrowed. The errand is over. */
typedef void (*PuzzleTaskDone)(const Position *position, const char *message, void *data);

PuzzleTask *puzzle_task_import(const Position *current, const char *text, PuzzleTaskDone done,
                               void *data);
PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data);

/* It stops, and `done` is never called. */
void puzzle_task_abandon(PuzzleTask *self);

/* Whether any errand, even an abandoned one, has yet to end. */
gboolean puzzle_tasks_are_outstanding(void);

/* Runs a puzzle's slow hooks on a worker thread. Call these on the main thread; none blocks. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct PuzzleTask PuzzleTask;

/* Called from the main loop with the new position (NULL on failure) and a message for the user (or
 * NULL). Both are borrowed, and the task is then freed. */
typedef void (*PuzzleTaskDone)(const Position *position, const char *message, void *data);

PuzzleTask *puzzle_task_import(const Position *current, const char *text, PuzzleTaskDone done,
                               void *data);
PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data);

/* Stops the task. `done` is never called. */
void puzzle_task_abandon(PuzzleTask *self);

/* Whether any task, even an abandoned one, has yet to end. */
gboolean puzzle_tasks_are_outstanding(void);

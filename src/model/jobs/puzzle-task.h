/* Runs a puzzle's slow hooks on a worker thread. Call these on the main thread; none blocks. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct PuzzleTask PuzzleTask;

typedef struct {
    Position *position; /* NULL on failure. */
    GError *error;
    char *remark; /* Something to tell the user about a layout, or NULL. */
    guint32 seed; /* Of a shuffle. */
} PuzzleTaskResult;

/* Called from the main loop. The result is borrowed, and the task is then freed. */
typedef void (*PuzzleTaskDone)(const PuzzleTaskResult *result, void *data);

/* Its arguments are those of puzzle_read_text(), and the settings' ids must outlive it. */
PuzzleTask *puzzle_task_import(const Puzzle *puzzle, const Position *current, const char *text,
                               const Setting *settings, PuzzleTaskDone done, void *data);
PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data);
PuzzleTask *puzzle_task_shuffle(const Position *position, guint32 seed, PuzzleTaskDone done,
                                void *data);

/* For any other work. The task owns `data`, which is passed to both `work` and `done`. */
typedef void (*PuzzleTaskWork)(PuzzleTaskResult *result, void *data);
PuzzleTask *puzzle_task_run(PuzzleTaskWork work, PuzzleTaskDone done, void *data,
                            GDestroyNotify free_data);

/* Stops the task. `done` is never called. */
void puzzle_task_abandon(PuzzleTask *self);

/* Whether any task, even an abandoned one, has yet to end. */
gboolean puzzle_tasks_are_outstanding(void);

#include "model/jobs/puzzle-task.h"

#include "puzzle/seeded-shuffle.h"

#include <gio/gio.h>

struct PuzzleTask {
    const Puzzle *puzzle;
    Position *given;
    char *text; /* The text to import, or NULL to arrange a layout. */
    GArray *settings;
    GCancellable *cancellable;
    PuzzleTaskDone done;
    void *data;
    PuzzleTaskWork work; /* If it is set, it takes the place of the puzzle's hooks. */
    GDestroyNotify free_data;
    gboolean shuffles;
    PuzzleTaskResult result; /* Written by the worker. */
};

static guint outstanding;

static void run(GTask *task, G_GNUC_UNUSED void *source, void *data,
                G_GNUC_UNUSED GCancellable *unused)
{
    PuzzleTask *self = data;
    PuzzleTaskResult *result = &self->result;
    if (self->work != NULL) {
        if (!g_cancellable_is_cancelled(self->cancellable))
            self->work(result, self->data);
    } else if (self->shuffles) {
        result->position = position_shuffle_by_seed(self->given, result->seed, &result->error);
    } else if (self->text != NULL) {
        result->position =
            puzzle_read_text(self->puzzle, self->given, self->text,
                             (const void *)self->settings->data, self->cancellable, &result->error);
    } else {
        g_autoptr(GArray) layout =
            self->puzzle->layout.arrange(self->given, self->cancellable, &result->remark);
        result->position = position_with_layout(self->given, layout);
    }
    g_task_return_boolean(task, TRUE);
}

static void finish(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    PuzzleTask *self = data;
    if (!g_cancellable_is_cancelled(self->cancellable))
        self->done(&self->result, self->data);

    position_set(&self->given, NULL);
    position_set(&self->result.position, NULL);
    g_clear_error(&self->result.error);
    g_clear_pointer(&self->settings, g_array_unref);
    if (self->free_data != NULL)
        self->free_data(self->data);
    g_object_unref(self->cancellable);
    g_free(self->text);
    g_free(self->result.remark);
    g_free(self);
    outstanding--;
}

static PuzzleTask *start(PuzzleTask members)
{
    PuzzleTask *self = g_memdup2(&members, sizeof members);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, self);
    self->cancellable = g_cancellable_new();
    g_task_set_task_data(task, self, NULL);
    g_task_run_in_thread(task, run);
    outstanding++;
    return self;
}

PuzzleTask *puzzle_task_import(const Puzzle *puzzle, const Position *current, const char *text,
                               const Setting *settings, PuzzleTaskDone done, void *data)
{
    PuzzleTask task = {puzzle, NULL, g_strdup(text), settings_new(), .done = done, .data = data};
    position_set(&task.given, current);
    for (; settings != NULL && settings->id != NULL; settings++)
        settings_add(task.settings, settings->id, "%s", settings->value);
    return start(task);
}

PuzzleTask *puzzle_task_shuffle(const Position *position, guint32 seed, PuzzleTaskDone done,
                                void *data)
{
    return start((PuzzleTask){.given = position_ref(position),
                              .done = done,
                              .data = data,
                              .shuffles = TRUE,
                              .result.seed = seed});
}

PuzzleTask *puzzle_task_run(PuzzleTaskWork work, PuzzleTaskDone done, void *data,
                            GDestroyNotify free_data)
{
    return start((PuzzleTask){.done = done, .data = data, .work = work, .free_data = free_data});
}

PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data)
{
    return puzzle_task_import(position_puzzle(position), position, NULL, NULL, done, data);
}

void puzzle_task_abandon(PuzzleTask *self)
{
    g_cancellable_cancel(self->cancellable);
}

gboolean puzzle_tasks_are_outstanding(void)
{
    return outstanding > 0;
}

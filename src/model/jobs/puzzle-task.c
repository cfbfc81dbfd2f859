#include "model/jobs/puzzle-task.h"

#include <gio/gio.h>

struct PuzzleTask {
    Position *given;
    char *text; /* The text to import, or NULL to arrange a layout. */
    GCancellable *cancellable;
    PuzzleTaskDone done;
    void *data;

    /* Written by the worker. */
    Position *result;
    char *message;
};

static guint outstanding;

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *unused)
{
    PuzzleTask *self = data;
    const Puzzle *puzzle = position_puzzle(self->given);
    g_autoptr(GError) error = NULL;

    if (self->text != NULL) {
        self->result =
            puzzle->import.read(self->given, self->text, NULL, self->cancellable, &error);
        self->message = error != NULL ? g_strdup(error->message) : NULL;
    } else {
        g_autoptr(GArray) layout =
            puzzle->layout.arrange(self->given, self->cancellable, &self->message);
        self->result = position_with_layout(self->given, layout);
    }
    g_task_return_boolean(task, TRUE);
}

static void finish(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    PuzzleTask *self = data;
    if (!g_cancellable_is_cancelled(self->cancellable))
        self->done(self->result, self->message, self->data);

    position_unref(self->given);
    g_clear_pointer(&self->result, position_unref);
    g_object_unref(self->cancellable);
    g_free(self->text);
    g_free(self->message);
    g_free(self);
    outstanding--;
}

static PuzzleTask *start(const Position *given, const char *text, PuzzleTaskDone done, void *data)
{
    PuzzleTask *self = g_new(PuzzleTask, 1);
    *self = (PuzzleTask){
        position_ref(given), g_strdup(text), g_cancellable_new(), done, data, NULL, NULL};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, self);
    g_task_set_task_data(task, self, NULL);
    g_task_run_in_thread(task, work);
    outstanding++;
    return self;
}

PuzzleTask *puzzle_task_import(const Position *current, const char *text, PuzzleTaskDone done,
                               void *data)
{
    return start(current, text, done, data);
}

PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data)
{
    return start(position, NULL, done, data);
}

void puzzle_task_abandon(PuzzleTask *self)
{
    g_cancellable_cancel(self->cancellable);
}

gboolean puzzle_tasks_are_outstanding(void)
{
    return outstanding > 0;
}

#include "model/jobs/puzzle-task.h"

#include <gio/gio.h>

struct PuzzleTask {
    Position *given;
    char *text; /* NULL: it arranges. */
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
    PuzzleTask *work_item = data;
    const Puzzle *puzzle = position_puzzle(work_item->given);
    g_autoptr(GError) error = NULL;

    if (work_item->text != NULL) {
        work_item->result =
            puzzle->import.read(work_item->given, work_item->text, work_item->cancellable, &error);
        work_item->message = error != NULL ? g_strdup(error->message) : NULL;
    } else {
        g_autoptr(GArray) layout =
            puzzle->layout.arrange(work_item->given, work_item->cancellable, &work_item->message);
        work_item->result = position_with_layout(work_item->given, layout);
    }
    g_task_return_boolean(task, TRUE);
}

static void finish(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    PuzzleTask *work_item = data;
    if (!g_cancellable_is_cancelled(work_item->cancellable))
        work_item->done(work_item->result, work_item->message, work_item->data);

    position_unref(work_item->given);
    g_clear_pointer(&work_item->result, position_unref);
    g_object_unref(work_item->cancellable);
    g_free(work_item->text);
    g_free(work_item->message);
    g_free(work_item);
    outstanding--;
}

static PuzzleTask *start(const Position *given, const char *text, PuzzleTaskDone done, void *data)
{
    PuzzleTask *work_item = g_new(PuzzleTask, 1);
    *work_item = (PuzzleTask){
        position_ref(given), g_strdup(text), g_cancellable_new(), done, data, NULL, NULL};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, work_item);
    g_task_set_task_data(task, work_item, NULL);
    g_task_run_in_thread(task, work);
    outstanding++;
    return work_item;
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

void puzzle_task_abandon(PuzzleTask *work_item)
{
    g_cancellable_cancel(work_item->cancellable);
}

gboolean puzzle_tasks_are_outstanding(void)
{
    return outstanding > 0;
}

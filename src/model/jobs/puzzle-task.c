#include "model/jobs/puzzle-task.h"

#include <gio/gio.h>

struct Errand {
    Position *given;
    char *text; /* NULL: it arranges. */
    GCancellable *cancellable;
    ErrandDone done;
    void *data;

    /* Written by the worker. */
    Position *result;
    char *message;
};

static guint outstanding;

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *unused)
{
    Errand *errand = data;
    const Puzzle *puzzle = position_puzzle(errand->given);
    g_autoptr(GError) error = NULL;

    if (errand->text != NULL) {
        errand->result = puzzle->import(errand->given, errand->text, errand->cancellable, &error);
        errand->message = error != NULL ? g_strdup(error->message) : NULL;
    } else {
        g_autoptr(GArray) layout =
            puzzle->arrange(errand->given, errand->cancellable, &errand->message);
        errand->result = position_with_layout(errand->given, layout);
    }
    g_task_return_boolean(task, TRUE);
}

static void finish(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    Errand *errand = data;
    if (!g_cancellable_is_cancelled(errand->cancellable))
        errand->done(errand->result, errand->message, errand->data);

    position_unref(errand->given);
    g_clear_pointer(&errand->result, position_unref);
    g_object_unref(errand->cancellable);
    g_free(errand->text);
    g_free(errand->message);
    g_free(errand);
    outstanding--;
}

static Errand *start(const Position *given, const char *text, ErrandDone done, void *data)
{
    Errand *errand = g_new(Errand, 1);
    *errand =
        (Errand){position_ref(given), g_strdup(text), g_cancellable_new(), done, data, NULL, NULL};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, errand);
    g_task_set_task_data(task, errand, NULL);
    g_task_run_in_thread(task, work);
    outstanding++;
    return errand;
}

Errand *errand_import(const Position *current, const char *text, ErrandDone done, void *data)
{
    return start(current, text, done, data);
}

Errand *errand_arrange(const Position *position, ErrandDone done, void *data)
{
    return start(position, NULL, done, data);
}

void errand_abandon(Errand *errand)
{
    g_cancellable_cancel(errand->cancellable);
}

gboolean errands_are_outstanding(void)
{
    return outstanding > 0;
}

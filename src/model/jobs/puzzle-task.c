#include "model/jobs/puzzle-task.h"

#include "puzzle/seeded-shuffle.h"

#include <gio/gio.h>

struct PuzzleTask {
    void (*run)(PuzzleTask *self); /* On the worker. Each kind uses some of the members below. */
    PuzzleTaskDone done;
    void *data;
    const Puzzle *puzzle;
    Position *given;
    char *text;
    GArray *settings;
    PuzzleTaskWork work;
    GDestroyNotify free_data;
    GCancellable *cancellable;
    PuzzleTaskResult result; /* Written by the worker. */
};

static guint outstanding;

static void run(GTask *task, G_GNUC_UNUSED void *source, void *data,
                G_GNUC_UNUSED GCancellable *unused)
{
    PuzzleTask *self = data;
    if (!g_cancellable_is_cancelled(self->cancellable))
        self->run(self);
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

static void import(PuzzleTask *self)
{
    self->result.position =
        puzzle_read_text(self->puzzle, self->given, self->text, (const void *)self->settings->data,
                         self->cancellable, &self->result.error);
}

PuzzleTask *puzzle_task_import(const Puzzle *puzzle, const Position *current, const char *text,
                               const Setting *settings, PuzzleTaskDone done, void *data)
{
    PuzzleTask task = {
        import, done, data, puzzle, .text = g_strdup(text), .settings = settings_new()};
    position_set(&task.given, current);
    for (; settings != NULL && settings->id != NULL; settings++)
        settings_add(task.settings, settings->id, "%s", settings->value);
    return start(task);
}

static void arrange(PuzzleTask *self)
{
    g_autoptr(GArray) layout =
        position_puzzle(self->given)
            ->layout.arrange(self->given, self->cancellable, &self->result.remark);
    self->result.position = position_with_layout(self->given, layout);
}

PuzzleTask *puzzle_task_arrange(const Position *position, PuzzleTaskDone done, void *data)
{
    return start((PuzzleTask){arrange, done, data, .given = position_ref(position)});
}

static void shuffle(PuzzleTask *self)
{
    PuzzleTaskResult *result = &self->result;
    result->position = position_shuffle_by_seed(self->given, result->seed, &result->error);
}

PuzzleTask *puzzle_task_shuffle(const Position *position, guint32 seed, PuzzleTaskDone done,
                                void *data)
{
    return start(
        (PuzzleTask){shuffle, done, data, .given = position_ref(position), .result.seed = seed});
}

static void do_work(PuzzleTask *self)
{
    self->work(&self->result, self->data);
}

PuzzleTask *puzzle_task_run(PuzzleTaskWork work, PuzzleTaskDone done, void *data,
                            GDestroyNotify free_data)
{
    return start((PuzzleTask){do_work, done, data, .work = work, .free_data = free_data});
}

void puzzle_task_abandon(PuzzleTask *self)
{
    g_cancellable_cancel(self->cancellable);
}

gboolean puzzle_tasks_are_outstanding(void)
{
    return outstanding > 0;
}

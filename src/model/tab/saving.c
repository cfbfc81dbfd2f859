#include "model/tab/saving.h"

#include "puzzle/document/file-output.h"

typedef struct {
    GTask *task; /* The caller's. */
    EdgSetup *setup;
    guint document_id;
    Draft *draft;
    gboolean replaces_changes;
    char *etag;
} Save;

/* The first is being written. Each waits for the one before, which changes the file's version. */
static GQueue saves;

static void write_file(GTask *task, void *file, void *data, G_GNUC_UNUSED GCancellable *unused)
{
    Save *save = data;
    GError *error = NULL;
    g_autofree char *text = draft_text(save->draft, &error);
    if (text != NULL && document_check_length(text, &error) &&
        file_output_replace(file, text, strlen(text), &save->etag, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void write_next(void);

static void written(GObject *file, GAsyncResult *result, G_GNUC_UNUSED void *unused)
{
    g_autofree Save *save = g_queue_pop_head(&saves);
    GError *error = NULL;

    if (g_task_propagate_boolean(G_TASK(result), &error)) {
        FileLink link = file_link_new(G_FILE(file), save->etag, save->draft->document);
        edg_setup_mark_saved(save->setup, save->document_id, &link, save->draft);
        file_link_clear(&link);
    }
    write_next();
    if (error != NULL)
        g_task_return_error(save->task, error);
    else
        g_task_return_boolean(save->task, TRUE);
    g_object_unref(save->task);
    g_object_unref(save->setup);
    draft_unref(save->draft);
    g_free(save->etag);
}

static void write_next(void)
{
    Save *save = g_queue_peek_head(&saves);
    if (save == NULL)
        return;
    GFile *file = g_task_get_source_object(save->task);
    g_autoptr(GTask) task = g_task_new(file, NULL, written, NULL);
    if (!save->replaces_changes)
        save->etag = g_strdup(edg_setup_etag(save->setup, save->document_id, file));
    g_task_set_task_data(task, save, NULL);
    g_task_run_in_thread(task, write_file);
}

void saving_start(EdgSetup *setup, GFile *file, gboolean replaces_changes,
                  GAsyncReadyCallback callback, void *data)
{
    Save *save = g_new(Save, 1);
    *save = (Save){
        g_task_new(file, NULL, callback, data), g_object_ref(setup), edg_setup_document_id(setup),
        draft_ref(edg_setup_draft(setup)),      replaces_changes,    NULL};
    g_queue_push_tail(&saves, save);
    if (saves.length == 1)
        write_next();
}

gboolean saving_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean saves_are_outstanding(void)
{
    return saves.length > 0;
}

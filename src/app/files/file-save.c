#include "app/files/file-save.h"

#include "app/files/file-dialog.h"
#include "app/widgets/weak-ref.h"
#include "puzzle/document/file-output.h"

#include <glib/gi18n.h>

static void report(EdgPage *page, GFile *file, const GError *error)
{
    g_autofree char *name = file_display_name(file);
    g_autofree char *message = error != NULL ? file_describe_failed_save(file, error->message)
                                             : g_strdup_printf(_("Saved “%s”"), name);
    edg_page_notify(page, message);
}

static void write_file(void *data, G_GNUC_UNUSED void *unused)
{
    g_autoptr(GTask) task = data;
    GFile *file = g_task_get_source_object(task);
    const char *text = g_task_get_task_data(task);
    GError *error = NULL;
    if (document_check_length(text, &error) &&
        file_output_write(file, text, strlen(text), &error)) {
        file_output_guard(file);
        g_task_return_boolean(task, TRUE);
    } else {
        g_task_return_error(task, error);
    }
}

static void written(GObject *file, GAsyncResult *result, void *reference)
{
    g_autoptr(EdgPage) page = weak_ref_redeem(reference);
    g_autoptr(GError) error = NULL;
    gboolean saved = g_task_propagate_boolean(G_TASK(result), &error);

    g_application_release(g_application_get_default());
    if (page == NULL)
        return;
    if (saved)
        edg_workbench_mark_saved(edg_page_workbench(page), G_FILE(file),
                                 g_task_get_task_data(G_TASK(result)));
    report(page, G_FILE(file), error);
}

void page_save_to(EdgPage *page, GFile *file)
{
    static GThreadPool *writer; /* One thread, so that the last save is the last written. */
    if (writer == NULL)
        writer = g_thread_pool_new(write_file, NULL, 1, FALSE, NULL);
    GTask *task = g_task_new(file, NULL, written, weak_ref_new(page));
    edg_workbench_begin_saving(edg_page_workbench(page));
    g_task_set_task_data(task, edg_workbench_write(edg_page_workbench(page)), g_free);
    /* Ctrl+Q may follow at once. */
    g_application_hold(g_application_get_default());
    g_thread_pool_push(writer, task, NULL);
}

static void file_chosen(GtkWidget *page, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) completed = document_is(name, "")
                                     ? g_object_ref(file)
                                     : file_with_suffix(file, DOCUMENT_SUFFIX, &error);
    if (error != NULL)
        report(EDG_PAGE(page), completed, error);
    else
        page_save_to(EDG_PAGE(page), completed);
}

void page_save_as(EdgPage *page)
{
    EdgWorkbench *workbench = edg_page_workbench(page);
    GFile *own = edg_workbench_file(workbench);
    g_autoptr(GFile) folder = own != NULL ? g_file_get_parent(own) : NULL;
    g_autofree char *name =
        own != NULL ? file_display_name(own)
                    : g_strconcat(edg_workbench_puzzle(workbench)->id, "." DOCUMENT_SUFFIX, NULL);
    FileRequest request = {_("Save the Position"), name, folder,
                           (GtkFileFilter *[]){document_filter_new(), NULL}};
    file_dialog_show(GTK_WIDGET(page), &request, file_chosen);
}

void page_save(EdgPage *page)
{
    GFile *own = edg_workbench_file(edg_page_workbench(page));
    if (own != NULL)
        page_save_to(page, own);
    else
        page_save_as(page);
}

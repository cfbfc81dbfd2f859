#include "app/file-save.h"

#include "app/file-dialog.h"
#include "app/weak-ref.h"
#include "puzzles/file-output.h"

#include <glib/gi18n.h>

static void report(EdgPage *page, GFile *file, const GError *error)
{
    g_autofree char *name = file_display_name(file);
    g_autofree char *message =
        error != NULL ? g_strdup_printf(_("Could not save “%s”: %s"), name, error->message)
                      : g_strdup_printf(_("Saved “%s”"), name);
    edg_page_notify(page, message);
}

static void write_file(GTask *task, void *file, void *text, G_GNUC_UNUSED GCancellable *unused)
{
    GError *error = NULL;
    if (document_check_length(text, &error) && file_output_write(file, text, strlen(text), &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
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
    g_autoptr(GTask) task = g_task_new(file, NULL, written, weak_ref_new(page));
    g_task_set_task_data(task, edg_workbench_write(edg_page_workbench(page)), g_free);
    /* Ctrl+Q may follow at once. */
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, write_file);
}

/* The dialog has asked about replacing the name as typed, and only about that. */
static void file_chosen(GtkWidget *page, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *longer = g_strconcat(uri, "." DOCUMENT_SUFFIX, NULL);
    g_autoptr(GFile) suffixed = g_file_new_for_uri(longer);
    gboolean as_typed = document_is(name, "") || g_file_query_exists(file, NULL) ||
                        g_file_query_exists(suffixed, NULL);
    page_save_to(EDG_PAGE(page), as_typed ? file : suffixed);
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

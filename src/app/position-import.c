#include "app/position-import.h"

#include "app/file-dialog.h"
#include "puzzles/text-input.h"

#include <glib/gi18n.h>

/* A read must not keep a closed page, and with it a search, alive. */
static GWeakRef *remember(EdgPage *page)
{
    GWeakRef *reference = g_new(GWeakRef, 1);
    g_weak_ref_init(reference, page);
    return reference;
}

static EdgPage *recall(GWeakRef *reference)
{
    EdgPage *page = g_weak_ref_get(reference);
    g_weak_ref_clear(reference);
    g_free(reference);
    return page;
}

static void clipboard_read(GObject *clipboard, GAsyncResult *result, void *reference)
{
    g_autoptr(EdgPage) page = recall(reference);
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *valid = text != NULL ? text_input_decode(text, strlen(text), &error) : NULL;

    if (page == NULL)
        return;
    if (text == NULL) {
        edg_page_notify(page, _("The clipboard holds no text"));
    } else if (valid == NULL || !edg_workbench_paste(edg_page_workbench(page), valid, &error)) {
        g_autofree char *message = g_strdup_printf(_("Could not paste: %s"), error->message);
        edg_page_notify(page, message);
    }
}

void page_paste(EdgPage *page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(page)), NULL, clipboard_read,
                                  remember(page));
}

static void read_file(GTask *task, void *file, G_GNUC_UNUSED void *data, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &error);
    char *text = stream != NULL
                     ? text_input_read_position(G_INPUT_STREAM(stream), cancellable, &error)
                     : NULL;
    if (text != NULL)
        g_task_return_pointer(task, text, g_free);
    else
        g_task_return_error(task, error);
}

static void file_read(GObject *file, GAsyncResult *result, void *reference)
{
    g_autoptr(EdgPage) page = recall(reference);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_task_propagate_pointer(G_TASK(result), &error);

    if (page == NULL ||
        (text != NULL && edg_workbench_paste(edg_page_workbench(page), text, &error)))
        return;
    g_autofree char *name = file_display_name(G_FILE(file));
    g_autofree char *message = g_strdup_printf(_("Could not open “%s”: %s"), name, error->message);
    edg_page_notify(page, message);
}

void page_load_file(EdgPage *page, GFile *file)
{
    g_autoptr(GTask) task = g_task_new(file, NULL, file_read, remember(page));
    g_task_run_in_thread(task, read_file);
}

static void file_chosen(GtkWidget *page, GFile *file)
{
    page_load_file(EDG_PAGE(page), file);
}

void page_open_file(EdgPage *page)
{
    FileRequest request = {.title = _("Open a Position"), .filters = (GtkFileFilter *[]){NULL}};
    file_dialog_show(GTK_WIDGET(page), &request, file_chosen);
}

#include "app/position-import.h"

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
    g_autofree char *base = g_file_get_basename(G_FILE(file));
    g_autofree char *name = g_filename_display_name(base);
    g_autofree char *message = g_strdup_printf(_("Could not open “%s”: %s"), name, error->message);
    edg_page_notify(page, message);
}

void page_load_file(EdgPage *page, GFile *file)
{
    g_autoptr(GTask) task = g_task_new(file, NULL, file_read, remember(page));
    g_task_run_in_thread(task, read_file);
}

static void file_chosen(EdgPage *page, int response, GtkFileChooser *chooser)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    if (response == GTK_RESPONSE_ACCEPT && file != NULL)
        page_load_file(page, file);
    g_object_set_data(G_OBJECT(page), "chooser", NULL);
}

void page_open_file(EdgPage *page)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Open a Position"), GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))),
        GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_object_set_data_full(G_OBJECT(page), "chooser", chooser, g_object_unref);
    g_signal_connect_object(chooser, "response", G_CALLBACK(file_chosen), page, G_CONNECT_SWAPPED);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

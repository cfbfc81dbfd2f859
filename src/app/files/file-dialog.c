#include "app/files/file-dialog.h"

#include "puzzle/document/document.h"

#include <glib/gi18n.h>

static GFile *last_folder;

static void responded(GtkWidget *owner, int response, GtkFileChooser *chooser)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    FileChosen chosen = *(FileChosen *)g_object_get_data(G_OBJECT(chooser), "chosen");
    void *data = g_object_get_data(G_OBJECT(chooser), "data");
    g_object_set_data(G_OBJECT(owner), "file-dialog", NULL);
    if (response != GTK_RESPONSE_ACCEPT || file == NULL)
        return;
    g_clear_object(&last_folder);
    last_folder = g_file_get_parent(file);
    chosen(owner, file, data);
}

void file_dialog_show(GtkWidget *owner, const FileRequest *request, FileChosen chosen, void *data)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        request->title, GTK_WINDOW(gtk_widget_get_root(owner)),
        request->save_as != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    for (GtkFileFilter *const *filter = request->filters; *filter != NULL; filter++) {
        gtk_file_chooser_add_filter(chooser, *filter);
        g_object_unref(*filter);
    }
    g_autoptr(GFile) parent = request->beside != NULL ? g_file_get_parent(request->beside) : NULL;
    GFile *folder = parent != NULL ? parent : last_folder;
    if (folder != NULL)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (request->save_as != NULL)
        gtk_file_chooser_set_current_name(chooser, request->save_as);

    g_object_set_data_full(G_OBJECT(dialog), "chosen", g_memdup2(&chosen, sizeof chosen), g_free);
    g_object_set_data(G_OBJECT(dialog), "data", data);
    g_object_set_data_full(G_OBJECT(owner), "file-dialog", dialog, g_object_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(responded), owner, G_CONNECT_SWAPPED);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

GtkFileFilter *file_filter_new(const char *name, const char *const *suffixes)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    if (suffixes == NULL)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes != NULL && *suffixes != NULL; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    return filter;
}

GtkFileFilter *document_filter_new(void)
{
    return file_filter_new(_("Edagari Documents"), (const char *[]){DOCUMENT_SUFFIX, NULL});
}

char *file_display_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    return g_filename_display_name(base);
}

char *file_describe_failed_save(GFile *file, const char *reason)
{
    g_autofree char *name = file_display_name(file);
    return g_strdup_printf(_("Could not save “%s”: %s"), name, reason);
}

GFile *file_with_suffix(GFile *file, const char *suffix, GError **error)
{
    g_autofree char *typed = g_file_get_uri(file);
    g_autofree char *uri = g_strjoin(".", typed, suffix, NULL);
    GFile *completed = g_file_new_for_uri(uri);
    if (g_file_query_exists(completed, NULL))
        puzzle_refuse(error, _("It exists. To replace it, give its whole name."));
    return completed;
}

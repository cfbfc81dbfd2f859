#include "app/files/file-save.h"

#include "app/files/file-dialog.h"
#include "app/widgets/weak-ref.h"
#include "model/tab/saving.h"

#include <glib/gi18n.h>

static void report(EdgTab *tab, GFile *file, const GError *error)
{
    g_autofree char *name = file_display_name(file);
    gboolean shows_start = edg_tab_position(tab) == edg_setup_start(edg_tab_setup(tab));
    g_autofree char *message =
        error != NULL ? file_describe_failed_save(file, error->message)
        : shows_start ? g_strdup_printf(_("Saved “%s”"), name)
                      : g_strdup_printf(_("Saved the start as “%s”, without your moves"), name);
    edg_tab_notify(tab, message);
}

static void saved(GObject *file, GAsyncResult *result, void *reference)
{
    g_autoptr(EdgTab) tab = weak_ref_steal(reference);
    g_autoptr(GError) error = NULL;
    saving_finish(result, &error);
    if (tab != NULL)
        report(tab, G_FILE(file), error);
}

void file_save_to(EdgTab *tab, GFile *file)
{
    saving_start(edg_tab_setup(tab), file, TRUE, saved, weak_ref_new(tab));
}

static void file_chosen(G_GNUC_UNUSED GtkWidget *page, GFile *file, void *tab)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) completed = document_is(name, "")
                                     ? g_object_ref(file)
                                     : file_with_suffix(file, DOCUMENT_SUFFIX, &error);
    if (error != NULL)
        report(tab, completed, error);
    else
        file_save_to(tab, completed);
}

void file_save_as(GtkWidget *page, EdgTab *tab)
{
    GFile *own = edg_setup_file(edg_tab_setup(tab));
    g_autofree char *name = own != NULL
                                ? file_display_name(own)
                                : g_strconcat(edg_tab_puzzle(tab)->id, "." DOCUMENT_SUFFIX, NULL);
    FileRequest request = {_("Save the Position"), name, own,
                           (GtkFileFilter *[]){document_filter_new(), NULL}};
    file_dialog_show(page, &request, file_chosen, tab);
}

void file_save(GtkWidget *page, EdgTab *tab)
{
    GFile *own = edg_setup_file(edg_tab_setup(tab));
    if (own != NULL)
        saving_start(edg_tab_setup(tab), own, FALSE, saved, weak_ref_new(tab));
    else
        file_save_as(page, tab);
}

#include "app/page/position-paste.h"

#include "app/widgets/weak-ref.h"
#include "puzzle/document/file-input.h"

#include <glib/gi18n.h>

static void clipboard_read(GObject *clipboard, GAsyncResult *result, void *reference)
{
    g_autoptr(EdgTab) tab = weak_ref_steal(reference);
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *valid = text != NULL ? file_input_decode(text, strlen(text), &error) : NULL;

    if (tab == NULL)
        return;
    if (text == NULL) {
        edg_tab_notify(tab, _("The clipboard holds no text"));
    } else if (valid == NULL || (!edg_setup_paste(edg_tab_setup(tab), valid, &error) &&
                                 ambiguity_report(error) == NULL)) {
        g_autofree char *message = g_strdup_printf(_("Could not paste: %s"), error->message);
        edg_tab_notify(tab, message);
    }
}

void position_paste(GtkWidget *page, EdgTab *tab)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, clipboard_read,
                                  weak_ref_new(tab));
}

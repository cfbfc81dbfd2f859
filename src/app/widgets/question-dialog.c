#include "app/widgets/question-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void responded(GObject *dialog, const char *response, void *data)
{
    const ChoiceMade *made = g_object_get_data(dialog, "made");
    guint64 choice = 0;
    if (g_ascii_string_to_unsigned(response, 10, 0, G_MAXUINT, &choice, NULL))
        (*made)((guint)choice, data);
}

void question_dialog_show(GtkWidget *owner, const DialogText *text, ChoiceMade made, void *data,
                          GDestroyNotify free_data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), text->heading, text->body));

    adw_message_dialog_add_response(dialog, "cancel",
                                    text->safe_choice != NULL ? text->safe_choice : _("Cancel"));
    for (guint i = 0; text->choices[i] != NULL; i++) {
        g_autofree char *response = g_strdup_printf("%u", i);
        adw_message_dialog_add_response(dialog, response, text->choices[i]);
    }
    adw_message_dialog_set_default_response(dialog, text->safe_choice != NULL ? "cancel" : "0");
    g_object_set_data_full(G_OBJECT(dialog), "made", g_memdup2(&made, sizeof made), g_free);
    g_object_set_data_full(G_OBJECT(dialog), "data", data, free_data);
    g_signal_connect(dialog, "response", G_CALLBACK(responded), data);
    gtk_window_present(GTK_WINDOW(dialog));
}

#include "app/widgets/question-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    GtkWidget *owner;
    ChoiceMade made;
    void *data;
    GDestroyNotify free_data;
} Question;

static void responded(Question *question, const char *response)
{
    guint64 choice = 0;
    if (g_ascii_string_to_unsigned(response, 10, 0, G_MAXUINT, &choice, NULL))
        question->made(question->owner, (guint)choice, question->data);
}

static void question_free(void *data)
{
    Question *question = data;
    question->free_data(question->data);
    g_free(question);
}

void question_dialog_show(GtkWidget *owner, const char *heading, const char *body, GStrv choices,
                          ChoiceMade made, void *data, GDestroyNotify free_data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body));
    Question *question = g_new(Question, 1);
    *question = (Question){owner, made, data, free_data};

    adw_message_dialog_add_response(dialog, "cancel", _("Cancel"));
    for (guint i = 0; choices[i] != NULL; i++) {
        g_autofree char *response = g_strdup_printf("%u", i);
        adw_message_dialog_add_response(dialog, response, choices[i]);
    }
    adw_message_dialog_set_default_response(dialog, "0");
    g_object_set_data_full(G_OBJECT(dialog), "question", question, question_free);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(responded), question);
    gtk_window_present(GTK_WINDOW(dialog));
}

#include "app/widgets/question-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    ChoiceMade made;
    void *data;
    GDestroyNotify free_data;
} Question;

static void responded(Question *question, const char *response)
{
    guint64 choice = 0;
    if (g_ascii_string_to_unsigned(response, 10, 0, G_MAXUINT, &choice, NULL))
        question->made((guint)choice, question->data);
}

static void question_free(void *data)
{
    Question *question = data;
    if (question->free_data != NULL)
        question->free_data(question->data);
    g_free(question);
}

void question_dialog_show(GtkWidget *owner, const DialogText *text, ChoiceMade made, void *data,
                          GDestroyNotify free_data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), text->heading, text->body));
    Question *question = g_new(Question, 1);
    *question = (Question){made, data, free_data};

    adw_message_dialog_add_response(dialog, "cancel",
                                    text->safe_choice != NULL ? text->safe_choice : _("Cancel"));
    for (guint i = 0; text->choices[i] != NULL; i++) {
        g_autofree char *response = g_strdup_printf("%u", i);
        adw_message_dialog_add_response(dialog, response, text->choices[i]);
    }
    adw_message_dialog_set_default_response(dialog, text->safe_choice != NULL ? "cancel" : "0");
    g_object_set_data_full(G_OBJECT(dialog), "question", question, question_free);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(responded), question);
    gtk_window_present(GTK_WINDOW(dialog));
}

#include "app/page/note-dialog.h"

#include "app/widgets/binding.h"

#include <glib/gi18n.h>

typedef struct {
    EdgSetup *setup; /* It outlives the dialog, which is destroyed with the main window. */
    GtkWindow *dialog;
    GtkTextBuffer *buffer;
    GtkWidget *apply;
    GtkLabel *advice;
} NoteEditor;

static char *typed_note(const NoteEditor *editor)
{
    char *note = NULL;
    g_object_get(editor->buffer, "text", &note, NULL);
    return note;
}

static void check(NoteEditor *editor)
{
    g_autofree char *note = typed_note(editor);
    g_autoptr(GError) error = NULL;
    gtk_widget_set_sensitive(editor->apply, document_check_note(note, &error));
    gtk_label_set_text(
        editor->advice,
        error != NULL
            ? error->message
            : _("It is shown beside the board and saved with the tab. Use it for an exercise’s question."));
    gtk_widget_set_css_classes(GTK_WIDGET(editor->advice),
                               (const char *[]){error != NULL ? "error" : "dim-label", NULL});
}

static void apply(NoteEditor *editor)
{
    g_autofree char *note = typed_note(editor);
    edg_setup_set_note(editor->setup, note);
    gtk_window_close(editor->dialog);
}

void note_dialog_show(GtkWidget *page, EdgTab *tab)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("note-dialog"));
    const char *note = edg_setup_note(edg_tab_setup(tab));
    NoteEditor *editor = g_new(NoteEditor, 1);
    *editor = (NoteEditor){
        edg_tab_setup(tab),
        GTK_WINDOW(gtk_builder_get_object(builder, "dialog")),
        gtk_text_view_get_buffer(GTK_TEXT_VIEW(gtk_builder_get_object(builder, "text"))),
        GTK_WIDGET(gtk_builder_get_object(builder, "apply")),
        GTK_LABEL(gtk_builder_get_object(builder, "advice")),
    };
    g_object_set_data_full(G_OBJECT(editor->dialog), "editor", editor, g_free);
    gtk_text_buffer_set_text(editor->buffer, note != NULL ? note : "", -1);
    check(editor);
    g_signal_connect_swapped(editor->buffer, "changed", G_CALLBACK(check), editor);
    g_signal_connect_swapped(editor->apply, "clicked", G_CALLBACK(apply), editor);
    gtk_window_set_transient_for(editor->dialog, GTK_WINDOW(gtk_widget_get_root(page)));
    gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "text")));
    gtk_window_present(editor->dialog);
}

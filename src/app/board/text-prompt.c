#include "app/board/text-prompt.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"

struct _EdgTextPrompt {
    GtkPopover parent;
    GtkLabel *title;
    GtkEditable *reply;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(EdgTextPrompt, edg_text_prompt, GTK_TYPE_POPOVER)

static guint entered_signal;

void edg_text_prompt_ask(EdgTextPrompt *self, const char *title, const char *text)
{
    gtk_label_set_text(self->title, title);
    gtk_editable_set_text(self->reply, text);
    label_show(self->fault, NULL);
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->reply));
}

void edg_text_prompt_finish(EdgTextPrompt *self, const char *error)
{
    label_show(self->fault, error);
    if (error != NULL)
        announce(GTK_WIDGET(self), error);
    else
        gtk_popover_popdown(GTK_POPOVER(self));
}

static void activated(EdgTextPrompt *self)
{
    g_signal_emit(self, entered_signal, 0, gtk_editable_get_text(self->reply));
}

static void edg_text_prompt_class_init(EdgTextPromptClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    entered_signal = signal_new(class, "entered", G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("text-prompt"));
    BIND_CHILDREN(widget, EdgTextPrompt, title, reply, fault);
    gtk_widget_class_bind_template_callback(widget, activated);
}

static void edg_text_prompt_init(EdgTextPrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

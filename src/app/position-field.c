#include "app/position-field.h"

#include "app/binding.h"

#include <glib/gi18n.h>

struct _EdgPositionField {
    GtkBox parent;
    EdgWorkbench *workbench;

    gboolean busy; /* The field itself is making the change in hand. */
    GtkEditable *text;
    GtkLabel *fault;
    GtkLabel *chip;
};

G_DEFINE_FINAL_TYPE(EdgPositionField, edg_position_field, GTK_TYPE_BOX)

static gboolean is_faulty(EdgPositionField *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->fault));
}

static void show_state(EdgPositionField *self, const GError *error)
{
    const Diagnosis *diagnosis = edg_workbench_diagnosis(self->workbench);
    Verdict verdict = diagnosis->verdict;
    gboolean solvable = verdict == VERDICT_SOLVABLE;

    gtk_label_set_text(self->fault, error != NULL ? error->message : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->fault), error != NULL ? error->message : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), error != NULL);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self),
        (const char *[]){"horizontal", "position-field", error != NULL ? "faulty" : NULL, NULL});
    gtk_label_set_text(self->chip, verdict == VERDICT_ILLEGAL ? diagnosis->fault
                                   : solvable                 ? _("Solvable")
                                                              : _("Unsolvable"));
    gtk_widget_set_css_classes(GTK_WIDGET(self->chip),
                               (const char *[]){"chip", solvable ? "success" : "error", NULL});
    gtk_widget_set_visible(GTK_WIDGET(self->chip), error == NULL && verdict != VERDICT_UNKNOWN);
}

static void rewrite(EdgPositionField *self)
{
    g_autofree char *text =
        edg_workbench_puzzle(self->workbench)->format(edg_workbench_position(self->workbench));
    self->busy = TRUE;
    if (!g_str_equal(text, gtk_editable_get_text(self->text)))
        gtk_editable_set_text(self->text, text);
    self->busy = FALSE;
    show_state(self, NULL);
}

static void refresh(EdgPositionField *self)
{
    if (!self->busy)
        rewrite(self);
}

static void typed(EdgPositionField *self)
{
    g_autoptr(GError) error = NULL;
    if (self->busy)
        return;
    self->busy = TRUE;
    edg_workbench_type(self->workbench, gtk_editable_get_text(self->text), &error);
    self->busy = FALSE;
    show_state(self, error);
}

/* Faulty text stays, to be mended; an empty field has nothing to lose. */
static void finish_typing(EdgPositionField *self)
{
    edg_workbench_end_typing(self->workbench);
    if (!is_faulty(self) || *gtk_editable_get_text(self->text) == '\0')
        rewrite(self);
}

static void entered(EdgPositionField *self)
{
    if (is_faulty(self))
        return;
    finish_typing(self);
    gtk_editable_set_position(self->text, -1);
    edg_workbench_solve(self->workbench);
}

static gboolean key_pressed(EdgPositionField *self, guint key)
{
    if (key != GDK_KEY_Escape || !is_faulty(self) || edg_workbench_is_searching(self->workbench))
        return FALSE;
    rewrite(self);
    return TRUE;
}

gboolean edg_position_field_focus_fault(EdgPositionField *self)
{
    if (is_faulty(self))
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->text));
    return is_faulty(self);
}

void edg_position_field_bind(EdgPositionField *self, EdgWorkbench *workbench)
{
    self->workbench = workbench;
    FOLLOW(workbench, "position-set", refresh, self);
    refresh(self);
}

static void edg_position_field_class_init(EdgPositionFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("position-field"));
    gtk_widget_class_bind_template_child(widget, EdgPositionField, text);
    gtk_widget_class_bind_template_child(widget, EdgPositionField, fault);
    gtk_widget_class_bind_template_child(widget, EdgPositionField, chip);
    gtk_widget_class_bind_template_callback(widget, typed);
    gtk_widget_class_bind_template_callback(widget, finish_typing);
    gtk_widget_class_bind_template_callback(widget, entered);
    gtk_widget_class_bind_template_callback(widget, key_pressed);
}

static void edg_position_field_init(EdgPositionField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

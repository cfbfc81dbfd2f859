#include "app/setup/seed-field.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"
#include "puzzle/seeded-shuffle.h"

struct _EdgSeedField {
    GtkBox parent;
    EdgSetup *setup;
    GtkEditable *seed;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(EdgSeedField, edg_seed_field, GTK_TYPE_BOX)

static void show_error(EdgSeedField *self, const char *fault)
{
    label_show(self->fault, fault);
    announcer_describe(GTK_WIDGET(self->seed), fault);
    set_css_class(self->seed, "error", fault != NULL);
}

static void refresh(EdgSeedField *self)
{
    guint32 seed = 0;
    g_autofree char *text =
        edg_setup_shuffle_seed(self->setup, &seed) ? g_strdup_printf("%u", seed) : g_strdup("");
    gtk_editable_set_text(self->seed, text);
    show_error(self, NULL);
}

static void entered(EdgSeedField *self)
{
    g_autoptr(GError) error = NULL;
    guint32 seed = 0;
    if (shuffle_seed_read(gtk_editable_get_text(self->seed), &seed, &error) &&
        edg_setup_shuffle_by_seed(self->setup, seed, &error))
        gtk_popover_popdown(
            GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER)));
    else
        show_error(self, error->message);
}

GtkWidget *edg_seed_field_new(EdgSetup *setup)
{
    EdgSeedField *self = g_object_new(EDG_TYPE_SEED_FIELD, NULL);
    self->setup = setup;
    FOLLOW(setup, "start-set", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void edg_seed_field_class_init(EdgSeedFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("seed-field"));
    BIND_CHILDREN(widget, EdgSeedField, seed, fault);
    BIND_CALLBACKS(widget, entered);
}

static void edg_seed_field_init(EdgSeedField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/setup/option-row.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

struct _EdgOptionRow {
    GtkBox parent;
    EdgSetup *setup;
    const PuzzleOption *option;
    gboolean busy; /* A change is being copied between the controls and the set-up. */

    GtkWidget *line;
    GtkLabel *title;
    GtkWidget *spinner;
    GtkAdjustment *number;
    GtkWidget *size;
    GtkAdjustment *width;
    GtkAdjustment *height;
    GtkWidget *width_spinner;
    GtkWidget *height_spinner;
    GtkDropDown *choices;
    GtkEditable *custom;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(EdgOptionRow, edg_option_row, GTK_TYPE_BOX)

/* The list is in the order of the choices, with the custom one last. */
static const char *chosen_id(EdgOptionRow *self)
{
    return self->option->choices[gtk_drop_down_get_selected(self->choices)].id;
}

static void show_custom(EdgOptionRow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->custom),
                           self->option->kind == OPTION_TEXT ||
                               (self->option->kind == OPTION_CHOICE && chosen_id(self) == NULL));
}

static void show_size(EdgOptionRow *self, const char *value)
{
    char *rest = NULL;
    gtk_adjustment_set_value(self->width, (double)g_ascii_strtoull(value, &rest, 10));
    gtk_adjustment_set_value(self->height, (double)g_ascii_strtoull(rest + 1, NULL, 10));
}

static void refresh(EdgOptionRow *self)
{
    g_autofree char *value = self->option->get(edg_setup_start(self->setup));
    gboolean was_busy = self->busy;

    self->busy = TRUE;
    if (self->option->kind == OPTION_NUMBER)
        gtk_adjustment_set_value(self->number, (double)g_ascii_strtoull(value, NULL, 10));
    else if (self->option->kind == OPTION_SIZE)
        show_size(self, value);
    else if (self->option->kind == OPTION_CHOICE && !was_busy)
        gtk_drop_down_set_selected(self->choices, option_find_choice(self->option->choices, value));
    show_custom(self);
    if (self->option->get_custom != NULL && !was_busy) {
        g_autofree char *text = self->option->get_custom(edg_setup_start(self->setup));
        gtk_editable_set_text(self->custom, text);
    }
    label_show(self->fault, NULL);
    self->busy = was_busy;
}

static void apply(EdgOptionRow *self, const char *value)
{
    g_autoptr(GError) error = NULL;
    edg_setup_set_option(self->setup, self->option, value, &error);
    label_show(self->fault, error != NULL ? error->message : NULL);
    if (error != NULL)
        announce(GTK_WIDGET(self), error->message);
}

static void size_changed(EdgOptionRow *self)
{
    g_autofree char *value = g_strdup_printf("%.0fx%.0f", gtk_adjustment_get_value(self->width),
                                             gtk_adjustment_get_value(self->height));
    if (!self->busy)
        apply(self, value);
}

static void number_changed(EdgOptionRow *self)
{
    g_autofree char *value = g_strdup_printf("%.0f", gtk_adjustment_get_value(self->number));
    if (!self->busy)
        apply(self, value);
}

static void custom_typed(EdgOptionRow *self)
{
    if (self->busy)
        return;
    self->busy = TRUE;
    apply(self, gtk_editable_get_text(self->custom));
    self->busy = FALSE;
}

static void choice_changed(EdgOptionRow *self)
{
    if (self->busy)
        return;
    show_custom(self);
    if (chosen_id(self) != NULL)
        apply(self, chosen_id(self));
}

static void list_choices(EdgOptionRow *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (const OptionChoice *choice = self->option->choices; choice->id != NULL; choice++)
        gtk_string_list_append(names, _(choice->name));
    if (self->option->custom_name != NULL)
        gtk_string_list_append(names, _(self->option->custom_name));
    gtk_drop_down_set_model(self->choices, G_LIST_MODEL(names));
}

/* An option that is only text has room for it beside the title. */
static void move_text_into_line(EdgOptionRow *self)
{
    g_autoptr(GtkWidget) entry = g_object_ref(GTK_WIDGET(self->custom));
    gtk_widget_unparent(entry);
    gtk_widget_set_parent(entry, self->line);
    gtk_editable_set_max_width_chars(self->custom, 14);
    name_control(entry, _(self->option->title));
}

void edg_option_row_add_picture(EdgOptionRow *self, GtkWidget *picture)
{
    gtk_box_insert_child_after(GTK_BOX(self), picture, self->line);
}

GtkWidget *edg_option_row_new(EdgSetup *setup, const PuzzleOption *option)
{
    EdgOptionRow *self = g_object_new(EDG_TYPE_OPTION_ROW, NULL);
    self->setup = setup;
    self->option = option;

    self->busy = TRUE;
    gtk_label_set_text(self->title, _(option->title));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), _(option->help));
    name_control(self->spinner, _(option->title));
    gtk_widget_set_visible(self->spinner, option->kind == OPTION_NUMBER);
    gtk_widget_set_visible(self->size, option->kind == OPTION_SIZE);
    gtk_widget_set_visible(GTK_WIDGET(self->choices), option->kind == OPTION_CHOICE);
    gtk_adjustment_configure(self->number, 0, option->minimum, option->maximum, 1, 1, 0);
    gtk_adjustment_configure(self->width, 0, option->minimum, option->maximum, 1, 1, 0);
    gtk_adjustment_configure(self->height, 0, option->minimum, option->maximum, 1, 1, 0);
    if (option->maximum >= 1000) {
        gtk_editable_set_width_chars(GTK_EDITABLE(self->width_spinner), 4);
        gtk_editable_set_width_chars(GTK_EDITABLE(self->height_spinner), 4);
    }
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->choices), _(option->title));
    name_control(self->choices, _(option->title));
    name_drop_down(self->choices);
    if (option->kind == OPTION_CHOICE)
        list_choices(self);
    if (option->kind == OPTION_TEXT)
        move_text_into_line(self);
    self->busy = FALSE;

    FOLLOW(setup, "start-set", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void edg_option_row_class_init(EdgOptionRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("option-row"));
    BIND_CHILDREN(widget, EdgOptionRow, title, spinner, number, size, width, height, choices,
                  custom, fault, width_spinner, height_spinner);
    BIND_CHILDREN(widget, EdgOptionRow, line);
    BIND_CALLBACKS(widget, number_changed, size_changed, choice_changed, custom_typed);
}

static void edg_option_row_init(EdgOptionRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_ignore_wheel(self->spinner);
    widget_ignore_wheel(self->width_spinner);
    widget_ignore_wheel(self->height_spinner);
}

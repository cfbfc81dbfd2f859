#include "app/setup/search-options.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

#define LARGEST_LIMIT 1e12

struct _EdgSearchOptions {
    GtkPopover parent;
    EdgSetup *setup;
    gboolean refreshing;
    GtkGrid *grid;
    GtkWidget *greyed_note;
    GtkWidget *preferences;
    GtkWidget *titles[QUERY_OPTIONS];
    GtkWidget *controls[QUERY_OPTIONS]; /* A box of toggles, or a spin button. */
};

G_DEFINE_FINAL_TYPE(EdgSearchOptions, edg_search_options, GTK_TYPE_POPOVER)

static double number(EdgSearchOptions *self, QueryOptionId id)
{
    return gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->controls[id]));
}

static void number_changed(EdgSearchOptions *self)
{
    Query query = *edg_setup_query(self->setup);
    if (self->refreshing)
        return;
    query.options.h_weight = number(self, QUERY_H_WEIGHT);
    query.options.weighs_h = query.options.h_weight != 1;
    query.options.seed = (guint32)number(self, QUERY_SEED);
    query.options.depth = (guint)number(self, QUERY_DEPTH);
    query.options.limits_depth = query.options.depth > 0;
    query.options.limits.seconds = number(self, QUERY_TIME_LIMIT);
    query.options.limits.nodes = (guint64)number(self, QUERY_NODE_LIMIT);
    edg_setup_set_query(self->setup, &query);
}

static void choice_clicked(EdgSearchOptions *self, GtkWidget *button)
{
    Query query = *edg_setup_query(self->setup);
    QueryOptionId id = 0;

    while (self->controls[id] != gtk_widget_get_parent(button))
        id++;
    query_choose(&query.options, id, widget_index(button));
    edg_setup_set_query(self->setup, &query);
}

static void show_choice(GtkWidget *toggles, guint index)
{
    GtkWidget *button = gtk_widget_get_first_child(toggles);
    while (index-- > 0)
        button = gtk_widget_get_next_sibling(button);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
}

static void refresh(EdgSearchOptions *self)
{
    const Position *start = edg_setup_start(self->setup);
    const Query *query = edg_setup_query(self->setup);
    const Query resolved = query_resolve(start, query);
    const double numbers[QUERY_OPTIONS] = {
        [QUERY_H_WEIGHT] = options_h_weight(&query->options),
        [QUERY_SEED] = query->options.seed,
        [QUERY_DEPTH] = query->options.depth,
        [QUERY_TIME_LIMIT] = query->options.limits.seconds,
        [QUERY_NODE_LIMIT] = (double)query->options.limits.nodes,
    };

    self->refreshing = TRUE;
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        gboolean is_followed = query_would_follow(start, query, id);
        gtk_widget_set_sensitive(self->titles[id], is_followed);
        gtk_widget_set_sensitive(self->controls[id], is_followed);
        if (id < QUERY_CHOICES)
            show_choice(self->controls[id], query_choice(&resolved, id));
        else if (number(self, id) != numbers[id])
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->controls[id]), numbers[id]);
    }
    self->refreshing = FALSE;
    gtk_widget_set_visible(self->greyed_note, !query_would_follow(start, query, QUERY_ORDER));
}

static GtkWidget *toggles_new(EdgSearchOptions *self, const OptionChoice *choices)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(box, "linked");
    for (; choices->id != NULL; choices++)
        FOLLOW(box_append_radio(GTK_BOX(box), _(choices->name), TRUE), "clicked", choice_clicked,
               self);
    name_buttons_within(box);
    return box;
}

/* Text that is not a weight leaves the weight as it was. */
static int read_weight(GtkSpinButton *spinner, double *weight)
{
    if (!query_read_h_weight(gtk_editable_get_text(GTK_EDITABLE(spinner)), weight, NULL))
        *weight = gtk_spin_button_get_value(spinner);
    return TRUE;
}

static gboolean write_weight(GtkSpinButton *spinner)
{
    g_autofree char *text = report_cost(gtk_spin_button_get_value(spinner));
    gtk_editable_set_text(GTK_EDITABLE(spinner), text);
    return TRUE;
}

/* A weight has as many decimals as were typed, and is read as the command line reads it. */
static void accept_weights(GtkSpinButton *spinner)
{
    gtk_spin_button_set_numeric(spinner, FALSE);
    gtk_spin_button_set_increments(spinner, 0.5, 5);
    g_signal_connect(spinner, "input", G_CALLBACK(read_weight), NULL);
    g_signal_connect(spinner, "output", G_CALLBACK(write_weight), NULL);
}

static GtkWidget *spinner_new(EdgSearchOptions *self, QueryOptionId id)
{
    guint stated = query_options[id].text.maximum;
    GtkWidget *spinner = gtk_spin_button_new_with_range(0, stated > 0 ? stated : LARGEST_LIMIT,
                                                        id == QUERY_NODE_LIMIT ? 1000 : 1);
    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(spinner), id == QUERY_TIME_LIMIT ? 1 : 0);
    if (id == QUERY_H_WEIGHT)
        accept_weights(GTK_SPIN_BUTTON(spinner));
    FOLLOW(spinner, "value-changed", number_changed, self);
    return spinner;
}

static void add_row(EdgSearchOptions *self, QueryOptionId id)
{
    const PuzzleOption *option = &query_options[id].text;
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(option->title), "xalign", 0.0F,
                                    "tooltip-text", _(option->help), NULL);
    GtkWidget *control =
        id < QUERY_CHOICES ? toggles_new(self, option->choices) : spinner_new(self, id);

    gtk_accessible_update_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   title, NULL, -1);
    /* The tables are chosen in Preferences. */
    gtk_widget_set_visible(title, id != QUERY_TABLES &&
                                      query_option_applies(edg_setup_start(self->setup), id));
    gtk_widget_set_visible(control, gtk_widget_get_visible(title));
    gtk_grid_insert_row(self->grid, id);
    gtk_grid_attach(self->grid, self->titles[id] = title, 0, id, 1, 1);
    gtk_grid_attach(self->grid, self->controls[id] = control, 1, id, 1, 1);
    /* The focus follows the order of the children. */
    gtk_widget_insert_before(control, GTK_WIDGET(self->grid), self->preferences);
}

void edg_search_options_bind(EdgSearchOptions *self, EdgSetup *setup)
{
    self->setup = setup;
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++)
        add_row(self, id);
    FOLLOW(setup, "changed", refresh, self);
    refresh(self);
}

static void edg_search_options_class_init(EdgSearchOptionsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("search-options"));
    BIND_CHILDREN(widget, EdgSearchOptions, grid, greyed_note, preferences);
    gtk_widget_class_bind_template_callback(widget, gtk_popover_popdown);
}

static void edg_search_options_init(EdgSearchOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/setup/strategy-picker.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _EdgStrategyPicker {
    AdwBin parent;
    EdgSetup *setup;
    gboolean narrow;
    gboolean omits_heuristic;
    GtkMenuButton *strategy;
    GtkListBox *strategies;
    GtkListBox *more_strategies; /* A second column, or the list would outgrow a small screen. */
    GtkMenuButton *heuristic;
    GtkListBox *heuristics;
};

G_DEFINE_FINAL_TYPE(EdgStrategyPicker, edg_strategy_picker, ADW_TYPE_BIN)

static const Heuristic *current_heuristic(EdgStrategyPicker *self)
{
    return heuristic_in_force(&edg_setup_query(self->setup)->options,
                              position_problem(edg_setup_start(self->setup)));
}

static void empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void add_choice(GtkListBox *list, const void *choice, const void *current, const char *name,
                       const char *summary)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "activatable", TRUE, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_RADIO, "title-lines", 1, "subtitle-lines", 1, NULL);
    g_autofree char *title = g_markup_escape_text(_(name), -1);
    g_autofree char *subtitle = g_markup_escape_text(_(summary), -1);
    GtkWidget *mark = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    g_object_set(row, "title", title, "subtitle", subtitle, NULL);
    g_object_set_data(G_OBJECT(row), "choice", (void *)choice);
    gtk_accessible_update_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_CHECKED,
                                choice == current, -1);
    gtk_widget_set_opacity(mark, choice == current);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), mark);
    gtk_list_box_append(list, row);
}

/* The available choices depend on the position, so each list is filled when it opens. */
static void list_strategies(G_GNUC_UNUSED GtkMenuButton *button, void *data)
{
    EdgStrategyPicker *self = data;
    g_autoptr(GPtrArray) strategies = position_strategies(edg_setup_start(self->setup));
    empty(self->strategies);
    empty(self->more_strategies);
    gtk_widget_set_visible(GTK_WIDGET(self->more_strategies), !self->narrow);
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        add_choice(
            self->narrow || 2 * i < strategies->len ? self->strategies : self->more_strategies,
            strategy, edg_setup_query(self->setup)->strategy, strategy->name, strategy->summary);
    }
}

static void list_heuristics(G_GNUC_UNUSED GtkMenuButton *button, void *data)
{
    EdgStrategyPicker *self = data;
    const Problem *problem = position_problem(edg_setup_start(self->setup));
    empty(self->heuristics);
    for (const Heuristic *const *each = problem->heuristics; each != NULL && *each != NULL; each++)
        add_choice(self->heuristics, *each, current_heuristic(self), (*each)->name,
                   (*each)->summary);
}

static void chosen(EdgStrategyPicker *self, GObject *row, GtkListBox *list)
{
    Query query = *edg_setup_query(self->setup);
    if (list != self->heuristics)
        query_choose_strategy(&query, edg_setup_start(self->setup),
                              g_object_get_data(row, "choice"));
    else
        query.options.heuristic = g_object_get_data(row, "choice");
    gtk_menu_button_popdown(list != self->heuristics ? self->strategy : self->heuristic);
    edg_setup_set_query(self->setup, &query);
}

static void show_choice(GtkMenuButton *button, const char *title, const char *name)
{
    if (g_strcmp0(gtk_menu_button_get_label(button), name) == 0)
        return;
    gtk_menu_button_set_label(button, name);
    name_by_value(button, title, name);
}

static void refresh(EdgStrategyPicker *self)
{
    const Strategy *strategy = edg_setup_query(self->setup)->strategy;
    show_choice(self->strategy, _("Strategy"), _(strategy->name));
    gtk_widget_set_visible(GTK_WIDGET(self->heuristic),
                           strategy->informed && !self->omits_heuristic);
    if (strategy->informed)
        show_choice(self->heuristic, _("Heuristic"), _(current_heuristic(self)->name));
}

void edg_strategy_picker_set_narrow(EdgStrategyPicker *self, gboolean narrow)
{
    self->narrow = narrow;
}

void edg_strategy_picker_omit_heuristic(EdgStrategyPicker *self, gboolean omits)
{
    self->omits_heuristic = omits;
    refresh(self);
}

void edg_strategy_picker_bind(EdgStrategyPicker *self, EdgSetup *setup)
{
    self->setup = setup;
    gtk_menu_button_set_create_popup_func(self->strategy, list_strategies, self, NULL);
    gtk_menu_button_set_create_popup_func(self->heuristic, list_heuristics, self, NULL);
    FOLLOW(setup, "changed", refresh, self);
    refresh(self);
}

static void edg_strategy_picker_class_init(EdgStrategyPickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("strategy-picker"));
    BIND_CHILDREN(widget, EdgStrategyPicker, strategy, strategies, more_strategies, heuristic,
                  heuristics);
    gtk_widget_class_bind_template_callback(widget, chosen);
}

static void edg_strategy_picker_init(EdgStrategyPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

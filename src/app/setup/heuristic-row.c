#include "app/setup/heuristic-row.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _EdgHeuristicRow {
    GtkBox parent;
    EdgSetup *setup;
    gboolean refreshing;

    GtkWidget *line;
    GtkDropDown *heuristic_choices;
    GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE(EdgHeuristicRow, edg_heuristic_row, GTK_TYPE_BOX)

static const Problem *problem_of(EdgHeuristicRow *self)
{
    return position_problem(edg_setup_start(self->setup));
}

static void refresh(EdgHeuristicRow *self)
{
    const Position *start = edg_setup_start(self->setup);
    Query query = query_resolve(start, edg_setup_query(self->setup));
    gboolean is_automatic = query.strategy == position_puzzle(start)->solvers.automatic;
    SearchOptions options = query.strategy->informed ? query.options : (SearchOptions){0};
    const Heuristic *heuristic = heuristic_in_force(&options, problem_of(self));
    guint index = 0;

    while (problem_of(self)->heuristics[index] != heuristic)
        index++;
    self->refreshing = TRUE;
    gtk_drop_down_set_selected(self->heuristic_choices, index);
    self->refreshing = FALSE;
    gtk_widget_set_sensitive(self->line, query.strategy->informed || is_automatic);
    if (!heuristic->admissible && !gtk_widget_get_visible(GTK_WIDGET(self->warning)))
        announce(GTK_WIDGET(self), gtk_label_get_text(self->warning));
    gtk_widget_set_visible(GTK_WIDGET(self->warning), !heuristic->admissible);
}

/* Automatic takes no heuristic, so choosing one also chooses a strategy that does. */
static void chosen(EdgHeuristicRow *self)
{
    if (self->refreshing)
        return;
    Query query = *edg_setup_query(self->setup);
    const Heuristic *heuristic =
        problem_of(self)->heuristics[gtk_drop_down_get_selected(self->heuristic_choices)];
    /* The default is left unset, so that it goes on following the puzzle's options. */
    gboolean is_default = heuristic == heuristic_in_force(&(SearchOptions){0}, problem_of(self));
    query.options.heuristic = is_default ? NULL : heuristic;
    if (!query.strategy->informed)
        query.strategy = &strategy_astar;
    edg_setup_set_query(self->setup, &query);
}

GtkWidget *edg_heuristic_row_new(EdgSetup *setup)
{
    EdgHeuristicRow *self = g_object_new(EDG_TYPE_HEURISTIC_ROW, NULL);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    self->setup = setup;
    for (const Heuristic *const *each = problem_of(self)->heuristics; *each != NULL; each++)
        gtk_string_list_append(names, _((*each)->name));
    gtk_drop_down_set_model(self->heuristic_choices, G_LIST_MODEL(names));
    name_drop_down(self->heuristic_choices);
    FOLLOW(setup, "changed", refresh, self);
    refresh(self);
    FOLLOW(self->heuristic_choices, "notify::selected", chosen, self);
    return GTK_WIDGET(self);
}

static void edg_heuristic_row_class_init(EdgHeuristicRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("heuristic-row"));
    BIND_CHILDREN(widget, EdgHeuristicRow, line, heuristic_choices, warning);
}

static void edg_heuristic_row_init(EdgHeuristicRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

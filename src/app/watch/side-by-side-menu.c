#include "app/watch/side-by-side-menu.h"

#include "app/widgets/binding.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/wording/report.h"

typedef struct {
    EdgRun *run;
    GMenuModel *first_section;
    GArray *queries; /* Those that the menu lists. */
    QueryChosen chosen;
    void *data;
} Menu;

/* Automatic counts as the strategy that it chose. */
static Query query_that_ran(EdgRun *run)
{
    Query query = *edg_run_query(run);
    const Answer *answer = edg_run_answer(run);
    if (answer == NULL || answer->result.strategy == NULL)
        return query;
    query.strategy = answer->result.strategy;
    if (query.strategy->informed && answer->result.heuristic != NULL)
        query.options.heuristic = answer->result.heuristic;
    return query;
}

static void add_section(Menu *self, GMenu *model, const GArray *queries)
{
    const Problem *problem = position_problem(edg_run_start(self->run));
    g_autoptr(GMenu) section = g_menu_new();
    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        g_autofree char *label = report_method(&(SearchResult){
            .strategy = query->strategy, .heuristic = comparison_heuristic(query, problem)});
        menu_append_indexed(section, label, "strategies.choose", self->queries->len, NULL);
        g_array_append_val(self->queries, *query);
    }
    if (queries->len > 0)
        g_menu_append_section(model, NULL, G_MENU_MODEL(section));
}

/* In a menu of one item, GTK finds nowhere to move the focus and drops it. */
static void keep_focus(GtkPopover *popover)
{
    g_signal_stop_emission_by_name(popover, "move-focus");
}

static void fill(GtkMenuButton *button, void *data)
{
    Menu *self = data;
    g_autoptr(GMenu) model = g_menu_new();

    g_array_set_size(self->queries, 0);
    if (self->first_section != NULL)
        g_menu_append_section(model, NULL, self->first_section);
    if (edg_run_query(self->run) != NULL) {
        Query query = query_that_ran(self->run);
        g_autoptr(GArray) heuristics =
            comparison_other_heuristics(edg_run_start(self->run), &query);
        g_autoptr(GArray) strategies =
            comparison_other_strategies(edg_run_start(self->run), &query);
        add_section(self, model, heuristics);
        add_section(self, model, strategies);
    }
    /* A strategy without rivals can only be run again. */
    if (self->first_section == NULL && self->queries->len == 0) {
        g_autoptr(GArray) same = g_array_new(FALSE, FALSE, sizeof(Query));
        add_section(self, model, g_array_append_vals(same, edg_run_query(self->run), 1));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(model));

    GtkPopover *popover = gtk_menu_button_get_popover(button);
    int first_items =
        self->first_section != NULL ? g_menu_model_get_n_items(self->first_section) : 0;
    gtk_widget_add_css_class(GTK_WIDGET(popover), "strategy-menu");
    if (first_items + (int)self->queries->len == 1)
        g_signal_connect(popover, "move-focus", G_CALLBACK(keep_focus), NULL);
}

static void choose(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
    Menu *self = data;
    Query query = g_array_index(self->queries, Query, g_variant_get_uint32(index));
    self->chosen(self->data, &query);
}

static void menu_free(void *data)
{
    Menu *self = data;
    g_clear_object(&self->first_section);
    g_array_unref(self->queries);
    g_free(self);
}

void side_by_side_menu_attach(GtkMenuButton *button, EdgRun *run, GMenuModel *first_section,
                              QueryChosen chosen, void *data)
{
    static const GActionEntry entry = {.name = "choose", .activate = choose, .parameter_type = "u"};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Menu *self = g_new(Menu, 1);

    *self = (Menu){run, NULL, g_array_new(FALSE, FALSE, sizeof(Query)), chosen, data};
    g_set_object(&self->first_section, first_section);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &entry, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(button), "strategies", G_ACTION_GROUP(actions));
    gtk_menu_button_set_create_popup_func(button, fill, self, menu_free);
}

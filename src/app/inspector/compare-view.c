#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/inspector/compare-table.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/views.h"
#include "app/widgets/binding.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/wording/report.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>
#include <math.h>

struct _EdgCompareView {
    AdwBin parent;
    EdgTab *tab;
    EdgComparer *comparer;
    gboolean has_first; /* While two rows are being chosen, the loaded one is the first. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    GtkWidget *offer;
    GtkWidget *compare_all;
    GtkCheckButton *offer_heuristics;
    GtkWidget *results;
    GtkLabel *status_line;
    GtkLabel *settings;
    GtkButton *compare_again;
    EdgCompareTable *comparison;
    GtkWidget *pruning;
    GtkGrid *pruning_grid;
    GtkCheckButton *all_heuristics;
    GtkToggleButton *pair;
};

G_DEFINE_FINAL_TYPE(EdgCompareView, edg_compare_view, ADW_TYPE_BIN)

static char *describe_budget(const SearchLimits *limits)
{
    g_autofree char *mebibytes = report_count(search_limits_bytes(limits) / MEBIBYTE);
    return g_strdup_printf(_("Each strategy gets %g s and %s MiB"), limits->seconds, mebibytes);
}

static void append_setting(GString *settings, const char *setting)
{
    if (*setting != '\0')
        g_string_append_printf(settings, " · %s", setting);
}

/* Lists the budget, the heuristic unless the rows name theirs, and any options that differ from the
 * defaults. */
static char *describe_settings(EdgComparer *comparer, const Problem *problem)
{
    const SearchOptions *options = &edg_comparer_trial(comparer, 0)->query.options;
    const Heuristic *heuristic =
        edg_comparer_has_all_heuristics(comparer) ? NULL : heuristic_in_force(options, problem);
    g_autofree char *budget = describe_budget(&options->limits);
    g_autofree char *unusual = comparison_describe_options(options);
    g_autofree char *switches = trials_explain_switches(edg_comparer_trials(comparer));
    GString *settings = g_string_new(budget);

    append_setting(settings, heuristic != NULL ? _(heuristic->name) : "");
    append_setting(settings, unusual);
    append_setting(settings, switches != NULL ? switches : "");
    return g_string_free(settings, FALSE);
}

static char *describe_purpose(EdgCompareView *self)
{
    const SearchOptions *options = &edg_setup_query(edg_tab_setup(self->tab))->options;
    SearchLimits limits = comparison_limits(options, &comparison_quick_budget);
    g_autofree char *budget = describe_budget(&limits);
    if (edg_tab_puzzle(self->tab)->game != NULL &&
        !game_has_switch_rows(position_game(edg_tab_position(self->tab))))
        return g_strdup_printf(
            _("Run every strategy on this position, and see how few leaves alpha-beta reads to find the same value as minimax.\n%s."),
            budget);
    if (edg_tab_puzzle(self->tab)->game != NULL)
        return g_strdup_printf(
            _("Run every strategy on this position, and see how few leaves alpha-beta reads to find the same value as minimax, and what each switch of full-width search saves.\n%s."),
            budget);
    if (edg_tab_puzzle(self->tab)->constraints.list_pruning_levels != NULL)
        return g_strdup_printf(
            _("Run every strategy on this position, and see how many candidates pruning saves.\n%s."),
            budget);
    return g_strdup_printf(_("Run every strategy on this position, and see side by side how short "
                             "a solution each finds, how much work and memory it takes, and "
                             "whether it is complete and optimal.\n%s."),
                           budget);
}

static char *describe_impossibility(const Diagnosis *diagnosis)
{
    return g_strdup_printf(
        diagnosis->verdict == VERDICT_ILLEGAL
            ? _("No search can start from this position. %s")
            : _("It takes no search to see that this position is impossible. %s"),
        diagnosis->reason);
}

static void show_placeholder(EdgCompareView *self)
{
    const Diagnosis *diagnosis = edg_run_diagnosis(edg_tab_run(self->tab));
    gboolean impossible =
        diagnosis->verdict == VERDICT_ILLEGAL || diagnosis->verdict == VERDICT_UNSOLVABLE;
    g_autofree char *text = impossible ? describe_impossibility(diagnosis) : describe_purpose(self);

    placeholder_set_text(self->placeholder,
                         impossible ? _("Nothing to Compare") : _("Compare the Strategies"), text);
    gtk_widget_set_visible(self->offer, !impossible);
    gtk_widget_set_sensitive(self->compare_all, edg_comparer_can_start(self->comparer));
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->placeholder));
}

static guint count_ended(EdgComparer *comparer)
{
    guint ended = 0;
    for (guint i = 0; i < edg_comparer_count(comparer); i++)
        ended += edg_comparer_trial(comparer, i)->state == TRIAL_ENDED;
    return ended;
}

static char *describe_state(EdgComparer *comparer)
{
    guint count = edg_comparer_count(comparer), ended = count_ended(comparer), finished = 0;
    for (guint i = 0; i < count; i++)
        finished += trial_is_finished(edg_comparer_trial(comparer, i));
    if (edg_comparer_is_out_of_date(comparer))
        return g_strdup(_("Out of date: the search options have changed"));
    if (edg_comparer_is_running(comparer) && ended == count)
        return g_strdup(_("Counting every placement…"));
    if (edg_comparer_is_running(comparer))
        return g_strdup_printf(_("Running strategy %u of %u…"), ended + 1, count);
    return g_strdup_printf(_("%u of %u strategies finished"), finished, count);
}

static char *describe_pairing(EdgCompareView *self)
{
    return g_strdup(self->has_first ? _("Now choose the row to play beside it")
                                    : _("Choose the first of two rows"));
}

/* Stop and Compare Again are one button, so that it keeps the focus. */
static void show_button(EdgCompareView *self)
{
    GtkWidget *button = GTK_WIDGET(self->compare_again);
    gboolean running = edg_comparer_is_running(self->comparer);

    gtk_button_set_label(self->compare_again, running ? _("Stop") : _("Compare Again"));
    gtk_widget_set_tooltip_text(button, running ? _("Stop the comparison (Escape)") : NULL);
    gtk_widget_set_sensitive(button, running || edg_comparer_can_start(self->comparer));
    set_css_class(button, "destructive-action", running);
    set_css_class(button, "suggested-action",
                  !running && edg_comparer_is_out_of_date(self->comparer));
}

static GtkWidget *label_new(const char *text, float xalign, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", xalign == 0, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

/* Shows each pruning level as a name, a bar and a count. `levels` may be NULL. */
static void pruning_grid_show(GtkGrid *grid, const GArray *levels)
{
    double greatest = 1;
    while (gtk_grid_get_child_at(grid, 0, 0) != NULL)
        gtk_grid_remove_row(grid, 0);
    if (levels == NULL)
        return;

    gtk_grid_attach(grid, label_new(_("What pruning saves"), 0, "verdict"), 0, 0, 2, 1);
    gtk_grid_attach(grid, label_new(_("Candidates"), 1, "dim-label"), 2, 0, 1, 1);
    for (guint i = 0; i < levels->len; i++)
        greatest = fmax(greatest, g_array_index(levels, PruningLevel, i).count);
    for (guint i = 0; i < levels->len; i++) {
        const PruningLevel *level = &g_array_index(levels, PruningLevel, i);
        g_autofree char *count = pruning_level_describe(level);
        GtkWidget *bar =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", log1p(level->count) / log1p(greatest),
                         "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_grid_attach(grid, label_new(level->name, 0, NULL), 0, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, bar, 1, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, label_new(count, 1, "numeric"), 2, (int)i + 1, 1, 1);
    }
}

static void show_results(EdgCompareView *self)
{
    const Problem *problem = position_problem(edg_tab_position(self->tab));
    const GArray *pruning_levels = edg_comparer_pruning_levels(self->comparer);
    gboolean pairing = gtk_toggle_button_get_active(self->pair);
    g_autofree char *state = pairing ? describe_pairing(self) : describe_state(self->comparer);
    g_autofree char *settings = describe_settings(self->comparer, problem);

    if ((pairing || !edg_comparer_is_running(self->comparer)) &&
        g_strcmp0(state, gtk_label_get_text(self->status_line)) != 0)
        announce(GTK_WIDGET(self), state);
    label_update(self->status_line, state);
    label_update(self->settings, settings);
    show_button(self);
    edg_compare_table_show_columns(self->comparison, problem);
    pruning_grid_show(self->pruning_grid, pruning_levels);
    gtk_widget_set_visible(self->pruning, pruning_levels != NULL);
    set_css_class(self->results, "pairing", pairing);
    set_css_class(self->results, "out-of-date", edg_comparer_is_out_of_date(self->comparer));
    gtk_stack_set_visible_child(self->stack, self->results);
}

static void show_heuristics(EdgCompareView *self, GtkCheckButton *check)
{
    gtk_widget_set_visible(GTK_WIDGET(check), comparison_has_heuristics(
                                                  position_problem(edg_tab_position(self->tab))));
    gtk_check_button_set_active(check, edg_comparer_has_all_heuristics(self->comparer));
}

static void refresh(EdgCompareView *self)
{
    gboolean can_pair = count_ended(self->comparer) >= 2;
    gtk_widget_set_sensitive(GTK_WIDGET(self->pair), can_pair);
    if (!can_pair)
        gtk_toggle_button_set_active(self->pair, FALSE);
    self->has_first &= edg_comparer_loaded(self->comparer) != NULL;
    show_heuristics(self, self->offer_heuristics);
    show_heuristics(self, self->all_heuristics);
    if (edg_comparer_count(self->comparer) > 0)
        show_results(self);
    else
        show_placeholder(self);
}

static void start_or_stop(EdgCompareView *self)
{
    if (edg_comparer_is_running(self->comparer))
        edg_comparer_stop(self->comparer);
    else
        edg_comparer_start(self->comparer);
    gtk_widget_grab_focus(GTK_WIDGET(self->compare_again));
}

static void heuristics_toggled(EdgCompareView *self, GtkCheckButton *check)
{
    edg_comparer_set_all_heuristics(self->comparer, gtk_check_button_get_active(check));
}

static void pair_toggled(EdgCompareView *self)
{
    self->has_first = FALSE;
    refresh(self);
    if (gtk_toggle_button_get_active(self->pair))
        gtk_widget_child_focus(GTK_WIDGET(self->comparison), GTK_DIR_TAB_FORWARD);
}

static void row_chosen(EdgCompareView *self, guint index)
{
    if (!self->has_first) {
        edg_comparer_load(self->comparer, index);
        self->has_first = gtk_toggle_button_get_active(self->pair);
        refresh(self);
    } else if (edg_comparer_trial(self->comparer, index) != edg_comparer_loaded(self->comparer)) {
        g_autoptr(Answer) answer = edg_comparer_answer(self->comparer, index);
        Query query = edg_comparer_query(self->comparer, index);
        gtk_toggle_button_set_active(self->pair, FALSE);
        run_set_add_second(edg_tab_runs(self->tab), &query, answer);
    }
}

GtkWidget *edg_compare_view_new(EdgTab *tab, G_GNUC_UNUSED const Board *board)
{
    EdgCompareView *self = g_object_new(EDG_TYPE_COMPARE_VIEW, NULL);
    self->tab = tab;
    self->comparer = edg_tab_comparer(tab);
    edg_compare_table_bind(self->comparison, self->comparer);
    FOLLOW(self->comparer, "changed", refresh, self);
    FOLLOW(self->tab, "changed", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void edg_compare_view_class_init(EdgCompareViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_COMPARE_TABLE);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("compare-view"));
    BIND_CHILDREN(widget, EdgCompareView, stack, placeholder, compare_all, results, status_line,
                  settings, compare_again, comparison, pruning_grid);
    BIND_CHILDREN(widget, EdgCompareView, offer, offer_heuristics, pruning, all_heuristics, pair);
    BIND_CALLBACKS(widget, start_or_stop, heuristics_toggled, pair_toggled, row_chosen);
}

static void edg_compare_view_init(EdgCompareView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(gtk_widget_get_parent(GTK_WIDGET(self->pair)));
}

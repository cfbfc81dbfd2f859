#include "app/setup/setup-pane.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/help/training-window.h"
#include "app/play/game-options.h"
#include "app/setup/difficulty-popover.h"
#include "app/setup/examples-menu.h"
#include "app/setup/heuristic-row.h"
#include "app/setup/option-row.h"
#include "app/setup/position-field.h"
#include "app/setup/recent-button.h"
#include "app/setup/search-options.h"
#include "app/setup/seed-field.h"
#include "app/setup/tiles-row.h"
#include "app/setup/tool-buttons.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"
#include "model/run/solver.h"
#include "puzzle/registry.h"
#include "puzzle/seeded-shuffle.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

struct _EdgSetupPane {
    GtkBox parent;
    EdgTab *tab;
    EdgSetup *setup;

    GtkMenuButton *examples;
    GtkWidget *shuffle_box;
    GtkMenuButton *shuffle_options;
    GtkMenuButton *recent;
    GtkLabel *shuffled;
    GtkLabel *heuristic_check;
    GtkLabel *unfit_strategy;
    GtkBox *options;
    GtkWidget *watch_training;
    EdgGameOptions *game_options;
    GtkWidget *tools_section;
    GtkWidget *tools;
    EdgPositionField *field;
    GtkLabel *legend;
    GtkMenuButton *search_button;
    EdgSearchOptions *search_options;
    GtkLabel *search_summary;
};

G_DEFINE_FINAL_TYPE(EdgSetupPane, edg_setup_pane, GTK_TYPE_BOX)

static void list_examples(EdgSetupPane *self, const Puzzle *puzzle)
{
    g_autoptr(GMenuModel) menu = examples_menu_new(puzzle);
    gtk_menu_button_set_menu_model(self->examples, menu);
}

static GtkWidget *shuffle_popover_new(EdgSetup *setup, const Puzzle *puzzle)
{
    GtkWidget *seed = edg_seed_field_new(setup);
    if (puzzle->difficulty.shuffle == NULL) {
        GtkWidget *popover =
            g_object_new(GTK_TYPE_POPOVER, "child", seed, "halign", GTK_ALIGN_END, NULL);
        name_control(popover, _("Shuffle Options"));
        return popover;
    }
    GtkWidget *popover = edg_difficulty_popover_new(setup);
    gtk_box_append(GTK_BOX(gtk_popover_get_child(GTK_POPOVER(popover))), seed);
    return popover;
}

static void show_shuffle(EdgSetupPane *self, const Puzzle *puzzle)
{
    gtk_widget_set_visible(self->shuffle_box, puzzle->shuffle != NULL);
    if (puzzle->shuffle != NULL)
        gtk_menu_button_set_popover(self->shuffle_options,
                                    shuffle_popover_new(self->setup, puzzle));
}

/* Shows the text, which may be NULL, and speaks it if it is new. */
static void show_remark(GtkLabel *label, const char *text)
{
    gboolean is_new = text != NULL && !g_str_equal(text, gtk_label_get_text(label));
    label_show(label, text);
    if (is_new)
        announce(GTK_WIDGET(label), text);
}

static char *describe_unfit(const Strategy *strategy)
{
    if (strategy->requirement != NULL)
        /* Translators: a sentence that says why the chosen strategy cannot be used. */
        return g_strdup_printf(_("%s. Automatic stands in."), _(strategy->requirement));
    return g_strdup_printf(_("“%s” cannot search this start, so Automatic stands in."),
                           _(strategy->name));
}

/* Only Set Up shows these, so the check gives nothing away in Play or Practice. */
static void show_remarks(EdgSetupPane *self)
{
    if (edg_tab_mode(self->tab) != MODE_SETUP)
        return;
    const HeuristicCheck *check = &edg_tab_diagnosis(self->tab)->heuristic;
    guint32 seed = 0;
    g_autofree char *shuffled =
        edg_setup_shuffle_seed(self->setup, &seed) ? shuffle_seed_describe(seed) : NULL;
    const Strategy *strategy = edg_setup_unfit_strategy(self->setup);
    g_autofree char *unfit = strategy != NULL ? describe_unfit(strategy) : NULL;

    show_remark(self->shuffled, shuffled);
    show_remark(self->unfit_strategy, unfit);
    show_remark(self->heuristic_check, check->summary);
    set_css_class(self->heuristic_check, "dim-label", check->consistent);
    set_css_class(self->heuristic_check, "warning", check->admissible && !check->consistent);
    set_css_class(self->heuristic_check, "error", !check->admissible);
}

static void list_options(EdgSetupPane *self, EdgTab *tab, const Board *board)
{
    GtkWidget *options = GTK_WIDGET(self->options);
    for (const PuzzleOption *option = board->puzzle->options; option->get != NULL; option++) {
        GtkWidget *row = edg_option_row_new(self->setup, option);
        if (g_strcmp0(option->id, board->goal_option) == 0)
            edg_option_row_add_picture(EDG_OPTION_ROW(row),
                                       edg_board_view_new_for_goal(tab, board, TRUE));
        gtk_box_append(self->options, row);
    }
    if (edg_tab_can_be_live(tab))
        gtk_box_append(self->options, edg_heuristic_row_new(self->setup));
    if (board->pictures != NULL)
        gtk_box_insert_child_after(self->options, edg_tiles_row_new(board),
                                   gtk_widget_get_first_child(options));
    gtk_widget_set_visible(self->watch_training, puzzle_trainer(board->puzzle) != NULL);
    gtk_widget_set_visible(options, gtk_widget_get_first_child(options) != NULL);
}

/* Brushes are changed far more often than options, and must not move when a remark appears. */
static void show_tools(EdgSetupPane *self, EdgBoardView *view, const Board *board)
{
    tool_buttons_fill(self->tools, view, board);
    gtk_widget_set_visible(self->tools_section, board->tools != NULL);
    if (board->tools != NULL && board->tools[0].is_brush)
        gtk_box_reorder_child_after(GTK_BOX(self), self->tools_section,
                                    gtk_widget_get_first_child(GTK_WIDGET(self)));
}

static void show_search_summary(EdgSetupPane *self)
{
    const Query *chosen = edg_setup_query(self->setup);
    Query query = solver_resolve(edg_setup_start(self->setup), chosen);
    g_autofree char *options = report_options(&query);
    g_autofree char *summary = query.strategy != chosen->strategy
                                   ? g_strjoin("\n", _(query.strategy->name), options, NULL)
                                   : g_strdup(options);
    /* A label cannot wrap inside a menu button, so each option gets a line. */
    g_autoptr(GString) lines = g_string_new(summary);
    g_string_replace(lines, " · ", "\n", 0);
    label_show(self->search_summary, lines->len > 0 ? lines->str : NULL);
}

/* The options open to the left of a pane that is beside the board, and above one that is below it.
 */
static void aim_search_options(GtkMenuButton *button, G_GNUC_UNUSED void *data)
{
    GtkWidget *widget = GTK_WIDGET(button), *window = GTK_WIDGET(gtk_widget_get_root(widget));
    gboolean is_wide = 2 * gtk_widget_get_width(widget) > gtk_widget_get_width(window);
    gtk_menu_button_set_direction(button, is_wide ? GTK_ARROW_UP : GTK_ARROW_LEFT);
}

gboolean edg_setup_pane_focus_invalid_text(EdgSetupPane *self)
{
    return edg_position_field_focus_if_invalid(self->field);
}

GtkWidget *edg_setup_pane_new(EdgTab *tab, EdgBoardView *view)
{
    EdgSetupPane *self = g_object_new(EDG_TYPE_SETUP_PANE, NULL);
    const Puzzle *puzzle = edg_tab_puzzle(tab);
    const Board *board = board_of(puzzle);
    self->tab = tab;
    self->setup = edg_tab_setup(tab);
    list_examples(self, puzzle);
    list_options(self, tab, board);
    show_shuffle(self, puzzle);
    recent_button_bind(self->recent, self->setup);
    edg_game_options_bind(self->game_options, tab, MODE_SETUP);
    show_tools(self, view, board);
    edg_position_field_bind(self->field, tab);
    label_show(self->legend, puzzle->notation.legend != NULL ? _(puzzle->notation.legend) : NULL);
    edg_search_options_bind(self->search_options, self->setup);
    FOLLOW(self->setup, "changed", show_search_summary, self);
    show_search_summary(self);
    FOLLOW(tab, "changed", show_remarks, self);
    show_remarks(self);
    return GTK_WIDGET(self);
}

static void edg_setup_pane_class_init(EdgSetupPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_GAME_OPTIONS);
    g_type_ensure(EDG_TYPE_POSITION_FIELD);
    g_type_ensure(EDG_TYPE_SEARCH_OPTIONS);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("setup-pane"));
    BIND_CHILDREN(widget, EdgSetupPane, examples, shuffle_box, recent, options, game_options,
                  tools_section, tools, field, legend, search_options, search_summary);
    BIND_CHILDREN(widget, EdgSetupPane, search_button, shuffle_options, shuffled, heuristic_check,
                  watch_training, unfit_strategy);
}

static void edg_setup_pane_init(EdgSetupPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->search_button, aim_search_options, NULL, NULL);
    /* GTK centres a menu button's child, and this one is a row. */
    gtk_widget_set_halign(gtk_widget_get_parent(gtk_menu_button_get_child(self->search_button)),
                          GTK_ALIGN_FILL);
}

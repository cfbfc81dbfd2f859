#include "app/page/action-bar.h"

#include "app/a11y/naming.h"
#include "app/page/mode-switcher.h"
#include "app/play/play-bar.h"
#include "app/setup/examples-menu.h"
#include "app/setup/strategy-picker.h"
#include "app/watch/transport-bar.h"
#include "app/widgets/binding.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

struct _EdgActionBar {
    GtkBox parent;
    EdgTab *tab;

    GtkMenuButton *puzzles;
    GtkWidget *modes;
    GtkWidget *setup_bar;
    GtkWidget *live;
    EdgStrategyPicker *picker;
    GtkButton *solve;
    EdgPlayBar *play_bar;
    EdgTransportBar *transport;
    GtkWidget *leave;
};

G_DEFINE_FINAL_TYPE(EdgActionBar, edg_action_bar, GTK_TYPE_BOX)

static void show_solve_button(EdgActionBar *self)
{
    gboolean searching = edg_tab_can_stop(self->tab);
    GtkWidget *solve = GTK_WIDGET(self->solve);
    gtk_button_set_label(self->solve, searching ? _("Stop") : _("Solve"));
    gtk_widget_set_tooltip_text(solve, searching ? _("Stop the search (Escape)")
                                                 : _("Find a solution (Ctrl+Enter)"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(solve), searching ? "page.stop" : "page.solve");
    set_css_class(solve, "suggested-action", !searching);
    set_css_class(solve, "destructive-action", searching);
}

static void refresh(EdgActionBar *self)
{
    Mode mode = edg_tab_mode(self->tab);
    gtk_widget_set_visible(self->setup_bar, mode == MODE_SETUP);
    gtk_widget_set_visible(GTK_WIDGET(self->play_bar), mode == MODE_PLAY);
    gtk_widget_set_visible(GTK_WIDGET(self->transport), mode == MODE_WATCH);
    if (mode == MODE_SETUP)
        show_solve_button(self);
}

/* On a projector, this stands in for the tabs and the pane of Set Up. */
static void fill_puzzles_menu(GtkMenuButton *button, void *tab)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) puzzles = g_menu_new();
    g_autoptr(GMenuModel) examples = examples_menu_new(edg_tab_puzzle(tab));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        menu_append_indexed(puzzles, _(entry->puzzle->title), "win.show-tab",
                            (guint32)(entry - registry), NULL);
    g_menu_append_submenu(menu, _("Puzzles"), G_MENU_MODEL(puzzles));
    g_menu_append_submenu(menu, _("Examples"), examples);
    g_menu_append(menu, _("Shuffle"), "page.shuffle");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void edg_action_bar_arrange(EdgActionBar *self, gboolean narrow, gboolean projecting)
{
    edg_transport_bar_set_narrow(self->transport, narrow);
    edg_strategy_picker_set_narrow(self->picker, narrow);
    edg_strategy_picker_omit_heuristic(self->picker,
                                       narrow && !projecting && edg_tab_can_be_live(self->tab));
    gtk_widget_set_visible(GTK_WIDGET(self->puzzles), projecting);
    gtk_widget_set_visible(self->modes, projecting);
    gtk_widget_set_visible(self->leave, projecting);
}

void edg_action_bar_bind(EdgActionBar *self, EdgTab *tab)
{
    self->tab = tab;
    gtk_widget_set_visible(self->live, edg_tab_can_be_live(tab));
    edg_strategy_picker_bind(self->picker, edg_tab_setup(tab));
    gtk_menu_button_set_create_popup_func(self->puzzles, fill_puzzles_menu, tab, NULL);
    edg_play_bar_bind(self->play_bar, tab);
    edg_transport_bar_bind(self->transport, tab);
    FOLLOW(tab, "changed", refresh, self);
    refresh(self);
}

static void edg_action_bar_class_init(EdgActionBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_MODE_SWITCHER);
    g_type_ensure(EDG_TYPE_PLAY_BAR);
    g_type_ensure(EDG_TYPE_STRATEGY_PICKER);
    g_type_ensure(EDG_TYPE_TRANSPORT_BAR);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("action-bar"));
    BIND_CHILDREN(widget, EdgActionBar, puzzles, modes, setup_bar, picker, solve, play_bar,
                  transport, leave, live);
}

static void edg_action_bar_init(EdgActionBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_control(self->leave, _("Leave Full Screen"));
}

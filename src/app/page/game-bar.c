#include "app/page/game-bar.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

struct _EdgGameBar {
    GtkBox parent;
    EdgTab *tab;
    gboolean has_values;
    gboolean refreshing;
    GActionGroup *actions;

    GtkMenuButton *opponent;
    GtkToggleButton *values;
    GtkWidget *look_ahead_box;
    GtkSpinButton *look_ahead;
    GtkLabel *depth_reached;
};

G_DEFINE_FINAL_TYPE(EdgGameBar, edg_game_bar, GTK_TYPE_BOX)

/* Shows the depth that was reached, if time ran out before the full look-ahead. */
static void show_depth_reached(EdgGameBar *self)
{
    const MoveValues *move_values = move_analysis_values(edg_tab_analysis(self->tab));
    gboolean fell_short =
        move_values != NULL && move_values->look_ahead < edg_tab_look_ahead(self->tab);
    g_autofree char *text =
        fell_short ? g_strdup_printf(_("reached %u"), move_values->look_ahead) : NULL;

    label_show(self->depth_reached, text);
}

static void refresh(EdgGameBar *self)
{
    const Match *match = play_match(edg_tab_play(self->tab));
    gboolean playing = edg_tab_mode(self->tab) == MODE_PLAY;
    gboolean shows_values = edg_tab_shows_values(self->tab);
    guint look_ahead = edg_tab_look_ahead(self->tab);

    self->refreshing = TRUE;
    g_action_group_change_action_state(self->actions, "seating",
                                       g_variant_new_uint32(match->seating));
    g_action_group_change_action_state(self->actions, "level", g_variant_new_uint32(match->level));
    gtk_widget_set_visible(GTK_WIDGET(self), playing || self->has_values);
    gtk_widget_set_visible(GTK_WIDGET(self->opponent), playing);
    gtk_widget_set_visible(self->look_ahead_box, self->has_values && !playing);
    gtk_toggle_button_set_active(self->values, shows_values);
    if (gtk_spin_button_get_value(self->look_ahead) != look_ahead)
        gtk_spin_button_set_value(self->look_ahead, look_ahead);
    self->refreshing = FALSE;
}

static void values_toggled(EdgGameBar *self)
{
    if (!self->refreshing)
        edg_tab_show_values(self->tab, edg_tab_mode(self->tab),
                            gtk_toggle_button_get_active(self->values));
}

/* The look-ahead is also the depth limit in the search options. */
static void look_ahead_changed(EdgGameBar *self)
{
    if (self->refreshing)
        return;
    Query query = *edg_setup_query(edg_tab_setup(self->tab));
    query.options.depth = (guint)gtk_spin_button_get_value_as_int(self->look_ahead);
    query.options.limits_depth = query.options.depth > 0;
    edg_setup_set_query(edg_tab_setup(self->tab), &query);
}

static gboolean write_look_ahead(GtkSpinButton *spinner)
{
    if (gtk_spin_button_get_value(spinner) > 0)
        return FALSE;
    gtk_editable_set_text(GTK_EDITABLE(spinner), "∞");
    return TRUE;
}

static int read_look_ahead(GtkSpinButton *spinner, double *value)
{
    *value = 0;
    return g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spinner)), "∞");
}

static void choose(GSimpleAction *action, GVariant *index, void *data)
{
    EdgGameBar *self = data;
    Match match = *play_match(edg_tab_play(self->tab));
    if (g_str_equal(g_action_get_name(G_ACTION(action)), "level"))
        match.level = g_variant_get_uint32(index);
    else
        match.seating = g_variant_get_uint32(index);
    edg_tab_set_match(self->tab, &match);
}

static void list_choices(EdgGameBar *self, const Level *levels)
{
    const char *const seatings[SEATINGS] = {_("You Move First"), _("The Computer Moves First"),
                                            _("Two Players")};
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) level_menu = g_menu_new();

    for (Seating seating = 0; seating < SEATINGS; seating++)
        menu_append_indexed(menu, seatings[seating], "match.seating", seating, NULL);
    for (guint32 i = 0; levels != NULL && levels[i].name != NULL; i++)
        menu_append_indexed(level_menu, _(levels[i].name), "match.level", i, NULL);
    if (levels != NULL)
        g_menu_append_section(menu, _("Level"), G_MENU_MODEL(level_menu));
    gtk_menu_button_set_menu_model(self->opponent, G_MENU_MODEL(menu));
}

void edg_game_bar_bind(EdgGameBar *self, EdgTab *tab, const Board *board)
{
    static const GActionEntry entries[] = {
        {.name = "seating", .activate = choose, .parameter_type = "u", .state = "uint32 0"},
        {.name = "level", .activate = choose, .parameter_type = "u", .state = "uint32 0"},
    };
    if (board->puzzle->game == NULL)
        return;
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->tab = tab;
    self->has_values = board->shows_values;
    self->actions = G_ACTION_GROUP(actions);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "match", self->actions);
    gtk_widget_set_visible(GTK_WIDGET(self->values), self->has_values);
    list_choices(self, board->puzzle->game->levels);
    edg_tab_show_values(tab, MODE_SETUP, self->has_values);
    FOLLOW(tab, "changed", refresh, self);
    FOLLOW(tab, "played", show_depth_reached, self);
    refresh(self);
}

static void edg_game_bar_class_init(EdgGameBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("game-bar"));
    BIND_CHILDREN(widget, EdgGameBar, opponent, values, look_ahead_box, look_ahead, depth_reached);
    BIND_CALLBACKS(widget, values_toggled, look_ahead_changed, write_look_ahead, read_look_ahead);
}

static void edg_game_bar_init(EdgGameBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(GTK_WIDGET(self));
}

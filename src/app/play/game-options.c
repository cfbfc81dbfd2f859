#include "app/play/game-options.h"

#include "app/a11y/naming.h"
#include "app/preferences.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"
#include "board/board.h"
#include "board/piece-style.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

struct _EdgGameOptions {
    GtkBox parent;
    EdgTab *tab;
    Mode mode;
    gboolean refreshing;

    GtkWidget *opponent_title;
    GtkWidget *level_title;
    GtkWidget *pieces_title;
    GtkLabel *values_title;
    GtkDropDown *opponent;
    GtkDropDown *level;
    GtkDropDown *pieces;
    GtkSwitch *values;
    GtkSpinButton *look_ahead;
    GtkLabel *depth_reached;
};

G_DEFINE_FINAL_TYPE(EdgGameOptions, edg_game_options, GTK_TYPE_BOX)

/* Shows the depth that was reached, if time ran out before the full look-ahead. */
static void show_depth_reached(EdgGameOptions *self)
{
    const MoveValues *move_values = move_analysis_values(edg_tab_analysis(self->tab));
    gboolean fell_short =
        move_values != NULL && move_values->look_ahead < edg_tab_look_ahead(self->tab);
    g_autofree char *text =
        fell_short ? g_strdup_printf(_("reached %u"), move_values->look_ahead) : NULL;

    label_show(self->depth_reached, text);
}

static void refresh(EdgGameOptions *self)
{
    const Match *match = play_match(edg_tab_play(self->tab));
    guint look_ahead = edg_tab_look_ahead(self->tab);
    if (edg_tab_mode(self->tab) != self->mode)
        return;
    self->refreshing = TRUE;
    gtk_drop_down_set_selected(self->opponent, match->seating);
    gtk_drop_down_set_selected(self->level, match->level);
    gtk_widget_set_sensitive(GTK_WIDGET(self->level), match->seating != SEATING_TWO_PEOPLE);
    gtk_switch_set_active(self->values, edg_tab_shows_values(self->tab));
    if (gtk_spin_button_get_value(self->look_ahead) != look_ahead)
        gtk_spin_button_set_value(self->look_ahead, look_ahead);
    self->refreshing = FALSE;
}

static void values_toggled(EdgGameOptions *self)
{
    if (!self->refreshing)
        edg_tab_show_values(self->tab, self->mode, gtk_switch_get_active(self->values));
}

/* The look-ahead is also the depth limit in the search options. */
static void look_ahead_changed(EdgGameOptions *self)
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

static void match_chosen(EdgGameOptions *self)
{
    if (self->refreshing)
        return;
    gboolean has_levels = edg_tab_puzzle(self->tab)->game->levels != NULL;
    Match match = {gtk_drop_down_get_selected(self->opponent),
                   has_levels ? gtk_drop_down_get_selected(self->level) : 0};
    edg_tab_set_match(self->tab, &match);
}

static void show_pieces(EdgGameOptions *self)
{
    gtk_drop_down_set_selected(self->pieces, piece_style());
}

static void pieces_chosen(EdgGameOptions *self)
{
    guint style = gtk_drop_down_get_selected(self->pieces);
    if (!self->refreshing && style != piece_style())
        g_settings_set_string(preferences(), "pieces", piece_style_ids[style]);
}

static void list_piece_styles(EdgGameOptions *self)
{
    const char *const names[PIECE_STYLES + 1] = {_("Kanji"), _("Letters")};
    g_autoptr(GtkStringList) styles = gtk_string_list_new(names);
    gtk_drop_down_set_model(self->pieces, G_LIST_MODEL(styles));
    name_drop_down(self->pieces);
    FOLLOW(preferences(), "changed::pieces", show_pieces, self);
    show_pieces(self);
}

static void list_choices(EdgGameOptions *self, const Level *levels)
{
    const char *const seatings[SEATINGS + 1] = {_("You, then Computer"), _("Computer, then You"),
                                                _("Two People")};
    g_autoptr(GtkStringList) opponents = gtk_string_list_new(seatings);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; levels != NULL && levels[i].name != NULL; i++)
        gtk_string_list_append(names, _(levels[i].name));
    gtk_drop_down_set_model(self->opponent, G_LIST_MODEL(opponents));
    gtk_drop_down_set_model(self->level, G_LIST_MODEL(names));
    name_drop_down(self->opponent);
    name_drop_down(self->level);
}

static void show_row(void *control, gboolean shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(control), shown);
}

void edg_game_options_bind(EdgGameOptions *self, EdgTab *tab, Mode mode)
{
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    const Board *board = board_of(edg_tab_puzzle(tab));
    gboolean has_values = board->shows_values;
    if (game == NULL || (mode == MODE_SETUP && !has_values))
        return;
    self->tab = tab;
    self->mode = mode;
    self->refreshing = TRUE;
    list_choices(self, game->levels);
    if (board->has_piece_styles)
        list_piece_styles(self);
    show_row(self->pieces, board->has_piece_styles);
    show_row(self->opponent, mode == MODE_PLAY);
    show_row(self->level, mode == MODE_PLAY && game->levels != NULL);
    show_row(self->values, has_values);
    show_row(self->look_ahead, mode == MODE_SETUP);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    self->refreshing = FALSE;
    FOLLOW(tab, "changed", refresh, self);
    FOLLOW(tab, "played", show_depth_reached, self);
    refresh(self);
}

/* The choices of opponent and of pieces speak for themselves, so their titles give up their room.
 */
void edg_game_options_set_compact(EdgGameOptions *self, gboolean compact)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self),
                                   compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    set_css_class(self, "card", !compact);
    set_css_class(self, "rows", !compact);
    gtk_widget_set_visible(self->opponent_title, !compact);
    gtk_widget_set_visible(self->pieces_title, !compact);
    gtk_widget_set_hexpand(self->level_title, !compact);
    gtk_label_set_xalign(self->values_title, compact ? 1 : 0);
}

static void edg_game_options_class_init(EdgGameOptionsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("game-options"));
    BIND_CHILDREN(widget, EdgGameOptions, opponent_title, level_title, values_title, opponent,
                  level, values, look_ahead, depth_reached);
    BIND_CHILDREN(widget, EdgGameOptions, pieces_title, pieces);
    BIND_CALLBACKS(widget, pieces_chosen, match_chosen, values_toggled, look_ahead_changed,
                   write_look_ahead, read_look_ahead);
}

static void edg_game_options_init(EdgGameOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_ignore_wheel(GTK_WIDGET(self->look_ahead));
}

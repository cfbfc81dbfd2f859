#include "app/page/page.h"

#include "app/a11y/naming.h"
#include "app/board/board-view.h"
#include "app/board/tool-bar.h"
#include "app/inspector/inspector.h"
#include "app/page/game-bar.h"
#include "app/page/page-actions.h"
#include "app/page/status-view.h"
#include "app/page/step-strip.h"
#include "app/setup/option-row.h"
#include "app/setup/position-field.h"
#include "app/setup/recent-button.h"
#include "app/setup/strategy-picker.h"
#include "app/watch/transport-bar.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/notice.h"
#include "app/widgets/wrap-box.h"
#include "model/tab/narration.h"

#include <glib/gi18n.h>

#define CONTROLS_WIDTH 900

struct _EdgPage {
    AdwBin parent;
    EdgTab *tab;
    GActionGroup *actions;

    gboolean board_only;
    gboolean inspecting;
    gboolean low;
    guint message_search_count; /* The run's search count when the last message came. */

    GtkPaned *panes;
    GtkWidget *column;
    GtkWidget *controls;
    GtkWidget *top;
    GtkWidget *heading;
    GtkLabel *title;
    GtkLabel *rules;
    GtkLabel *note;
    GtkMenuButton *examples;
    GtkMenuButton *recent;
    GtkWidget *shuffle;
    GtkWidget *use_as_start;
    GtkWidget *play_tools;
    GtkBox *edit_tools;
    EdgGameBar *game_bar;
    GtkWidget *options_button;
    GtkBox *options;
    EdgNotice *notice;
    EdgBoardView *board;
    EdgPositionField *field;
    EdgStrategyPicker *picker;
    GtkButton *solve;
    EdgStatusView *status;
    EdgStepStrip *step_strip;
    EdgTransportBar *transport;
};

G_DEFINE_FINAL_TYPE(EdgPage, edg_page, ADW_TYPE_BIN)

enum { PROP_BOARD_ONLY = 1, PROP_INSPECTING, PROP_LOW };

EdgTab *edg_page_tab(EdgPage *self)
{
    return self->tab;
}

GActionGroup *edg_page_actions(EdgPage *self)
{
    return self->actions;
}

void edg_page_focus_board(EdgPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void show_message(EdgPage *self, const char *message)
{
    self->message_search_count = edg_run_search_count(edg_tab_run(self->tab));
    edg_notice_show(self->notice, message);
}

static gboolean focus_keeps_its_keys(EdgPage *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    return focus != NULL && gtk_widget_get_mapped(focus) &&
           (GTK_IS_EDITABLE(focus) || GTK_IS_POPOVER(gtk_widget_get_native(focus)));
}

/* In Play, arrow keys that no control uses move the pieces, wherever the focus is. */
static gboolean key_pressed(EdgPage *self, guint key, G_GNUC_UNUSED guint code,
                            G_GNUC_UNUSED GdkModifierType modifiers, GtkEventControllerKey *keys)
{
    gboolean arrow =
        key == GDK_KEY_Left || key == GDK_KEY_Right || key == GDK_KEY_Up || key == GDK_KEY_Down;
    if (!arrow || focus_keeps_its_keys(self) || edg_tab_mode(self->tab) != MODE_PLAY ||
        !gtk_event_controller_key_forward(keys, GTK_WIDGET(self->board)))
        return FALSE;
    edg_page_focus_board(self);
    return TRUE;
}

/* In full screen the status view is hidden, so the status is shown as a notice. Otherwise a message
 * stays until the position or the search changes, and not just until a layout arrives. */
static void update_notice(EdgPage *self)
{
    g_auto(Narration) status = narrate_status(self->tab);
    if (self->board_only &&
        (status.tone != TONE_PLAIN || edg_run_is_searching(edg_tab_run(self->tab)) ||
         edg_run_answer(edg_tab_run(self->tab)) != NULL))
        edg_notice_show(self->notice, status.headline);
    else if (self->board_only ||
             self->message_search_count != edg_run_search_count(edg_tab_run(self->tab)))
        edg_notice_dismiss(self->notice);
}

/* Solve and Stop are one button, so that it keeps the focus. */
static void solve_clicked(EdgPage *self)
{
    gboolean searching = edg_tab_can_stop(self->tab);
    g_action_group_activate_action(self->actions, searching ? "stop" : "solve", NULL);
}

static void show_note(EdgPage *self)
{
    const char *note = edg_setup_note(edg_tab_setup(self->tab));
    label_show(self->note, note);
    gtk_widget_set_visible(GTK_WIDGET(self->rules), note == NULL);
}

static void refresh(EdgPage *self)
{
    gboolean searching = edg_tab_can_stop(self->tab);
    GtkWidget *solve = GTK_WIDGET(self->solve);
    gtk_button_set_label(self->solve, searching ? _("Stop") : _("Solve"));
    gtk_widget_set_tooltip_text(solve, searching ? _("Stop the search (Escape)")
                                                 : _("Find a solution (Ctrl+Enter)"));
    gtk_widget_set_sensitive(solve, searching || edg_tab_can_solve(self->tab));
    /* The tooltip would cover the buttons that appear with a result. */
    gtk_widget_set_has_tooltip(solve, edg_run_answer(edg_tab_run(self->tab)) == NULL);
    gtk_widget_remove_css_class(solve, searching ? "suggested-action" : "destructive-action");
    gtk_widget_add_css_class(solve, searching ? "destructive-action" : "suggested-action");
    gboolean playing = edg_tab_mode(self->tab) == MODE_PLAY;
    gtk_widget_set_visible(self->play_tools, playing);
    gtk_widget_set_visible(self->options_button,
                           !playing && edg_tab_puzzle(self->tab)->options->get != NULL);
    show_note(self);
    update_notice(self);
}

/* Practice hides the controls to make room for its question. */
static void show_controls(EdgPage *self)
{
    gtk_widget_set_visible(self->controls,
                           !self->board_only && edg_run_practice(edg_tab_run(self->tab)) == NULL);
}

/* The inspector is made when it is first shown, and takes half of the page. A new page has no width
 * yet, so its parent's is used, or else the window's default width. */
static void add_inspector(EdgPage *self)
{
    int width = gtk_widget_get_width(gtk_widget_get_parent(GTK_WIDGET(self)));
    if (width == 0)
        g_object_get(gtk_widget_get_root(GTK_WIDGET(self)), "default-width", &width, NULL);
    gtk_paned_set_end_child(self->panes,
                            edg_inspector_new(self->tab, board_of(edg_tab_puzzle(self->tab))));
    gtk_paned_set_position(self->panes, width / 2);
}

static void apply_text_scale(EdgPage *self)
{
    double scale = widget_text_scale(GTK_WIDGET(self));
    int width = (int)(CONTROLS_WIDTH * scale);
    set_css_class(self, "large-text", scale > 1);
    g_object_set(self->top, "maximum-size", width, "tightening-threshold", width, NULL);
    g_object_set(self->controls, "maximum-size", width, "tightening-threshold", width, NULL);
}

static void arrange(EdgPage *self)
{
    gboolean seen = gtk_widget_get_mapped(GTK_WIDGET(self));
    if (seen && self->inspecting && gtk_paned_get_end_child(self->panes) == NULL)
        add_inspector(self);
    if (gtk_paned_get_end_child(self->panes) != NULL)
        gtk_widget_set_visible(gtk_paned_get_end_child(self->panes), self->inspecting);
    gtk_widget_set_visible(self->column, !(self->board_only && self->inspecting));
    gtk_widget_set_visible(self->heading, !(self->low && self->inspecting));
    show_controls(self);
    apply_text_scale(self);
    set_css_class(self, "compact-page", self->low && self->inspecting);
    set_css_class(self, "board-only", self->board_only);
    set_css_class(self, "inspecting", self->inspecting);
    edg_status_view_set_beside_inspector(self->status, self->inspecting);
    edg_tab_set_visibility(self->tab, !seen              ? VISIBLE_NONE
                                      : self->inspecting ? VISIBLE_INSPECTOR
                                                         : VISIBLE_BOARD);
}

/* A closing window is left alone. Setting a tooltip would attach it to that window again, and GTK
 * would then try to show it there. */
static void unmapped(EdgPage *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    if (window != NULL && gtk_widget_get_visible(GTK_WIDGET(window)))
        arrange(self);
}

static void list_examples(EdgPage *self, const Puzzle *puzzle)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint32 i = 0; puzzle->examples[i].name != NULL; i++)
        menu_append_indexed(menu, _(puzzle->examples[i].name), "page.example", i, NULL);
    gtk_menu_button_set_menu_model(self->examples, G_MENU_MODEL(menu));
}

EdgPage *edg_page_new(EdgTab *tab)
{
    const Board *board = board_of(edg_tab_puzzle(tab));
    EdgPage *self = g_object_new(EDG_TYPE_PAGE, NULL);
    self->tab = g_object_ref(tab);
    self->actions =
        page_actions_new(&(PageParts){GTK_WIDGET(self), tab, GTK_WIDGET(self->board), self->field});
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", self->actions);

    gtk_label_set_text(self->title, _(board->puzzle->title));
    gtk_label_set_text(self->rules, _(board->puzzle->rules));
    gtk_widget_set_visible(self->shuffle, board->puzzle->shuffle != NULL);
    gtk_widget_set_visible(self->use_as_start, !board->puzzle->moves_a_token);
    list_examples(self, board->puzzle);
    for (const PuzzleOption *option = board->puzzle->options; option->id != NULL; option++)
        if (option->get != NULL)
            gtk_box_append(self->options, edg_option_row_new(edg_tab_setup(tab), option));
    edg_board_view_bind(self->board, self->tab, board);
    tool_bar_fill(self->edit_tools, self->board, board);
    edg_game_bar_bind(self->game_bar, self->tab, board);
    edg_position_field_bind(self->field, self->tab);
    edg_strategy_picker_bind(self->picker, edg_tab_setup(tab));
    edg_status_view_bind(self->status, self->tab, board);
    edg_step_strip_bind(self->step_strip, edg_tab_run(tab), board);
    edg_transport_bar_bind(self->transport, edg_tab_run(tab));
    recent_button_bind(self->recent, edg_tab_setup(tab));
    g_signal_connect_after(self, "map", G_CALLBACK(arrange), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(unmapped), NULL);
    FOLLOW(self->tab, "changed", refresh, self);
    FOLLOW(self->tab, "changed", show_controls, self);
    FOLLOW(self->tab, "message", show_message, self);
    refresh(self);
    return self;
}

static gboolean *flag_of(GObject *object, guint id)
{
    EdgPage *self = EDG_PAGE(object);
    return id == PROP_BOARD_ONLY ? &self->board_only
           : id == PROP_LOW      ? &self->low
                                 : &self->inspecting;
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, *flag_of(object, id));
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    *flag_of(object, id) = g_value_get_boolean(value);
    if (id == PROP_BOARD_ONLY && !EDG_PAGE(object)->board_only)
        edg_notice_dismiss(EDG_PAGE(object)->notice);
    arrange(EDG_PAGE(object));
}

/* The child widgets only borrow the tab, so they are disposed of first. */
static void dispose(GObject *object)
{
    EdgPage *self = EDG_PAGE(object);

    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_PAGE);
    G_OBJECT_CLASS(edg_page_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->tab);
}

/* The width is measured without a height, because GTK 4.8's box can loop for ever on rows that
 * wrap. The minimum height is measured at a large width, where GTK 4.22 would use the minimum. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    int width = for_size < 0 ? G_MAXSHORT : for_size;
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? width : -1, minimum, natural,
                       minimum_baseline, natural_baseline);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, baseline, NULL);
}

static void install_flag(GObjectClass *class, guint id, const char *name)
{
    g_object_class_install_property(
        class, id,
        g_param_spec_boolean(name, NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void edg_page_class_init(EdgPageClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->dispose = dispose;
    object->get_property = get_property;
    object->set_property = set_property;
    install_flag(object, PROP_BOARD_ONLY, "board-only");
    install_flag(object, PROP_INSPECTING, "inspecting");
    install_flag(object, PROP_LOW, "low");

    g_type_ensure(EDG_TYPE_BOARD_VIEW);
    g_type_ensure(EDG_TYPE_GAME_BAR);
    g_type_ensure(EDG_TYPE_NOTICE);
    g_type_ensure(EDG_TYPE_POSITION_FIELD);
    g_type_ensure(EDG_TYPE_STATUS_VIEW);
    g_type_ensure(EDG_TYPE_STEP_STRIP);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    g_type_ensure(EDG_TYPE_STRATEGY_PICKER);
    g_type_ensure(EDG_TYPE_TRANSPORT_BAR);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("page"));
    BIND_CHILDREN(widget, EdgPage, panes, column, controls, step_strip, top, heading, title, rules,
                  note, examples, recent);
    BIND_CHILDREN(widget, EdgPage, shuffle, use_as_start, play_tools, edit_tools, game_bar,
                  options_button, options, notice, board, field, picker);
    BIND_CHILDREN(widget, EdgPage, solve, status, transport);
    BIND_CALLBACKS(widget, key_pressed, solve_clicked, show_message);
}

static void edg_page_init(EdgPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(height_for_width, measure, allocate));
    name_buttons_within(gtk_widget_get_next_sibling(GTK_WIDGET(self->note)));
}

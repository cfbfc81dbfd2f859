#include "app/page.h"

#include "app/binding.h"
#include "app/board-view.h"
#include "app/options-popover.h"
#include "app/page-actions.h"
#include "app/position-field.h"
#include "app/status-view.h"
#include "app/strategy-picker.h"
#include "app/transport-bar.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 3
#define TOAST_CHARACTERS_PER_SECOND 15

struct _EdgPage {
    AdwBin parent;
    EdgWorkbench *workbench;
    GActionGroup *actions;
    AdwToast *toast;
    gboolean board_only;

    GtkLabel *title;
    GtkLabel *rules;
    GtkMenuButton *examples;
    GtkWidget *shuffle;
    GtkWidget *play_tools;
    EdgOptionsPopover *options;
    AdwToastOverlay *toasts;
    EdgBoardView *board;
    EdgPositionField *field;
    EdgStrategyPicker *picker;
    GtkButton *solve;
    EdgStatusView *status;
    EdgTransportBar *transport;
};

G_DEFINE_FINAL_TYPE(EdgPage, edg_page, ADW_TYPE_BIN)

enum { PROP_BOARD_ONLY = 1 };

EdgWorkbench *edg_page_workbench(EdgPage *self)
{
    return self->workbench;
}

GActionGroup *edg_page_actions(EdgPage *self)
{
    return self->actions;
}

void edg_page_focus_board(EdgPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void dismiss_toast(EdgPage *self)
{
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    g_clear_weak_pointer(&self->toast);
}

void edg_page_notify(EdgPage *self, const char *message)
{
    /* A toast's own title is markup, and is cut to one line. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);
    AdwToast *toast = adw_toast_new("");
    adw_toast_set_custom_title(toast, label);
    adw_toast_set_timeout(toast,
                          MAX(TOAST_SECONDS, (guint)strlen(message) / TOAST_CHARACTERS_PER_SECOND));
    dismiss_toast(self);
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

/* Solve and Stop are one button, so that it keeps the focus. */
static void solve_clicked(EdgPage *self)
{
    gboolean searching = edg_workbench_is_searching(self->workbench);
    g_action_group_activate_action(self->actions, searching ? "stop" : "solve", NULL);
}

static void refresh(EdgPage *self)
{
    gboolean searching = edg_workbench_is_searching(self->workbench);
    GtkWidget *solve = GTK_WIDGET(self->solve);
    gtk_button_set_label(self->solve, searching ? _("Stop") : _("Solve"));
    gtk_widget_set_tooltip_text(solve, searching ? _("Stop the search (Escape)")
                                                 : _("Find a solution (Ctrl+Enter)"));
    gtk_widget_remove_css_class(solve, searching ? "suggested-action" : "destructive-action");
    gtk_widget_add_css_class(solve, searching ? "destructive-action" : "suggested-action");
    gtk_widget_set_visible(self->play_tools, edg_workbench_mode(self->workbench) == MODE_PLAY);
    dismiss_toast(self);
}

static void list_examples(EdgPage *self, const Puzzle *puzzle)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint32 i = 0; puzzle->examples[i].name != NULL; i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(puzzle->examples[i].name), NULL);
        g_menu_item_set_action_and_target(item, "page.example", "u", i);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(self->examples, G_MENU_MODEL(menu));
}

EdgPage *edg_page_new(const Board *board)
{
    EdgPage *self = g_object_new(EDG_TYPE_PAGE, NULL);
    self->workbench = edg_workbench_new(board->puzzle);
    self->actions = page_actions_new(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", self->actions);

    gtk_label_set_text(self->title, _(board->puzzle->title));
    gtk_label_set_text(self->rules, _(board->puzzle->rules));
    gtk_widget_set_visible(self->shuffle, board->puzzle->shuffle != NULL);
    list_examples(self, board->puzzle);
    edg_options_popover_bind(self->options, self->workbench);
    edg_board_view_bind(self->board, self->workbench, board);
    edg_position_field_bind(self->field, self->workbench);
    edg_strategy_picker_bind(self->picker, self->workbench);
    edg_status_view_bind(self->status, self->workbench, board);
    edg_transport_bar_bind(self->transport, self->workbench);
    FOLLOW(self->workbench, "changed", refresh, self);
    refresh(self);
    return self;
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, EDG_PAGE(object)->board_only);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    EDG_PAGE(object)->board_only = g_value_get_boolean(value);
}

/* The page owns the workbench, and its widgets only borrow it: they go first. */
static void dispose(GObject *object)
{
    EdgPage *self = EDG_PAGE(object);
    g_clear_weak_pointer(&self->toast);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_PAGE);
    G_OBJECT_CLASS(edg_page_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->workbench);
}

static void edg_page_class_init(EdgPageClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->dispose = dispose;
    object->get_property = get_property;
    object->set_property = set_property;
    g_object_class_install_property(
        object, PROP_BOARD_ONLY,
        g_param_spec_boolean("board-only", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    g_type_ensure(EDG_TYPE_BOARD_VIEW);
    g_type_ensure(EDG_TYPE_OPTIONS_POPOVER);
    g_type_ensure(EDG_TYPE_POSITION_FIELD);
    g_type_ensure(EDG_TYPE_STATUS_VIEW);
    g_type_ensure(EDG_TYPE_STRATEGY_PICKER);
    g_type_ensure(EDG_TYPE_TRANSPORT_BAR);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("page"));
    gtk_widget_class_bind_template_child(widget, EdgPage, title);
    gtk_widget_class_bind_template_child(widget, EdgPage, rules);
    gtk_widget_class_bind_template_child(widget, EdgPage, examples);
    gtk_widget_class_bind_template_child(widget, EdgPage, shuffle);
    gtk_widget_class_bind_template_child(widget, EdgPage, play_tools);
    gtk_widget_class_bind_template_child(widget, EdgPage, options);
    gtk_widget_class_bind_template_child(widget, EdgPage, toasts);
    gtk_widget_class_bind_template_child(widget, EdgPage, board);
    gtk_widget_class_bind_template_child(widget, EdgPage, field);
    gtk_widget_class_bind_template_child(widget, EdgPage, picker);
    gtk_widget_class_bind_template_child(widget, EdgPage, solve);
    gtk_widget_class_bind_template_child(widget, EdgPage, status);
    gtk_widget_class_bind_template_child(widget, EdgPage, transport);
    gtk_widget_class_bind_template_callback(widget, solve_clicked);
    gtk_widget_class_bind_template_callback(widget, edg_page_notify);
}

static void edg_page_init(EdgPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

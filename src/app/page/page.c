#include "app/page/page.h"

#include "app/a11y/focus.h"
#include "app/board/board-view.h"
#include "app/inspector/inspector.h"
#include "app/page/action-bar.h"
#include "app/page/page-actions.h"
#include "app/page/side-pane.h"
#include "app/page/status-view.h"
#include "app/watch/side-by-side.h"
#include "app/widgets/binding.h"
#include "app/widgets/layout.h"
#include "app/widgets/notice.h"
#include "app/widgets/split.h"
#include "puzzle/registry.h"

#define PANE_WIDTH 300

typedef enum { PANE_BESIDE, PANE_BELOW, PANE_PLACES } PanePlace;

/* The pane is large for the inspector and, below the board, for Learn. */
typedef struct {
    SplitSize usual;
    SplitSize large;
} PaneSizes;

struct _EdgPage {
    AdwBin parent;
    EdgTab *tab;
    GActionGroup *actions;
    PageLayout layout;
    PaneSizes pane_sizes[PANE_PLACES];
    GtkWidget *inspector;    /* It is made when it is first shown. */
    GtkWidget *side_by_side; /* NULL unless it is shown. */
    EdgRun *second_run;      /* The run that it was made for. */
    HalfView side_by_side_view;
    /* These are what the last message was about. */
    Mode message_mode;
    Position *message_position;
    guint message_search_count;

    GtkBox *content;
    EdgSplit *split;
    GtkBox *column;
    GtkWidget *status;
    EdgBoardView *board;
    GtkBox *panes;
    GtkWidget *side_pane;
    EdgNotice *notice;
    EdgActionBar *bar;
};

G_DEFINE_FINAL_TYPE(EdgPage, edg_page, ADW_TYPE_BIN)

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
    gtk_widget_grab_focus(self->side_by_side != NULL ? self->side_by_side
                                                     : GTK_WIDGET(self->board));
}

static void show_message(EdgPage *self, const char *message)
{
    self->message_search_count = edg_run_search_count(edg_tab_run(self->tab));
    self->message_mode = edg_tab_mode(self->tab);
    position_set(&self->message_position, edg_tab_position(self->tab));
    edg_notice_show(self->notice, message);
}

/* In Play, arrow keys that no control uses move the pieces, wherever the focus is. */
static gboolean key_pressed(EdgPage *self, guint key, G_GNUC_UNUSED guint code,
                            G_GNUC_UNUSED GdkModifierType modifiers, GtkEventControllerKey *keys)
{
    gboolean arrow =
        key == GDK_KEY_Left || key == GDK_KEY_Right || key == GDK_KEY_Up || key == GDK_KEY_Down;
    if (!arrow || focus_takes_arrows(GTK_WIDGET(self)) || edg_tab_mode(self->tab) != MODE_PLAY ||
        !gtk_event_controller_key_forward(keys, GTK_WIDGET(self->board)))
        return FALSE;
    edg_page_focus_board(self);
    return TRUE;
}

gboolean edg_page_is_crowded(EdgPage *self)
{
    return edg_tab_shows_inspector(self->tab) || edg_tab_is_side_by_side(self->tab);
}

/* GTK 4.8 leaks a widget that is hidden with the focus inside, if another is hidden in the same
 * frame. So the focus leaves first, and focus.h finds it a new place. */
static void show_part(GtkWidget *part, gboolean shown)
{
    GtkRoot *root = gtk_widget_get_root(part);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (!shown && focus != NULL && gtk_widget_is_ancestor(focus, part))
        gtk_root_set_focus(root, NULL);
    gtk_widget_set_visible(part, shown);
}

static void show_side_by_side(EdgPage *self)
{
    EdgRun *second =
        edg_tab_is_side_by_side(self->tab) ? run_set_second(edg_tab_runs(self->tab)) : NULL;
    if (second != self->second_run && self->side_by_side != NULL)
        gtk_box_remove(self->content, g_steal_pointer(&self->side_by_side));
    g_set_object(&self->second_run, second);
    if (second != NULL && self->side_by_side == NULL) {
        self->side_by_side = edg_side_by_side_new(self->tab, &self->side_by_side_view);
        gtk_box_append(self->content, self->side_by_side);
    }
    if (second != NULL)
        edg_side_by_side_set_narrow(EDG_SIDE_BY_SIDE(self->side_by_side), self->layout.narrow);
    show_part(GTK_WIDGET(self->split), second == NULL);
    /* Each half has a status of its own. */
    gtk_widget_set_visible(self->status, second == NULL);
}

static void show_pane(EdgPage *self)
{
    gboolean inspecting = edg_tab_shows_inspector(self->tab);
    gboolean needs_room = inspecting || (self->layout.narrow &&
                                         edg_side_pane_is_learning(EDG_SIDE_PANE(self->side_pane)));
    PaneSizes *sizes = &self->pane_sizes[self->layout.narrow ? PANE_BELOW : PANE_BESIDE];
    gboolean has_pane = inspecting || !self->layout.projecting;
    if (inspecting && self->inspector == NULL) {
        self->inspector = edg_inspector_new(self->tab, board_of(edg_tab_puzzle(self->tab)));
        gtk_box_append(self->panes, self->inspector);
    }
    if (self->inspector != NULL)
        show_part(self->inspector, inspecting);
    show_part(self->side_pane, !inspecting);
    show_part(GTK_WIDGET(self->panes), has_pane);
    edg_side_pane_arrange(EDG_SIDE_PANE(self->side_pane), self->layout.narrow, !has_pane);
    edg_status_view_set_explains(EDG_STATUS_VIEW(self->status), inspecting || !has_pane);
    self->pane_sizes[PANE_BESIDE].usual.pixels = (int)(PANE_WIDTH * self->layout.text_scale);
    edg_split_arrange(self->split,
                      self->layout.narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                      needs_room ? &sizes->large : &sizes->usual);
}

/* Practice moves the cursor itself, and a narrow window needs the bar's room for the choices. */
static gboolean needs_bar(EdgPage *self)
{
    return !self->layout.narrow || self->layout.projecting || edg_tab_can_stop(self->tab) ||
           edg_run_practice(edg_tab_run(self->tab)) == NULL;
}

static void arrange(EdgPage *self)
{
    show_side_by_side(self);
    show_pane(self);
    /* A step's sentence needs the whole width to stay on one line. */
    box_move_to_start(edg_page_is_crowded(self) ? self->content : self->column, self->status);
    set_css_class(self, "crowded", edg_page_is_crowded(self));
    show_part(GTK_WIDGET(self->bar), needs_bar(self));
    edg_action_bar_arrange(self->bar, self->layout.narrow, self->layout.projecting);
}

/* A message stays until the mode, the position or the search changes. */
static void tab_changed(EdgPage *self)
{
    if (self->message_position != NULL &&
        (self->message_mode != edg_tab_mode(self->tab) ||
         !position_equal(self->message_position, edg_tab_position(self->tab)) ||
         self->message_search_count != edg_run_search_count(edg_tab_run(self->tab))))
        edg_notice_dismiss(self->notice);
    arrange(self);
}

void edg_page_set_layout(EdgPage *self, PageLayout layout)
{
    self->layout = layout;
    arrange(self);
}

static void mapped(EdgPage *self)
{
    edg_tab_set_visible(self->tab, TRUE);
}

/* A closing window is left alone. Setting a tooltip would attach it to that window again, and GTK
 * would then try to show it there. */
static void unmapped(EdgPage *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    if (window != NULL && gtk_widget_get_visible(GTK_WIDGET(window)))
        edg_tab_set_visible(self->tab, FALSE);
}

EdgPage *edg_page_new(EdgTab *tab)
{
    const Board *board = board_of(edg_tab_puzzle(tab));
    EdgPage *self = g_object_new(EDG_TYPE_PAGE, NULL);
    EdgSidePane *side_pane = EDG_SIDE_PANE(self->side_pane);
    self->tab = g_object_ref(tab);
    self->actions =
        page_actions_new(&(PageParts){GTK_WIDGET(self), tab, GTK_WIDGET(self->board), side_pane});
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", self->actions);
    /* A board that marks the search is the best view of it. */
    self->side_by_side_view = board->shows_search ? HALF_BOARD : HALF_TREE;
    if (board_is_search_tree(board)) {
        self->pane_sizes[PANE_BESIDE].large.share = 0.42;
        self->pane_sizes[PANE_BELOW].large.share = 0.5;
    }
    edg_tab_show_values(tab, MODE_SETUP, board->shows_values);
    edg_board_view_bind(self->board, tab, edg_tab_run(tab), board);
    edg_status_view_bind(EDG_STATUS_VIEW(self->status), tab, board);
    edg_side_pane_bind(side_pane, tab, self->board);
    edg_action_bar_bind(self->bar, tab);
    g_signal_connect_after(self, "map", G_CALLBACK(mapped), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(unmapped), NULL);
    FOLLOW(tab, "changed", tab_changed, self);
    FOLLOW(side_pane, "learning-changed", arrange, self);
    FOLLOW(tab, "message", show_message, self);
    arrange(self);
    return self;
}

/* The child widgets only borrow the tab, so they are disposed of first. */
static void dispose(GObject *object)
{
    EdgPage *self = EDG_PAGE(object);

    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_PAGE);
    G_OBJECT_CLASS(edg_page_parent_class)->dispose(object);
    g_clear_pointer(&self->message_position, position_unref);
    g_clear_object(&self->second_run);
    g_clear_object(&self->actions);
    g_clear_object(&self->tab);
}

static void edg_page_class_init(EdgPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(EDG_TYPE_ACTION_BAR);
    g_type_ensure(EDG_TYPE_BOARD_VIEW);
    g_type_ensure(EDG_TYPE_NOTICE);
    g_type_ensure(EDG_TYPE_SIDE_PANE);
    g_type_ensure(EDG_TYPE_SPLIT);
    g_type_ensure(EDG_TYPE_STATUS_VIEW);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("page"));
    BIND_CHILDREN(widget, EdgPage, content, split, column, status, board, panes, side_pane, notice,
                  bar);
    BIND_CALLBACKS(widget, key_pressed, show_message);
}

static void edg_page_init(EdgPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->layout.text_scale = 1;
    self->pane_sizes[PANE_BESIDE].large.share = 0.6;
    self->pane_sizes[PANE_BELOW].usual.share = 0.33;
    self->pane_sizes[PANE_BELOW].large.share = 0.58;
    gtk_widget_set_layout_manager(
        GTK_WIDGET(self),
        gtk_custom_layout_new(height_for_width, layout_measure_child, layout_allocate_child));
}

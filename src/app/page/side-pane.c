#include "app/page/side-pane.h"

#include "app/help/learn-pane.h"
#include "app/page/explanation.h"
#include "app/play/play-pane.h"
#include "app/setup/setup-pane.h"
#include "app/watch/watch-pane.h"
#include "app/widgets/binding.h"
#include "puzzle/registry.h"

/* The panes of the modes come first. */
enum { PANE_LEARN = MODES, PANES };

struct _EdgSidePane {
    AdwBin parent;
    EdgTab *tab;
    EdgBoardView *view;
    Mode mode;
    gboolean learning;
    gboolean is_making_pane;
    GtkWidget *panes[PANES]; /* Each is made when it is first shown. */
    GtkWidget *shown;
    gboolean below; /* It is below the board. */
    gboolean hidden;
    GtkWidget *goal; /* It is made when it is first shown. */

    GtkScrolledWindow *scroller;
    GtkBox *content;
    GtkLabel *note;
    EdgExplanation *explanation;
    GtkBox *goal_card;
};

G_DEFINE_FINAL_TYPE(EdgSidePane, edg_side_pane, ADW_TYPE_BIN)

static guint learning_changed_signal;

static GtkWidget *pane_new(EdgSidePane *self, guint index)
{
    static GtkWidget *(*const makers[PANES])(EdgTab *) = {
        [MODE_PLAY] = edg_play_pane_new,
        [MODE_WATCH] = edg_watch_pane_new,
        [PANE_LEARN] = edg_learn_pane_new,
    };
    return index == MODE_SETUP ? edg_setup_pane_new(self->tab, self->view)
                               : makers[index](self->tab);
}

static void scroll_to_top(EdgSidePane *self)
{
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void put_explanation_after(EdgSidePane *self, GtkWidget *sibling)
{
    gtk_box_reorder_child_after(self->content, GTK_WIDGET(self->explanation), sibling);
}

static void show_pane(EdgSidePane *self, guint index)
{
    if (self->is_making_pane)
        return;
    if (self->panes[index] == NULL) {
        /* The position field reads any unread text again as it is made, which changes the tab. */
        self->is_making_pane = TRUE;
        self->panes[index] = pane_new(self, index);
        self->is_making_pane = FALSE;
        gtk_box_append(self->content, self->panes[index]);
    }
    if (self->shown == self->panes[index])
        return;
    if (self->shown != NULL)
        gtk_widget_set_visible(self->shown, FALSE);
    self->shown = self->panes[index];
    gtk_widget_set_visible(self->shown, TRUE);
    put_explanation_after(self, GTK_WIDGET(self->note));
    scroll_to_top(self);
}

/* Set Up has the goal in its own pane, and Play has it above that. It also goes beside the board
 * when the pane is hidden, or is below the board and so too low to keep the goal in sight. */
static void place_goal(EdgSidePane *self)
{
    const Board *board = board_of(edg_tab_puzzle(self->tab));
    Mode mode = edg_tab_mode(self->tab);
    gboolean on_card = mode == MODE_PLAY && !self->below;

    if (board->goal_board == NULL)
        return;
    if (on_card && self->goal == NULL) {
        self->goal = edg_board_view_new_for_goal(self->tab, board, FALSE);
        gtk_box_append(self->goal_card, self->goal);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->goal_card), on_card);
    edg_board_view_show_goal(self->view, mode != MODE_WATCH && (self->hidden || self->below));
}

static void refresh(EdgSidePane *self)
{
    Mode mode = edg_tab_mode(self->tab);
    self->learning &= mode != MODE_PLAY || self->mode == MODE_PLAY;
    self->mode = mode;
    label_show(self->note, edg_setup_note(edg_tab_setup(self->tab)));
    show_pane(self, self->learning ? PANE_LEARN : mode);
    place_goal(self);
}

/* An explanation is of no use out of sight, unless the user is typing or reading further down.
 * While the user swaps the goal's pieces it goes last, so that it does not push them from the
 * pointer. */
static void explanation_shown(EdgSidePane *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    gboolean edits_goal =
        EDG_IS_BOARD_VIEW(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));

    put_explanation_after(self, edits_goal ? self->shown : GTK_WIDGET(self->note));
    if (!self->learning && root != NULL && !GTK_IS_EDITABLE(focus) && !edits_goal)
        scroll_to_top(self);
}

gboolean edg_side_pane_is_learning(EdgSidePane *self)
{
    return self->learning;
}

void edg_side_pane_set_learning(EdgSidePane *self, gboolean learning)
{
    gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    self->learning = learning;
    refresh(self);
    g_signal_emit(self, learning_changed_signal, 0);
    if (had_focus)
        gtk_widget_child_focus(self->shown, GTK_DIR_TAB_FORWARD);
}

gboolean edg_side_pane_focus_invalid_text(EdgSidePane *self)
{
    GtkWidget *pane = self->panes[MODE_SETUP];
    return pane != NULL && gtk_widget_get_mapped(pane) &&
           edg_setup_pane_focus_invalid_text(EDG_SETUP_PANE(pane));
}

void edg_side_pane_arrange(EdgSidePane *self, gboolean below, gboolean hidden)
{
    self->below = below;
    self->hidden = hidden;
    place_goal(self);
}

void edg_side_pane_bind(EdgSidePane *self, EdgTab *tab, EdgBoardView *view)
{
    self->tab = tab;
    self->view = view;
    edg_explanation_bind(self->explanation, tab);
    FOLLOW(self->explanation, "show", explanation_shown, self);
    FOLLOW(tab, "changed", refresh, self);
    refresh(self);
}

/* GTK also scrolls to the focus in a popover, which drags an open menu along with the pane. */
static void focus_moved(EdgSidePane *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus != NULL)
        gtk_viewport_set_scroll_to_focus(
            GTK_VIEWPORT(gtk_scrolled_window_get_child(self->scroller)),
            gtk_widget_get_native(focus) == gtk_widget_get_native(widget));
}

/* A parent is rooted before its children, so this handler runs before the viewport's own. */
static void rooted(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(edg_side_pane_parent_class)->root(widget);
    FOLLOW(gtk_widget_get_root(widget), "notify::focus-widget", focus_moved, widget);
}

static void unrooted(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), focus_moved, widget);
    GTK_WIDGET_CLASS(edg_side_pane_parent_class)->unroot(widget);
}

static void edg_side_pane_class_init(EdgSidePaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    learning_changed_signal = signal_new(class, "learning-changed", G_TYPE_NONE);
    widget->root = rooted;
    widget->unroot = unrooted;
    g_type_ensure(EDG_TYPE_EXPLANATION);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("side-pane"));
    BIND_CHILDREN(widget, EdgSidePane, scroller, content, note, explanation, goal_card);
}

static void edg_side_pane_init(EdgSidePane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

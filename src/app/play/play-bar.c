#include "app/play/play-bar.h"

#include "app/board/board-view.h"
#include "app/setup/difficulty-popover.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

struct _EdgPlayBar {
    GtkBox parent;
    EdgTab *tab;
    gboolean is_finished;
    GtkWidget *board; /* A weak pointer, set while the finish has taken the focus from it. */

    GtkWidget *next;
    GtkMenuButton *difficulty;
};

G_DEFINE_FINAL_TYPE(EdgPlayBar, edg_play_bar, GTK_TYPE_BOX)

/* At the finish, Enter starts the next puzzle. Undo gives the focus back to the board. */
static void pass_focus(EdgPlayBar *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (!self->is_finished && focus == self->next && self->board != NULL)
        gtk_widget_grab_focus(self->board);
    g_clear_weak_pointer(&self->board);
    if (self->is_finished && EDG_IS_BOARD_VIEW(focus) && gtk_widget_get_mapped(self->next)) {
        g_set_weak_pointer(&self->board, focus);
        gtk_widget_grab_focus(self->next);
    }
}

static void refresh(EdgPlayBar *self)
{
    const PlayState *now = play_state(edg_tab_play(self->tab));
    gboolean is_playing = edg_tab_mode(self->tab) == MODE_PLAY;
    gboolean is_finished = is_playing && play_state_is_finish(now);
    set_css_class(self->next, "suggested-action", is_playing && position_is_goal(now->position));
    if (is_finished == self->is_finished)
        return;
    self->is_finished = is_finished;
    pass_focus(self);
}

void edg_play_bar_bind(EdgPlayBar *self, EdgTab *tab)
{
    self->tab = tab;
    if (edg_tab_puzzle(tab)->game != NULL) {
        gtk_button_set_label(GTK_BUTTON(self->next), _("New Game"));
        gtk_widget_set_tooltip_text(self->next, _("Begin a new game (Ctrl+R)"));
    }
    if (edg_tab_puzzle(tab)->difficulty.shuffle != NULL) {
        gtk_menu_button_set_popover(self->difficulty,
                                    edg_difficulty_popover_new(edg_tab_setup(tab)));
        gtk_widget_set_visible(GTK_WIDGET(self->difficulty), TRUE);
    }
    FOLLOW(tab, "changed", refresh, self);
    refresh(self);
}

static void dispose(GObject *object)
{
    g_clear_weak_pointer(&EDG_PLAY_BAR(object)->board);
    G_OBJECT_CLASS(edg_play_bar_parent_class)->dispose(object);
}

static void edg_play_bar_class_init(EdgPlayBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("play-bar"));
    BIND_CHILDREN(widget, EdgPlayBar, next, difficulty);
}

static void edg_play_bar_init(EdgPlayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

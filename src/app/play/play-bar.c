#include "app/play/play-bar.h"

#include "app/widgets/binding.h"

struct _EdgPlayBar {
    GtkBox parent;
    GtkWidget *restart;
    GtkWidget *new_game;
};

G_DEFINE_FINAL_TYPE(EdgPlayBar, edg_play_bar, GTK_TYPE_BOX)

void edg_play_bar_bind(EdgPlayBar *self, EdgTab *tab)
{
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    gtk_widget_set_visible(self->new_game, game != NULL && game->new_game != NULL);
}

static void edg_play_bar_class_init(EdgPlayBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("play-bar"));
    BIND_CHILDREN(widget, EdgPlayBar, restart, new_game);
}

static void edg_play_bar_init(EdgPlayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

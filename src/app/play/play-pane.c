#include "app/play/play-pane.h"

#include "app/page/move-list.h"
#include "app/play/game-options.h"
#include "app/play/score-card.h"
#include "app/widgets/binding.h"

struct _EdgPlayPane {
    GtkBox parent;
    EdgScoreCard *score;
    EdgGameOptions *game_options;
    EdgMoveList *moves;
};

G_DEFINE_FINAL_TYPE(EdgPlayPane, edg_play_pane, GTK_TYPE_BOX)

/* In a low pane a game's options share one row, so that the strip of moves stays in view. */
static void arrange(EdgPlayPane *self)
{
    gboolean compact = edg_move_list_is_strip(self->moves);
    set_css_class(self, "compact", compact);
    gtk_box_set_spacing(GTK_BOX(self), compact ? 2 : 12);
    edg_game_options_set_compact(self->game_options, compact);
}

GtkWidget *edg_play_pane_new(EdgTab *tab)
{
    EdgPlayPane *self = g_object_new(EDG_TYPE_PLAY_PANE, NULL);
    edg_score_card_bind(self->score, tab);
    edg_game_options_bind(self->game_options, tab, MODE_PLAY);
    edg_move_list_bind_play(self->moves, tab);
    return GTK_WIDGET(self);
}

static void edg_play_pane_class_init(EdgPlayPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_GAME_OPTIONS);
    g_type_ensure(EDG_TYPE_MOVE_LIST);
    g_type_ensure(EDG_TYPE_SCORE_CARD);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("play-pane"));
    BIND_CHILDREN(widget, EdgPlayPane, score, game_options, moves);
    BIND_CALLBACKS(widget, arrange);
}

static void edg_play_pane_init(EdgPlayPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

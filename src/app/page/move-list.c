#include "app/page/move-list.h"

struct _EdgMoveList {
    AdwBin parent;
    EdgRun *run;
    EdgTab *tab;
};

G_DEFINE_FINAL_TYPE(EdgMoveList, edg_move_list, ADW_TYPE_BIN)

void edg_move_list_bind_run(EdgMoveList *self, EdgRun *run)
{
    self->run = run;
}

void edg_move_list_bind_play(EdgMoveList *self, EdgTab *tab)
{
    self->tab = tab;
}

static void edg_move_list_class_init(EdgMoveListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "move-list");
}

static void edg_move_list_init(EdgMoveList *self)
{
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

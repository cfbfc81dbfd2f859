#include "app/watch/side-by-side.h"

#include "app/board/board-view.h"
#include "puzzle/registry.h"

struct _EdgSideBySide {
    GtkBox parent;
    EdgTab *tab;
};

G_DEFINE_FINAL_TYPE(EdgSideBySide, edg_side_by_side, GTK_TYPE_BOX)

void edg_side_by_side_set_narrow(EdgSideBySide *self, gboolean narrow)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self),
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

GtkWidget *edg_side_by_side_new(EdgTab *tab)
{
    EdgSideBySide *self = g_object_new(EDG_TYPE_SIDE_BY_SIDE, "homogeneous", TRUE, NULL);
    EdgRun *runs[] = {edg_tab_run(tab), edg_tab_second_run(tab)};
    self->tab = tab;
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        EdgBoardView *board = g_object_new(EDG_TYPE_BOARD_VIEW, NULL);
        edg_board_view_bind(board, tab, runs[i], board_of(edg_tab_puzzle(tab)));
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(board));
    }
    return GTK_WIDGET(self);
}

static void edg_side_by_side_class_init(EdgSideBySideClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "side-by-side");
}

static void edg_side_by_side_init(EdgSideBySide *self)
{
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

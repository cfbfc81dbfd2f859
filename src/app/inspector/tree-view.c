#include "app/inspector/tree-view.h"

GtkWidget *edg_tree_view_new(G_GNUC_UNUSED EdgInspection *inspection,
                             G_GNUC_UNUSED const Board *board)
{
    return adw_bin_new();
}

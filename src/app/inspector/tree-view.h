/* The inspector's Tree view. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"
#include "views/tree/folds.h"

#include <adwaita.h>

#define EDG_TYPE_TREE_VIEW (edg_tree_view_get_type())
G_DECLARE_FINAL_TYPE(EdgTreeView, edg_tree_view, EDG, TREE_VIEW, AdwBin)

GtkWidget *edg_tree_view_new(EdgRun *run, const Board *board);

/* Returns NULL while no tree is shown. */
const TreeFolds *edg_tree_view_folds(EdgTreeView *self);

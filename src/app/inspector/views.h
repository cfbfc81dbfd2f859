/* The inspector's views. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"
#include "views/tree/layout.h"

#include <adwaita.h>

#define EDG_TYPE_TREE_VIEW (edg_tree_view_get_type())
G_DECLARE_FINAL_TYPE(EdgTreeView, edg_tree_view, EDG, TREE_VIEW, AdwBin)
GtkWidget *edg_tree_view_new(EdgRun *run, const Board *board);
/* Returns NULL while no tree is shown. */
const TreeFolds *edg_tree_view_folds(EdgTreeView *self);
const TreeLayout *edg_tree_view_layout(EdgTreeView *self);
/* Whether the user has folded or unfolded the tree that is shown. */
gboolean edg_tree_view_has_user_folds(EdgTreeView *self);

#define EDG_TYPE_STEPS_VIEW (edg_steps_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStepsView, edg_steps_view, EDG, STEPS_VIEW, AdwBin)
GtkWidget *edg_steps_view_new(EdgRun *run, const Board *board);

#define EDG_TYPE_STATES_VIEW (edg_states_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStatesView, edg_states_view, EDG, STATES_VIEW, GtkWidget)
GtkWidget *edg_states_view_new(EdgRun *run, const Board *board);

/* It counts the states itself, and needs no search. */
#define EDG_TYPE_LAYERS_VIEW (edg_layers_view_get_type())
G_DECLARE_FINAL_TYPE(EdgLayersView, edg_layers_view, EDG, LAYERS_VIEW, AdwBin)
GtkWidget *edg_layers_view_new(EdgRun *run, const Board *board);

/* It shows each solution as a small board to click. */
#define EDG_TYPE_GALLERY_VIEW (edg_gallery_view_get_type())
G_DECLARE_FINAL_TYPE(EdgGalleryView, edg_gallery_view, EDG, GALLERY_VIEW, AdwBin)
GtkWidget *edg_gallery_view_new(EdgTab *tab, const Board *board);

/* A comparison keeps running while the view is hidden. */
#define EDG_TYPE_COMPARE_VIEW (edg_compare_view_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareView, edg_compare_view, EDG, COMPARE_VIEW, AdwBin)
GtkWidget *edg_compare_view_new(EdgTab *tab, const Board *board);

/* Draws and animates a tab's board, and handles its input. The signal "message" carries advice, or
 * why an input is against the rules. "scene-changed" is emitted after every update of the scene.
 * The action "board.tool" uses the tool with the given index. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_BOARD_VIEW (edg_board_view_get_type())
G_DECLARE_FINAL_TYPE(EdgBoardView, edg_board_view, EDG, BOARD_VIEW, GtkWidget)

/* In Watch it shows `run`, which is one of the tab's. */
void edg_board_view_bind(EdgBoardView *self, EdgTab *tab, EdgRun *run, const Board *board);

/* A small view of the start's goal, for a board that has a `goal_board`. */
GtkWidget *edg_board_view_new_for_goal(EdgTab *tab, const Board *board, gboolean editable);
/* Whether such a board draws its goal beside itself. At first it does not. */
void edg_board_view_show_goal(EdgBoardView *self, gboolean shown);

/* Returns the scene being drawn. Its pointers are valid until the next change. */
const Scene *edg_board_view_scene(EdgBoardView *self);
/* The scene that is on the screen, which lags behind if it is large. NULL until one is drawn. */
const Scene *edg_board_view_drawn_scene(EdgBoardView *self);

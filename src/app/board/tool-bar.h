/* A board's tools as buttons, as a menu and as keys. */
#pragma once

#include "app/board/board-view.h"

/* Fills an empty box with buttons that follow the view. It shows only in Edit. */
void tool_bar_fill(GtkBox *bar, EdgBoardView *view, const Board *board);

/* The tools that apply to the scene. Each activates `action` with its index. */
GMenuModel *tool_menu_new(const Board *board, const Scene *scene, const char *action);

/* The index of the tool that has this key, or -1. */
int tool_for_key(const Board *board, guint key);

/* A board's tools as buttons. */
#pragma once

#include "app/board/board-view.h"

/* Fills an empty box with buttons that follow the view. It shows only in Edit. */
void tool_bar_fill(GtkBox *bar, EdgBoardView *view, const Board *board);

/* Shows a board's tools as buttons. */
#pragma once

#include "app/board/board-view.h"

/* Fills an empty box with a button for each tool. The box is visible only in Edit. */
void tool_bar_fill(GtkBox *bar, EdgBoardView *view, const Board *board);

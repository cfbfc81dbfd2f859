/* Shows a board's tools as buttons. */
#pragma once

#include "app/board/board-view.h"

/* Fills an empty wrap box with a button for each tool. */
void tool_buttons_fill(GtkWidget *box, EdgBoardView *view, const Board *board);

/* A position's thumbnail as a widget. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

/* As large as fits the size, in the frame of a mark. */
GtkWidget *position_picture_new(const Board *board, const Position *position, Mark mark,
                                double widest, double tallest);

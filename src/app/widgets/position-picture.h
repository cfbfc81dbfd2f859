/* A position's thumbnail as a widget. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

/* The picture is as large as fits the given size, and is framed with the mark. */
GtkWidget *position_picture_new(const Board *board, const Position *position, Mark mark,
                                double widest, double tallest);

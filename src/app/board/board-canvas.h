/* Turns scenes into render nodes. It keeps the still layer from frame to frame, so that a frame
 * repaints only the area of what moves. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

/* It starts zeroed. */
typedef struct {
    GskRenderNode *still;
    /* What `still` was drawn from. */
    Scene scene;
    Position *from;
    Position *to;
    SearchMarks *search_marks;
    MoveValues *move_values;
    char *font_family;
} BoardCanvas;

void board_canvas_snapshot(BoardCanvas *canvas, const Board *board, const Scene *scene,
                           GtkSnapshot *snapshot);
void board_canvas_clear(BoardCanvas *canvas);

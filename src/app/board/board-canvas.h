/* Turns scenes into render nodes. The still layer is cached between frames, so that a frame
 * repaints only the area that moves. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

/* A zeroed canvas is ready to use. */
typedef struct {
    GskRenderNode *still;
    /* These are what `still` was drawn from. */
    Scene scene;
    Position *from;
    Position *to;
    SearchMarks *search_marks;
    MoveValues *move_values;
    cairo_surface_t *picture;
    char *font_family;
} BoardCanvas;

void board_canvas_snapshot(BoardCanvas *canvas, const Board *board, const Scene *scene,
                           GtkSnapshot *snapshot);
void board_canvas_clear(BoardCanvas *canvas);

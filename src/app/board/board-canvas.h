/* Turns scenes into render nodes. The still layer is cached between frames, so that a frame
 * repaints only the area that moves. A large scene's is drawn on a worker, and until it arrives the
 * last one is shown, fitted to the new size and camera. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

typedef struct Drawing Drawing;

/* The owner sets the first two members, and zeroes the rest. */
typedef struct {
    GtkWidget *widget; /* It is redrawn when a worker has finished. */
    const Board *board;
    Drawing *shown;
    GCancellable *working; /* NULL unless a worker is drawing. */
} BoardCanvas;

/* `density` is in pixels per scene unit. */
void board_canvas_snapshot(BoardCanvas *canvas, const Scene *scene, double density,
                           GtkSnapshot *snapshot);
/* The scene whose still layer is on show, or NULL. */
const Scene *board_canvas_shown_scene(const BoardCanvas *canvas);
void board_canvas_clear(BoardCanvas *canvas);

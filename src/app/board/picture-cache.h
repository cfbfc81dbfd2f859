/* Keeps the picture that the user chose for the tiles at the size that a board shows it, so that a
 * frame only copies pixels. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

/* A zeroed cache is ready to use. */
typedef struct {
    cairo_surface_t *surface;
    /* It was made from one of these. */
    const BoardPicture *drawing;
    GdkPixbuf *own;
} PictureCache;

/* Returns NULL if the board has no picture with that id. */
const BoardPicture *board_find_picture(const Board *board, const char *id);

/* Returns the scene's `picture`, which is borrowed. `density` is in pixels per scene unit. */
cairo_surface_t *picture_cache_get(PictureCache *cache, const Board *board, const Scene *scene,
                                   double density);
void picture_cache_clear(PictureCache *cache);

/* A scene that owns all that it points to, so that it can be kept, or drawn on another thread. */
#pragma once

#include "board/board.h"

Scene *scene_copy(const Scene *scene);
void scene_copy_free(Scene *copy);

gboolean scenes_share_camera(const Scene *a, const Scene *b);
/* Whether the board draws the same still layer for both. */
gboolean scenes_share_still_layer(const Board *board, const Scene *a, const Scene *b);

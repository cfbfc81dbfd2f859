/* The value of a move, on the board and in words. A proved one is an outcome on a solid plate, an
 * estimate is a number in a dashed frame, and the best have a star. */
#pragma once

#include "board/game/game-painter.h"

/* The user wants values, and the game has moves to carry them. */
gboolean scene_carries_values(const Scene *scene);

/* Of a legal move, in a scene that carries values. */
void draw_move_value(const GamePainter *painter, Move move, Rect area);

/* The words for an item, followed by its move's value if that is on show. */
char *describe_with_value(const Scene *scene, Move move, const char *words);

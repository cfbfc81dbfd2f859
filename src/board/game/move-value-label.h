/* The value of a move, on the board and in words. A proved one is an outcome on a solid plate, an
 * estimate is a number in a dashed frame, and the best have a star. */
#pragma once

#include "board/game/game-painter.h"

/* Whether the user wants the moves' values, and the game has moves left. */
gboolean scene_has_move_values(const Scene *scene);

/* The move must be legal, and the scene must have move values. */
void draw_move_value(const GamePainter *painter, Move move, Rect area);

/* Returns the words for an item, followed by its move's value if values are shown. */
char *describe_with_value(const Scene *scene, Move move, const char *words);

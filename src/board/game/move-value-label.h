/* The value of a move, on the board and in words. A proved one is an outcome in words, an estimate
 * is a number, and the best have a star. None has a frame, which would look like a button, nor the
 * colour of success, as the best move may still lose. */
#pragma once

#include "board/game/game-painter.h"

/* Whether the user wants the moves' values, and the game has moves left. */
gboolean scene_has_move_values(const Scene *scene);

gboolean move_value_is_estimate(const Scene *scene, const MoveValue *move);

/* The move must be legal, and the scene must have move values. Draws nothing if every move leads to
 * a draw, which the legend says once. */
void draw_move_value(const GamePainter *painter, Move move, Rect area);
void draw_best_star(const GamePainter *painter, Point centre, double radius);

/* Returns the words for an item, followed by its move's value if values are shown. */
char *describe_with_value(const Scene *scene, Move move, const char *words);

/* The frame round the terms of a game's evaluation: a heading, and the result at the foot. */
#pragma once

#include "board/game/game-painter.h"

/* `result` gives way to the game's standing if that does not go on. Returns the room for the
 * terms, which has no height where only the result fits. */
Rect draw_evaluation_panel(const GamePainter *painter, Rect panel, const char *label,
                           const char *result);

/* For a line of that height. */
GameTextStyle panel_style(const GamePainter *painter, double line, double align);

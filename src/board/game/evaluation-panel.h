/* The panel that holds the terms of a game's evaluation, between a heading and the result. */
#pragma once

#include "board/game/game-painter.h"

/* If the game is over or illegal, its status replaces `result`. Returns the area for the terms. */
Rect draw_evaluation_panel(const GamePainter *painter, Rect panel, const char *label,
                           const char *result);

/* The text style for a line of the panel that is `line` pixels high. */
GameTextStyle panel_style(const GamePainter *painter, double line, double align);

/* The panel that holds the terms of a game's evaluation, between a heading and the result. */
#pragma once

#include "board/game/game-painter.h"

#define PANEL_LEAST_TEXT 9

/* If the game is over or illegal, its status replaces `result`. Returns the area for the terms. */
Rect draw_evaluation_panel(const GamePainter *painter, Rect panel, const char *label,
                           const char *result);

/* The text style for a line of the panel that is `line` pixels high. */
GameTextStyle panel_style(const GamePainter *painter, double line, double align);

/* Writes one line. A text that is too wide shrinks to PANEL_LEAST_TEXT, and is then cut short. */
void panel_write(const GamePainter *painter, const char *text, Rect area, GameTextStyle style);

/* A negative number has a minus sign, and not a hyphen. */
char *panel_format_number(int number);

/* The frame round the terms of a game's evaluation: a heading, and the result at the foot. */
#pragma once

#include "board/game/game-painter.h"

/* `result` gives way to the game's standing if that does not go on. Returns the room for the
 * terms, which has no height where only the result fits. */
Rect draw_evaluation_panel(const Scribe *scribe, Rect panel, const char *label, const char *result);

/* For a line of that height. */
ScribeStyle panel_style(const Scribe *scribe, double line, double align);

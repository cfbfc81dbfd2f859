/* The layout of a game's board, status, caption and evaluation panel. */
#pragma once

#include "board/layout.h"

typedef struct {
    double across, down; /* The size of the board, in pitches. */
    double largest_pitch;
    gboolean has_panel;
} GameShape;

typedef struct {
    double pitch; /* In whole pixels. */
    Rect field;
    Rect status;
    Rect caption;
    Rect panel; /* Its height is 0 if there is no panel. */
} GameLayout;

GameLayout game_layout(const Scene *scene, GameShape shape);

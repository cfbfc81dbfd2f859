/* Where a game's board, its standing, the caption and the panel of its evaluation lie. */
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
    Rect standing;
    Rect caption;
    Rect panel; /* Of no height where there is none. */
} GameLayout;

GameLayout game_layout(const Scene *scene, GameShape shape);

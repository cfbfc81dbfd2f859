/* The layout of a game's board, its legend and its evaluation panel. */
#pragma once

#include "board/layout.h"

/* The height of a line that holds the status or a short note, and of a line of the sentence that
 * explains the values. */
#define LEGEND_ROW 22
#define LEGEND_LINE 16
/* From this width a panel has room for a term's name beside its figures. */
#define NARROWEST_WIDE_PANEL 296

typedef struct {
    double across, down; /* The size of the board, in pitches. */
    double largest_pitch;
    gboolean has_evaluation; /* Its terms get a panel if that takes little from the board. */
    /* For terms that need more room than usual: the least size of their panel, and the pitch down
     * to which the board shrinks to make that room. */
    Point large_panel;
    double comfortable_pitch;
} GameShape;

typedef struct {
    double pitch; /* In whole pixels. */
    Rect field;
    Rect legend;
    gboolean legend_is_beside;
    gboolean legend_has_evaluation; /* There was no room for the panel. */
    Rect panel;                     /* Its height is 0 if there is no panel. */
} GameLayout;

GameLayout game_layout(const Scene *scene, GameShape shape);

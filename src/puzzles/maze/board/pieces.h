/* What stands in a maze. Each is drawn to fill a square. */
#pragma once

#include "board/board.h"

void maze_draw_start(cairo_t *cr, const Palette *palette, Rect area);
void maze_draw_flag(cairo_t *cr, const Palette *palette, Rect area, gboolean is_reached);

typedef struct {
    Point gaze;    /* Where it looks, from -1 to 1 each way. */
    double stride; /* From -1 to 1: which foot is lifted, and how far. */
    double jump;   /* How high it is above the ground, in heights of its square. */
} MazePose;

void maze_draw_figure(cairo_t *cr, const Palette *palette, Rect area, MazePose pose);

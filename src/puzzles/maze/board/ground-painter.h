/* Draws the terrain of a maze. The work and the size of the drawing are bounded by the size of the
 * scene, however many cells there are. The caller clips to the visible area. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* Costly ground is translucent. It goes over a flood, which would otherwise hide it. */
void maze_draw_costly_ground(cairo_t *cr, const Scene *scene, const MazeLayout *layout);
/* The walls, and the lines between cells. */
void maze_draw_walls(cairo_t *cr, const Scene *scene, const MazeLayout *layout);
/* The digits or dots on costly ground, which go over a path. It does its own clipping. */
void maze_draw_costs(cairo_t *cr, const Scene *scene, const MazeLayout *layout);

Colour maze_ground_colour(const Palette *palette, Ground ground);

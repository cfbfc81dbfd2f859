/* Draws a path through a maze as a line. The caller clips to the visible area. */
#pragma once

#include "puzzles/maze/board/layout.h"

typedef struct {
    MazeCell first;
    const Move *moves;
    guint length;
} MazePath;

/* Returns 0 if the path runs into a wall, as one from another start may. */
MazeCell maze_path_end(const MazeRules *rules, MazePath path);

double maze_path_thickness(const MazeLayout *layout);
/* The line has an edge in the colour of the paper, so that it can be seen on any flood. */
void maze_draw_path(cairo_t *cr, const Scene *scene, const MazeLayout *layout, MazePath path,
                    Colour colour);

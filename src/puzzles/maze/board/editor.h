/* Set Up on the maze's board: the brushes, and moving the start and the goals. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* The brushes that paint come first, and the index of each is the Ground that it paints. */
typedef enum {
    MAZE_BRUSH_WALL = GROUND_WALL,
    MAZE_BRUSH_ERASE = GROUND_PLAIN,
    MAZE_BRUSH_GOAL = COSTLIEST_GROUND + 1,
    MAZE_TOOL_CLEAR,
    MAZE_TOOL_START,
    MAZE_TOOL_GOAL,
} MazeTool;

extern const Tool maze_tools[];

/* The start or the goal whose marker is nearest to the point and covers it, or else 0. */
MazeCell maze_marker_at(const Scene *scene, Point point);

void maze_interpret_edit(const Scene *scene, const Input *input, Intent *intent);

/* Mazes for tests of editing, made without any text. */
#pragma once

#include "puzzles/maze/rules.h"

/* Plain ground, with the start at the top left and the goal at the bottom right. */
static inline Position *open_maze(guint width, guint height, guint directions)
{
    g_autoptr(Terrain) terrain = terrain_new(width, height, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, width - 1, height - 1);
    return maze_position_new(
        &(MazeSetup){terrain, directions, terrain_cell(terrain, 0, 0), &goal, .goal_count = 1});
}

static inline Position *maze_with_ground(const Position *maze, guint x, guint y, Ground ground)
{
    MazeSetup setup = maze_setup_of(maze);
    g_autoptr(Terrain) terrain = terrain_copy(setup.terrain);
    terrain_set(terrain, terrain_cell(terrain, x, y), ground);
    setup.terrain = terrain;
    return maze_position_new(&setup);
}

static inline Position *maze_with_goal(const Position *maze, guint x, guint y)
{
    MazeSetup setup = maze_setup_of(maze);
    MazeCell goal = terrain_cell(setup.terrain, x, y);
    setup.goals = &goal;
    setup.goal_count = 1;
    return maze_position_new(&setup);
}

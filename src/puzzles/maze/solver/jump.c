#include "puzzles/maze/solver/jump.h"

#include "puzzles/maze/solver/pruning.h"

static Jump scan_bits(const BitGrid *grid, guint index)
{
    for (guint passed = 0;; passed += CELLS_AHEAD - 1) {
        guint64 walls = bits_from(grid->walls, index + passed);
        guint stop = bits_next_stop(walls | bits_from(grid->forced, index + passed));
        if ((walls >> stop & 1) != 0)
            return (Jump){JUMP_BLOCKED, passed + stop - 1};
        if (stop < CELLS_AHEAD)
            return (Jump){JUMP_TO_FORCED, passed + stop};
    }
}

static Jump scan_straight(const MazeRules *rules, const BitGrid *grid, MazeCell cell,
                          guint direction)
{
    int stride = (int)rules->terrain->stride, step = rules->steps[direction];
    Jump jump =
        scan_bits(grid, bit_grid_index(grid, direction, (int)cell % stride, (int)cell / stride));
    for (guint i = 0; i < rules->goal_count; i++) {
        int ahead = ((int)rules->goals[i] - (int)cell) * (step > 0 ? 1 : -1);
        if (ahead > 0 && ahead <= (int)jump.length * ABS(step) && ahead % step == 0)
            jump = (Jump){JUMP_TO_GOAL, (guint)(ahead / ABS(step))};
    }
    return jump;
}

Jump jump_from(const MazeRules *rules, const BitGrid *grid, MazeCell cell, guint direction)
{
    if (!direction_is_major(rules->directions, direction))
        return scan_straight(rules, grid, cell, direction);

    guint length = 0;
    while ((maze_exits(rules, cell) >> direction & 1) != 0) {
        cell = cell_after(rules, cell, direction, 1);
        length++;
        if (maze_is_goal(rules, cell))
            return (Jump){JUMP_TO_GOAL, length};
        for (guint which = 0; which < 2; which++) {
            guint branch = branch_direction(direction, which);
            if (scan_straight(rules, grid, cell, branch).end != JUMP_BLOCKED)
                return (Jump){JUMP_TO_BRANCH, length};
        }
    }
    return (Jump){JUMP_BLOCKED, length};
}

static MazeOffset offset_between(const Terrain *terrain, MazeCell from, MazeCell to)
{
    return (MazeOffset){(int)terrain_x(terrain, to) - (int)terrain_x(terrain, from),
                        (int)terrain_y(terrain, to) - (int)terrain_y(terrain, from)};
}

guint direction_between(const Terrain *terrain, MazeCell from, MazeCell to)
{
    static const guint8 by_signs[3][3] = {{GO_UP_LEFT, GO_UP, GO_UP_RIGHT},
                                          {GO_LEFT, NO_ARRIVAL, GO_RIGHT},
                                          {GO_DOWN_LEFT, GO_DOWN, GO_DOWN_RIGHT}};
    MazeOffset offset = offset_between(terrain, from, to);
    return by_signs[CLAMP(offset.y, -1, 1) + 1][CLAMP(offset.x, -1, 1) + 1];
}

guint steps_between(const Terrain *terrain, MazeCell from, MazeCell to)
{
    MazeOffset offset = offset_between(terrain, from, to);
    return (guint)MAX(ABS(offset.x), ABS(offset.y));
}

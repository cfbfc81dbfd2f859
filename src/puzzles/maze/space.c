#include "puzzles/maze/space.h"

#include "puzzles/maze/rules.h"

SpaceSize maze_measure_space(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    return (SpaceSize){.all = terrain->width * terrain->height - terrain->counts[GROUND_WALL]};
}

void maze_list_states(const Position *position, GArray *safe, G_GNUC_UNUSED GArray *unsafe)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    for (MazeCell cell = 0; cell < terrain_end(terrain); cell++)
        if (terrain->cells[cell] != GROUND_WALL)
            g_array_append_val(safe, cell);
}

gboolean maze_place_state(const Position *position, Place *place)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    MazeCell cell = maze_cell_in(position->state);
    *place = (Place){terrain_x(terrain, cell), terrain_y(terrain, cell)};
    return TRUE;
}

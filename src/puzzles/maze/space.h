/* The open cells as a graph of states, which is drawn in the shape of the maze. */
#pragma once

#include "puzzle/puzzle.h"

SpaceSize maze_measure_space(const Position *position);
void maze_list_states(const Position *position, GArray *safe, GArray *unsafe);
gboolean maze_place_state(const Position *position, Place *place);

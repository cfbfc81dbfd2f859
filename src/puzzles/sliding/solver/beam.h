/* A beam of boards that go through the stages of a row-by-row solution together. */
#pragma once

#include "puzzles/sliding/solver/distance-table.h"
#include "search/search.h"

typedef struct Beam Beam;

/* It belongs to the search. */
Beam *beam_new(Search *search, const SlidingRules *rules, const void *start);

/* Moves the boards on, and keeps the best of those that finish the guide's stage. */
void beam_solve_subgoal(Beam *beam, const DistanceTable *distances);

/* The boards are numbered from the most promising. */
guint beam_size(const Beam *beam);
const void *beam_state(const Beam *beam, guint board);

/* Gives a new array of the moves that led to a board. */
GArray *beam_path(const Beam *beam, guint board);

/* Beam search through the subgoals of a row-by-row solution. */
#pragma once

#include "puzzles/sliding/solver/distance-table.h"
#include "search/search.h"

typedef struct Beam Beam;

/* It is freed with the search. */
Beam *beam_new(Search *search, const SlidingRules *rules, const void *start);

/* Advances the beam until all its boards have reached the table's subgoal. */
void beam_solve_subgoal(Beam *beam, const DistanceTable *table);

/* The boards are numbered from the most promising. */
guint beam_size(const Beam *beam);
const void *beam_state(const Beam *beam, guint board);

/* Gives a new array of the moves that led to a board. */
GArray *beam_path(const Beam *beam, guint board);

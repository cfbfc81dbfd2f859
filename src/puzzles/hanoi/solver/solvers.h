/* The Tower of Hanoi's own strategies. */
#pragma once

#include "puzzles/hanoi/towers.h"
#include "search/strategy.h"

/* No search at all. Shortest on three pegs; on four it splits the tower as Frame and Stewart do. */
extern const Strategy hanoi_recursive;

/* Breadth-first from both ends, over a table of every state. Four pegs only. */
extern const Strategy hanoi_bidirectional;

/* Whichever of them proves the shortest, and the first as a last resort. */
extern const Strategy hanoi_automatic;

/* These give the shortest path between two positions on any three of the four pegs. `unused` is the
 * fourth peg, which must be empty. */
guint three_pegs_distance(Towers from, Towers to, guint unused);

/* Appends the moves to the search's result, until the search halts. */
void three_pegs_walk(Search *search, Towers from, Towers to, guint unused);

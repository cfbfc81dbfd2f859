/* The Tower of Hanoi's own strategies. */
#pragma once

#include "puzzles/hanoi/towers.h"
#include "search/strategy.h"

/* This needs no search. It is shortest on three pegs, and uses Frame–Stewart on four. */
extern const Strategy hanoi_recursive;

/* Breadth-first from both ends, over a table of every state. Four pegs only. */
extern const Strategy hanoi_bidirectional;

/* Uses whichever of those gives a shortest solution, and falls back to the recursion at a limit. */
extern const Strategy hanoi_automatic;

/* These give the shortest path between two positions on any three of the four pegs. `unused` is the
 * fourth peg, which must be empty. */
guint three_pegs_distance(Towers from, Towers to, guint unused);

/* Appends the moves to the search's result, until the search halts. */
void three_pegs_walk(Search *search, Towers from, Towers to, guint unused);

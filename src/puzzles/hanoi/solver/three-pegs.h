/* The shortest way between any two positions on three pegs. They may be any three of the four:
 * `unused` is the other, and holds none of the disks. */
#pragma once

#include "puzzles/hanoi/towers.h"
#include "search/search.h"

guint three_pegs_distance(Towers from, Towers to, guint unused);

/* Appends the moves to the search's result, until the search halts. */
void three_pegs_walk(Search *search, Towers from, Towers to, guint unused);

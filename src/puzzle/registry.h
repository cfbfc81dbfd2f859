#pragma once

#include "puzzle/puzzle.h"

/* NULL-terminated, in the order of the tabs. */
extern const Puzzle *const all_puzzles[];

/* NULL if there is none with this id. */
const Puzzle *puzzle_find(const char *id);

/* The one whose text this plainly is, or NULL. */
const Puzzle *puzzle_recognising(const char *text);

/* The puzzles that the program has. They are listed in src/puzzles/meson.build. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct Board Board; /* See board/board.h. */

typedef enum { GROUP_PATHS, GROUP_RIVERS, GROUP_CONSTRAINTS, GROUP_GAMES } PuzzleGroup;

typedef struct {
    const Puzzle *puzzle;
    const Board *board;
    const char *icon;
    PuzzleGroup group;
} RegistryEntry;

/* In the order of the tabs. It ends with a NULL puzzle. */
extern const RegistryEntry registry[];

/* These return NULL if no puzzle has the id. */
const RegistryEntry *registry_find(const char *id);
const Puzzle *puzzle_find(const char *id);

const Board *board_of(const Puzzle *puzzle);

/* The puzzle that recognises the text as its own, or NULL. */
const Puzzle *puzzle_recognising(const char *text);

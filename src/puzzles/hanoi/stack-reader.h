/* Positions written peg by peg: "[[3,2,1],[],[]]", "321//" or "A: 3 2 1". */
#pragma once

#include "puzzles/hanoi/reader.h"

#define PEG_LETTERS "ABCDabcd"

/* The text has a digit, and nothing but digits, peg letters and punctuation. */
gboolean stacks_read(const char *text, Reading *reading, GError **error);

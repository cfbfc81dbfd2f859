/* What a sheet says of each step of a solution. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct {
    Position *position;
    guint number; /* It is 0 for the start. */
    char *words;
    char *details; /* Lines in smaller type, or NULL. */
} SheetStep;

/* Returns a GArray of SheetStep. A path gives its start and the position after each move. A plan
 * gives each choice, with the step that each outcome leads to. */
GArray *sheet_steps_new(const Answer *answer);

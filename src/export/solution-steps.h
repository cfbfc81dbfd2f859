/* The steps of a solution, each with its position and its words. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct {
    Position *position;
    guint number; /* It is 0 for the start. */
    char *words;
    char *details; /* Further lines, or NULL. */
} SolutionStep;

/* Returns a GArray of SolutionStep. A path gives its start and the position after each move. A plan
 * gives each choice, with the step that each outcome leads to. */
GArray *solution_steps_new(const Answer *answer);

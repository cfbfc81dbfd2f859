/* What the window says in Watch. */
#pragma once

#include "model/narration/narration-text.h"
#include "model/run/run.h"

/* The progress of a search, its result and the current move, or the sentence of its step. */
Narration narrate_run(EdgRun *run);

/* "Move 13 of 27: Tile 6 right", or what a view has selected. NULL at the start. */
char *narrate_cursor(EdgRun *run);
/* The sentence of the search's current step. The run must have a recording. */
char *narrate_step(EdgRun *run);
/* Says that the run has reached its end before the one beside it. */
char *narrate_wait(EdgRun *run);
/* "A* search, Manhattan distance". The run must have begun to search. */
char *narrate_method(EdgRun *run);

/* For a solver without steps, these return a sentence saying so and the label of a button. */
char *narrate_stepless_solver(const Strategy *solver);
char *narrate_textbook_offer(EdgRun *run);

/* Describes a tab for the window, in translated plain text. */
#pragma once

#include "model/tab/tab.h"

typedef enum { TONE_PLAIN, TONE_SUCCESS, TONE_WARNING } Tone;

typedef struct {
    char *headline;
    char *detail; /* If NULL, the view may show how to use the board instead. */
    Tone tone;
} Narration;

/* Returns the result, or else the most important thing about the tab's state. */
Narration narrate_status(EdgTab *tab);
/* The report on the last text that was read, while the status shows it; otherwise NULL. */
const ReadReport *narrated_report(EdgTab *tab);

/* Returns the board's caption, as "Tile 6 right" and "Move 13 of 27". Both may be NULL. */
Narration narrate_caption(EdgTab *tab);

/* Describes the current step of the search in one sentence. The detail names the search. */
Narration narrate_step(EdgRun *run);

/* For a solver without steps, these return a sentence saying so and the label of a button. */
char *narrate_stepless_solver(const Strategy *solver);
char *narrate_textbook_offer(EdgRun *run);

void narration_clear(Narration *narration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Narration, narration_clear)

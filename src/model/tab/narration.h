/* What the window says of a tab, in translated plain text. */
#pragma once

#include "model/tab/tab.h"

typedef enum { TONE_PLAIN, TONE_SUCCESS, TONE_WARNING } Tone;

typedef struct {
    char *headline;
    char *detail; /* NULL: nothing to add, so the view may say how the board is worked. */
    Tone tone;
} Narration;

/* The result, or whatever else matters most just now. */
Narration narrate_status(EdgTab *tab);

/* The words beside the board: "Tile 6 right", with the detail "Move 13 of 27". Both may be NULL. */
Narration narrate_caption(EdgTab *tab);

/* The step of the Search timeline in one sentence, with which search it is as the detail. */
Narration narrate_step(EdgRun *run);

/* For a run whose solver has no steps: a sentence that says so, and the label of the way out. */
char *narrate_stepless_solver(const Strategy *solver);
char *narrate_textbook_offer(EdgRun *run);

void narration_clear(Narration *narration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Narration, narration_clear)

/* What the window says of a workbench, in translated plain text. */
#pragma once

#include "model/run/inspection.h"

typedef enum { TONE_PLAIN, TONE_SUCCESS, TONE_WARNING } Tone;

typedef struct {
    char *headline;
    char *detail; /* NULL: nothing to add, so the view may say how the board is worked. */
    Tone tone;
} Narration;

/* The result, or whatever else matters most just now. */
Narration narrate_status(EdgWorkbench *workbench);

/* The words beside the board: "Tile 6 right", with the detail "Move 13 of 27". Both may be NULL. */
Narration narrate_caption(EdgInspection *inspection);

/* The step of the Search timeline in one sentence, with which search it is as the detail. */
Narration narrate_step(EdgInspection *inspection);

/* The strategy of the recording in hand, and what it stands in for. */
char *narrate_method(EdgInspection *inspection);

void narration_clear(Narration *narration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Narration, narration_clear)

/* A puzzle's slow hooks, run off the main thread. Call it on the main thread; no call waits. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct Errand Errand;

/* Called from the main loop with what was read or arranged, which is NULL on failure, and with a
 * message for the user or NULL. Both are borrowed. The errand is over. */
typedef void (*ErrandDone)(const Position *position, const char *message, void *data);

Errand *errand_import(const Position *current, const char *text, ErrandDone done, void *data);
Errand *errand_arrange(const Position *position, ErrandDone done, void *data);

/* It stops, and `done` is never called. */
void errand_abandon(Errand *errand);

/* Whether any errand, even an abandoned one, has yet to end. */
gboolean errands_are_outstanding(void);

/* Looks in the background for a better answer than a run's, which goes on playing meanwhile. A
 * shorter or a proved solution replaces the run's, and so does a game's deeper estimate. Any other
 * search of the run ends it. */
#pragma once

#include "model/run/run.h"

typedef enum {
    IMPROVE_LENGTH, /* It repeats the search with ever longer time limits. */
    IMPROVE_PROOF,  /* It runs the puzzle's exact solver. */
} Improvement;

/* Signals: "changed" when it starts, ends or has news; "progress" while it searches. */
#define EDG_TYPE_IMPROVER (edg_improver_get_type())
G_DECLARE_FINAL_TYPE(EdgImprover, edg_improver, EDG, IMPROVER, GObject)

/* The run must outlive it. */
EdgImprover *edg_improver_new(EdgRun *run);

gboolean edg_improver_can_start(EdgImprover *self, Improvement improvement);
void edg_improver_start(EdgImprover *self, Improvement improvement);
gboolean edg_improver_is_running(EdgImprover *self);
/* In a game, the estimate that it has reached is still taken if it is the deeper one. */
void edg_improver_stop(EdgImprover *self);

/* What it is doing, or why it gave up. It is NULL if there is nothing to say. */
char *edg_improver_describe(EdgImprover *self);

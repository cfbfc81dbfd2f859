/* The figures of a run at its cursor: the work done so far on the search timeline, and the move and
 * the totals on the solution timeline. */
#pragma once

#include "model/run/run.h"

enum { MOST_COUNTERS = 5 };

typedef struct {
    guint count;
    const char *titles[MOST_COUNTERS]; /* Translated. */
    char *values[MOST_COUNTERS];
} Counters;

/* How many steps of each kind lie before a cursor. It is kept between calls, so that each one reads
 * only the steps that the cursor has passed since the last. Zero it when the recording changes. */
typedef struct {
    Instant cursor;
    guint of_kind[STEP_BEST_LINE + 1];
} StepCounts;

/* There are none until the run has the answer or the recording that its timeline shows. */
Counters counters_of_run(EdgRun *run, StepCounts *steps);

void counters_clear(Counters *counters);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Counters, counters_clear)

/* Plays two runs on one timeline. The run with the longer timeline leads, and the other waits at
 * its end. */
#pragma once

#include "model/run/run.h"

/* Between these two calls, moving either run moves the other. */
void shared_timeline_join(EdgRun *first, EdgRun *second);
void shared_timeline_separate(EdgRun *first, EdgRun *second);
/* The run whose playback the controls should show and drive. `second` may be NULL. */
EdgRun *shared_timeline_leader(EdgRun *first, EdgRun *second);

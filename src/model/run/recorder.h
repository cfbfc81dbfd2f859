/* Records a run's search in the background, and records it again only if the search turns out to
 * have ended elsewhere. */
#pragma once

#include "study/recording/recording.h"

typedef struct Recorder Recorder;

/* `recorded` is called from the main loop when a new recording has come. */
Recorder *recorder_new(void (*recorded)(void *data), void *data);
void recorder_free(Recorder *recorder);

/* `answer` is NULL while the search goes on. Asking again changes nothing. */
void recorder_request(Recorder *recorder, const Position *start, const Query *query,
                      const Answer *answer);
/* Drops the recording, and cancels one that is being made. */
void recorder_reset(Recorder *recorder);

const Recording *recorder_recording(const Recorder *recorder); /* NULL if there is none. */
gboolean recorder_is_busy(const Recorder *recorder);

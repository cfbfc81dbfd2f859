/* Records the flood of a run's search in the background, as a Recorder does its trace. */
#pragma once

#include "puzzle/answer/answer.h"
#include "search/trace/flood.h"

typedef struct FloodRecorder FloodRecorder;

/* `recorded` is called from the main loop when the work ends, even if it gave no flood. */
FloodRecorder *flood_recorder_new(void (*recorded)(void *data), void *data);
void flood_recorder_free(FloodRecorder *recorder);

/* `answer` is NULL while the search goes on. Asking again changes nothing. */
void flood_recorder_request(FloodRecorder *recorder, const Position *start, const Query *query,
                            const Answer *answer);
/* Cancels a flood that is being made, and keeps any earlier one. `recorded` is called at once. */
void flood_recorder_stop(FloodRecorder *recorder);
/* Drops the flood, and cancels one that is being made. */
void flood_recorder_reset(FloodRecorder *recorder);

const Flood *flood_recorder_flood(const FloodRecorder *recorder); /* NULL if there is none. */
gboolean flood_recorder_is_busy(const FloodRecorder *recorder);

/* A short run of a game's trainer on a worker thread, with its progress after each round. The
 * weights that it learns are thrown away. Call these on the main thread; none blocks. */
#pragma once

#include "puzzle/game/trainer.h"

typedef struct TrainingRun TrainingRun;

typedef enum {
    TRAINING_NOT_STARTED,
    TRAINING_RUNNING,
    TRAINING_FINISHED,
    TRAINING_STOPPED,
    TRAINING_OUT_OF_MEMORY,
} TrainingState;

/* `changed` is called whenever the state or the history changes. */
TrainingRun *training_run_new(const Trainer *trainer, void (*changed)(void *data), void *data);
void training_run_free(TrainingRun *run); /* It stops the worker too. */

/* Forgets any earlier run, and starts from zero. */
void training_run_start(TrainingRun *run, guint32 seed);
/* Keeps the rounds that have been reported. */
void training_run_stop(TrainingRun *run);

TrainingState training_run_state(const TrainingRun *run);
/* An array of TrainingProgress, from round 0. It is empty until the trainer first reports. */
const GArray *training_run_history(const TrainingRun *run);
/* Every member is 0 until the trainer first reports. */
TrainingProgress training_run_latest(const TrainingRun *run);

/* These return translated sentences. */
char *training_run_describe_state(const TrainingRun *run);
char *training_run_describe_values(const TrainingRun *run);

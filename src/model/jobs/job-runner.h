/* Runs one search at a time off the main thread. Call it on the main thread; no call waits. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct JobRunner JobRunner;

/* What a job makes of a position and a query. `run` is given a new search, made from the query's
 * options, and runs on the worker. */
typedef struct {
    void *(*run)(const Position *start, const Query *query, Search *search);
    GDestroyNotify unref;
} JobKind;

/* Its result is an Answer. */
extern const JobKind job_answering;

/* Called from the main loop. The result is borrowed. */
typedef void (*JobDone)(const void *result, void *data);

JobRunner *job_runner_new(const JobKind *kind, JobDone done, void *data);
void job_runner_free(JobRunner *runner);

/* Abandons the search in hand, and begins once its memory is free. */
void job_runner_start(JobRunner *runner, const Position *start, const Query *query);

/* The search still answers: that it was cancelled, unless it had just finished. */
void job_runner_stop(JobRunner *runner);

/* The search stops, and its answer never arrives. */
void job_runner_abandon(JobRunner *runner);

/* The live counters; NULL when no answer is awaited. */
const SearchMonitor *job_runner_monitor(const JobRunner *runner);
double job_runner_elapsed(const JobRunner *runner);

/* Whether any runner's search, even an abandoned one, has yet to give its memory back. */
gboolean jobs_are_outstanding(void);

/* Runs one search at a time on a worker thread. Call these on the main thread; none blocks. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct JobRunner JobRunner;

/* A kind of job. `run` is called on the worker thread, with a new search made from the query's
 * options, and `unref` releases its result. */
typedef struct {
    void *(*run)(const Position *start, const Query *query, Search *search);
    GDestroyNotify unref;
} JobKind;

/* The job that solves a position. Its result is an Answer. */
extern const JobKind job_answering;

/* Called from the main loop. The result is borrowed. */
typedef void (*JobDone)(const void *result, void *data);

JobRunner *job_runner_new(const JobKind *kind, JobDone done, void *data);
void job_runner_free(JobRunner *runner);

/* Abandons the current search, and starts a new one once the old one's memory is freed. */
void job_runner_start(JobRunner *runner, const Position *start, const Query *query);

/* The same for work that needs more than a query. `run` takes the place of the kind's, and is given
 * a copy of the input. `start` may be NULL. */
typedef void *(*JobFunc)(const Position *start, const void *input, Search *search);
void job_runner_start_with(JobRunner *runner, const Position *start, JobFunc run, const void *input,
                           gsize input_size);

/* Stops the search. `done` is still called, with a cancelled result unless it had finished. */
void job_runner_stop(JobRunner *runner);

/* Stops the search. `done` is never called for it. */
void job_runner_abandon(JobRunner *runner);

/* Returns the running search's counters, or NULL if no result is awaited. */
const SearchMonitor *job_runner_monitor(const JobRunner *runner);
double job_runner_elapsed(const JobRunner *runner);

/* Whether any runner's search, even an abandoned one, has yet to free its memory. */
gboolean jobs_are_outstanding(void);

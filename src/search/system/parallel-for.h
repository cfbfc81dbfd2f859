/* Shares the tasks of one search among threads. It uses only atomics, a pthread mutex and joins,
 * which ThreadSanitizer understands. */
#pragma once

#include "search/search.h"

typedef struct ParallelFor ParallelFor;

/* `thread` is below parallel_thread_count(). A task must not touch the search itself. */
typedef void (*ParallelTask)(ParallelFor *loop, guint thread, guint64 task, void *data);

/* How many threads the search may use. */
guint parallel_thread_count(const Search *search);

/* Runs the tasks in order from 0, until all are done or the search has ended. Together they raise
 * the search's `done` by `share`. */
void parallel_for(Search *search, guint64 tasks, double share, ParallelTask work, void *data);

/* What a task has done since it last reported. */
typedef struct {
    guint64 expanded;
    guint64 generated;
    guint64 found;
} WorkDone;

/* Adds the work to the search's counters, and polls. Returns FALSE once the search must end. A long
 * task calls it about every millisecond, so a node limit may be overshot by that much. */
gboolean parallel_report(ParallelFor *loop, WorkDone done);

/* Shares the tasks of one search among threads. It uses only atomics, a pthread mutex and joins,
 * which ThreadSanitizer understands. */
#pragma once

#include "search/search.h"

typedef struct ParallelFor ParallelFor;

/* `hand` is the thread's number, below parallel_thread_count(). A task must not touch the search
 * itself. */
typedef void (*ParallelTask)(ParallelFor *loop, guint thread, guint64 task, void *data);

/* The threads that the search may use. */
guint parallel_thread_count(const Search *search);

/* Hands out the tasks from 0 in order, until all are done or the search has ended.
 * Between them they raise the search's `done` by `share`. */
void parallel_for(Search *search, guint64 tasks, double share, ParallelTask work, void *data);

/* What a task has done since it last reported. */
typedef struct {
    guint64 expanded;
    guint64 generated;
    guint64 found;
} WorkDone;

/* Adds it to the search's counters, and polls. FALSE once the search must end. A long task calls it
 * about every millisecond, so a node limit may be overshot by that much. */
gboolean parallel_report(ParallelFor *loop, WorkDone done);

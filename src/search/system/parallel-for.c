#include "search/system/parallel-for.h"

#include "search/system/headroom.h"

#include <pthread.h>

#define MOST_THREADS 256

struct ParallelFor {
    Search *search;
    guint64 tasks;
    double share_of_task;
    ParallelTask work;
    void *data;

    pthread_mutex_t lock; /* Guards the search and the two members below. */
    guint64 next_task;
    guint next_thread;
};

static guint cores;

static void count_cores(void)
{
    cores = g_get_num_processors();
}

guint parallel_thread_count(const Search *search)
{
    /* The cores are counted only once, so a search's buffers for each thread stay enough. */
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    guint wanted = search->options.limits.threads;
    pthread_once(&once, count_cores);
    return MIN(wanted > 0 ? wanted : cores, MOST_THREADS);
}

gboolean parallel_report(ParallelFor *loop, WorkDone done)
{
    Search *search = loop->search;
    guint64 limit = search->options.limits.nodes;

    pthread_mutex_lock(&loop->lock);
    search->result.stats.expanded += done.expanded;
    search->result.stats.generated += done.generated;
    search->result.count += done.found;
    if (limit > 0 && search->result.stats.expanded > limit)
        search_hit_limit(search, LIMIT_NODES);
    gboolean goes_on = search_poll(search);
    pthread_mutex_unlock(&loop->lock);
    return goes_on;
}

static void *take_tasks(void *data)
{
    ParallelFor *loop = data;
    pthread_mutex_lock(&loop->lock);
    guint thread = loop->next_thread++;

    while (loop->next_task < loop->tasks && search_poll(loop->search)) {
        guint64 task = loop->next_task++;
        pthread_mutex_unlock(&loop->lock);
        loop->work(loop, thread, task, loop->data);
        pthread_mutex_lock(&loop->lock);
        loop->search->done += loop->share_of_task;
    }
    pthread_mutex_unlock(&loop->lock);
    return NULL;
}

void parallel_for(Search *search, guint64 tasks, double share, ParallelTask work, void *data)
{
    ParallelFor loop = {search, tasks, share / (double)MAX(1, tasks),
                        work,   data,  .lock = PTHREAD_MUTEX_INITIALIZER};
    GThread *workers[MOST_THREADS];
    guint started = 0, wanted = (guint)MIN(parallel_thread_count(search), tasks);

    /* If the system cannot start more threads, fewer do the work. */
    while (started + 1 < wanted && headroom_allows(0) &&
           (workers[started] = g_thread_try_new("parallel-for", take_tasks, &loop, NULL)) != NULL)
        started++;
    take_tasks(&loop);
    while (started > 0)
        g_thread_join(workers[--started]);
    pthread_mutex_destroy(&loop.lock);
}

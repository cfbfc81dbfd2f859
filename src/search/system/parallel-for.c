#include "search/system/parallel-for.h"

#include "search/system/headroom.h"

#include <pthread.h>

#define MOST_THREADS 256

struct Crew {
    Search *search;
    guint64 tasks;
    double share_of_task;
    CrewTask work;
    void *data;

    pthread_mutex_t lock; /* For the search, and for these. */
    guint64 next_task;
    guint next_hand;
};

static guint cores;

static void count_cores(void)
{
    cores = g_get_num_processors();
}

guint crew_size(const Search *search)
{
    /* Asked once, so that what a search allots to each thread stays enough. */
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    guint wanted = search->options.limits.threads;
    pthread_once(&once, count_cores);
    return MIN(wanted > 0 ? wanted : cores, MOST_THREADS);
}

gboolean crew_report(Crew *crew, Shift shift)
{
    Search *search = crew->search;
    guint64 limit = search->options.limits.nodes;

    pthread_mutex_lock(&crew->lock);
    search->result.stats.expanded += shift.expanded;
    search->result.stats.generated += shift.generated;
    search->result.count += shift.found;
    if (limit > 0 && search->result.stats.expanded > limit)
        search_hit_limit(search, LIMIT_NODES);
    gboolean goes_on = search_poll(search);
    pthread_mutex_unlock(&crew->lock);
    return goes_on;
}

static void *take_tasks(void *data)
{
    Crew *crew = data;
    pthread_mutex_lock(&crew->lock);
    guint hand = crew->next_hand++;

    while (crew->next_task < crew->tasks && search_poll(crew->search)) {
        guint64 task = crew->next_task++;
        pthread_mutex_unlock(&crew->lock);
        crew->work(crew, hand, task, crew->data);
        pthread_mutex_lock(&crew->lock);
        crew->search->done += crew->share_of_task;
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

void crew_run(Search *search, guint64 tasks, double share, CrewTask work, void *data)
{
    Crew crew = {search, tasks, share / (double)MAX(1, tasks),
                 work,   data,  .lock = PTHREAD_MUTEX_INITIALIZER};
    GThread *helpers[MOST_THREADS];
    guint started = 0, wanted = (guint)MIN(crew_size(search), tasks);

    /* Where the system has no more threads to give, fewer do the work. */
    while (started + 1 < wanted && headroom_allows(0) &&
           (helpers[started] = g_thread_try_new("crew", take_tasks, &crew, NULL)) != NULL)
        started++;
    take_tasks(&crew);
    while (started > 0)
        g_thread_join(helpers[--started]);
    pthread_mutex_destroy(&crew.lock);
}

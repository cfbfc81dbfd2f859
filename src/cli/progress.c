#include "cli/progress.h"

#include "puzzle/wording/report.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)
#define ERASE_LINE "\r\033[K"

static SearchMonitor monitor;

static void interrupt(G_GNUC_UNUSED int signal)
{
    monitor.cancelled = TRUE;
}

typedef struct {
    const Position *start;
    GAsyncQueue *finished;
} Watch;

/* Runs until something arrives on the queue. */
static void *show_progress(void *data)
{
    const Watch *watch = data;
    gint64 started = g_get_monotonic_time();
    while (g_async_queue_timeout_pop(watch->finished, PROGRESS_INTERVAL) == NULL) {
        double seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
        g_autofree char *progress = report_progress(watch->start, &monitor, seconds);
        fprintf(stderr, ERASE_LINE "%s", progress);
    }
    if (g_get_monotonic_time() - started >= PROGRESS_INTERVAL)
        fputs(ERASE_LINE, stderr);
    return NULL;
}

void watch_work(const Position *start, void (*work)(SearchMonitor *monitor, void *data), void *data)
{
    monitor.best = 0; /* It was a move of the position before. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    if (!isatty(STDERR_FILENO)) {
        work(&monitor, data);
        return;
    }

    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Watch watch = {start, finished};
    GThread *progress = g_thread_try_new("progress", show_progress, &watch, NULL);
    work(&monitor, data);
    g_async_queue_push(finished, &watch);
    if (progress != NULL) /* A cap on memory may leave no room for it. */
        g_thread_join(progress);
}

typedef struct {
    const Position *start;
    const Query *query;
    Answer *answer;
} Enquiry;

static void enquire(SearchMonitor *watched, void *data)
{
    Enquiry *enquiry = data;
    enquiry->answer = answer_find(enquiry->start, enquiry->query, watched);
}

Answer *watch_search(const Position *start, const Query *query)
{
    Enquiry enquiry = {start, query, NULL};
    watch_work(start, enquire, &enquiry);
    return enquiry.answer;
}

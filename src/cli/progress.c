#include "cli/progress.h"

#include "puzzle/wording/report.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)
#define STEPS_AFTER_INTERRUPT 200
#define ERASE_LINE "\r\033[K"
/* Only one row is erased, so a long best line must not wrap. */
#define NO_WRAP "\033[?7l"
#define WRAP "\033[?7h"

static SearchMonitor monitor;
static GAsyncQueue *finished;
static GThread *printer; /* NULL unless progress is being shown. */

static void interrupt(G_GNUC_UNUSED int signal)
{
    monitor.cancelled = TRUE;
}

/* Runs until something arrives on the queue. */
static void *show_progress(void *start)
{
    gint64 started = g_get_monotonic_time();
    while (g_async_queue_timeout_pop(finished, PROGRESS_INTERVAL) == NULL) {
        double seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
        g_autofree char *progress = report_progress(start, &monitor, seconds);
        fprintf(stderr, ERASE_LINE NO_WRAP "%s" WRAP, progress);
    }
    if (g_get_monotonic_time() - started >= PROGRESS_INTERVAL)
        fputs(ERASE_LINE, stderr);
    return NULL;
}

SearchMonitor *progress_catch_interrupt(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    return &monitor;
}

SearchMonitor *progress_begin(const Position *start)
{
    monitor.best = 0; /* The best move so far belonged to the previous position. */
    progress_catch_interrupt();
    finished = g_async_queue_new();
    /* Under a cap on memory the thread may not start, and then no progress is shown. */
    if (isatty(STDERR_FILENO))
        printer = g_thread_try_new("progress", show_progress, (void *)start, NULL);
    return &monitor;
}

void progress_end(void)
{
    g_async_queue_push(finished, &monitor);
    g_clear_pointer(&printer, g_thread_join);
    g_clear_pointer(&finished, g_async_queue_unref);
}

gboolean progress_is_interrupted(void)
{
    return monitor.cancelled;
}

gboolean progress_allows_step(Instant step)
{
    return step <= STEPS_AFTER_INTERRUPT || !progress_is_interrupted();
}

Answer *progress_search(const Position *start, const Query *query)
{
    Answer *answer = answer_find(start, query, progress_begin(start));
    progress_end();
    return answer;
}

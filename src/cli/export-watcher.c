#include "cli/export-watcher.h"

#include "puzzle/exit-guard.h"

#define POLL_MICROSECONDS 4000

struct ExportWatcher {
    const ExportMonitor *monitor;
    void (*quit)(void *data);
    void *data;
    GMutex ending; /* The thread that holds it decides how the export ends. */
    GAsyncQueue *stopped;
    GThread *thread;
};

static void *watch(void *data)
{
    ExportWatcher *watcher = data;
    while (!watcher->monitor->monitor->cancelled)
        if (g_async_queue_timeout_pop(watcher->stopped, POLL_MICROSECONDS) != NULL)
            return NULL;
    g_cancellable_cancel(watcher->monitor->cancellable);
    if (g_mutex_trylock(&watcher->ending)) {
        exit_guard_close();
        watcher->quit(watcher->data);
    }
    return NULL;
}

ExportWatcher *export_watcher_start(const ExportMonitor *monitor, void (*quit)(void *data),
                                    void *data)
{
    ExportWatcher *watcher = g_new(ExportWatcher, 1);
    *watcher = (ExportWatcher){monitor, quit, data, .stopped = g_async_queue_new()};
    g_mutex_init(&watcher->ending);
    /* Under a cap on memory the thread may not start, and then the export stops between stages. */
    watcher->thread = g_thread_try_new("export-watcher", watch, watcher, NULL);
    return watcher;
}

void export_watcher_forbid_quitting(ExportWatcher *watcher)
{
    g_mutex_lock(&watcher->ending);
}

void export_watcher_stop(ExportWatcher *watcher)
{
    g_async_queue_push(watcher->stopped, watcher);
    g_clear_pointer(&watcher->thread, g_thread_join);
    g_mutex_unlock(&watcher->ending);
    g_mutex_clear(&watcher->ending);
    g_async_queue_unref(watcher->stopped);
    g_free(watcher);
}

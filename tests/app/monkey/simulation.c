#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall(). */

#include "simulation.h"

#include "search/search.h"

#include <gdk/x11/gdkx.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define FRAME_SECONDS (1.0 / 60)
#define POLLS_PER_FRAME 4

/* The linker sends Edagari's calls of `name` to wrapped_name(), if meson.build lists the name. */
#define WRAP(name) __typeof__(name) wrapped_##name __asm__("__wrap_" #name)
#define REAL(name) __typeof__(name) real_##name __asm__("__real_" #name)

/* NOLINTBEGIN(misc-use-internal-linkage): the linker needs these names. */
WRAP(g_get_real_time);
WRAP(g_task_run_in_thread);
WRAP(g_thread_pool_push);
WRAP(g_usleep);
WRAP(search_poll);
WRAP(search_poll_and_expand);
/* NOLINTEND(misc-use-internal-linkage) */
REAL(g_usleep);
REAL(search_poll);
REAL(search_poll_and_expand);

/* Clocks */

static _Atomic gint64 microseconds = G_TIME_SPAN_HOUR;

/* This replaces the C library's function, for GLib and GTK too. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    gint64 now = microseconds;
    if (clock != CLOCK_MONOTONIC)
        return (int)syscall(SYS_clock_gettime, clock, time);
    *time = (struct timespec){now / G_USEC_PER_SEC, now % G_USEC_PER_SEC * 1000};
    return 0;
}

/* The Recent menu shows the time of day, which affects its width. */
gint64 wrapped_g_get_real_time(void)
{
    return 0;
}

void simulation_pass_time(double seconds)
{
    microseconds += (gint64)(seconds * G_USEC_PER_SEC);
}

/* Edagari tells versions of a file apart by their times, and the kernel's clock for those ticks
 * only every few milliseconds. So no two writes may fall within one tick. */
static gint64 last_write_time;

static gint64 file_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void await_new_file_time(void)
{
    while (file_time() == last_write_time)
        real_g_usleep(200);
}

void simulation_write_file(const char *path, const char *text)
{
    await_new_file_time();
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    last_write_time = file_time();
}

/* Workers */

/* It runs either a job from a thread pool or a GTask. */
typedef struct {
    GFunc run_job;
    void *job;
    GTaskThreadFunc run_task;
    GTask *task;

    GThread *thread;
    guint polls_left;
    gboolean ended;
} Worker;

static GQueue workers;
static _Thread_local Worker *this_worker; /* NULL on the main thread. */

static GMutex lock;
static GCond turn_changed;
static Worker *running; /* NULL while it is the main thread's turn. */

static void give_turn(Worker *worker)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    running = worker;
    g_cond_broadcast(&turn_changed);
}

static void await_turn(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    while (running != this_worker)
        g_cond_wait(&turn_changed, &lock);
}

static void *work(void *data)
{
    Worker *worker = this_worker = data;
    GTask *task = worker->task;

    await_turn();
    if (task != NULL) {
        await_new_file_time();
        worker->run_task(task, g_task_get_source_object(task), g_task_get_task_data(task),
                         g_task_get_cancellable(task));
        last_write_time = file_time();
        g_object_unref(task);
    } else {
        worker->run_job(worker->job, NULL);
    }
    worker->ended = TRUE;
    give_turn(NULL);
    return NULL;
}

static void add_worker(Worker model)
{
    Worker *worker = g_memdup2(&model, sizeof model);
    worker->thread = g_thread_new("worker", work, worker);
    g_queue_push_tail(&workers, worker);
}

gboolean wrapped_g_thread_pool_push(GThreadPool *pool, void *job, G_GNUC_UNUSED GError **error)
{
    add_worker((Worker){.run_job = pool->func, .job = job});
    return TRUE;
}

void wrapped_g_task_run_in_thread(GTask *task, GTaskThreadFunc run)
{
    add_worker((Worker){.run_task = run, .task = g_object_ref(task)});
}

/* A cancelled search never pauses. So it ends before the next job of its pool begins, as it would
 * in a real pool. */
static void pause_if_due(const Search *search)
{
    if (this_worker == NULL || (search->monitor != NULL && search->monitor->cancelled) ||
        --this_worker->polls_left > 0)
        return;
    give_turn(NULL);
    await_turn();
}

gboolean wrapped_search_poll(Search *search)
{
    pause_if_due(search);
    return real_search_poll(search);
}

gboolean wrapped_search_poll_and_expand(Search *search)
{
    pause_if_due(search);
    return real_search_poll_and_expand(search);
}

void simulation_run_workers(guint polls)
{
    for (guint left = workers.length; left > 0; left--) {
        Worker *worker = g_queue_pop_head(&workers);
        worker->polls_left = polls;
        give_turn(worker);
        await_turn();
        if (worker->ended) {
            g_thread_join(worker->thread);
            g_free(worker);
        } else {
            g_queue_push_tail(&workers, worker);
        }
    }
}

gboolean simulation_has_tasks(void)
{
    for (const GList *item = workers.head; item != NULL; item = item->next)
        if (((const Worker *)item->data)->task != NULL)
            return TRUE;
    return FALSE;
}

void wrapped_g_usleep(G_GNUC_UNUSED gulong duration)
{
    if (this_worker != NULL)
        return;
    simulation_pass_time(FRAME_SECONDS);
    simulation_run_workers(POLLS_PER_FRAME);
}

/* The X server */

/* Each iteration of the main loop first receives the events that earlier requests have caused. */
static gboolean await_server(G_GNUC_UNUSED GSource *source, G_GNUC_UNUSED int *timeout)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    if (XLastKnownRequestProcessed(display) + 1 != XNextRequest(display))
        XSync(display, False);
    return FALSE;
}

void simulation_start(void)
{
    static GSourceFuncs functions = {.prepare = await_server};
    g_autoptr(GSource) source = g_source_new(&functions, sizeof *source);
    g_source_set_priority(source, G_PRIORITY_HIGH);
    g_source_attach(source, NULL);
}

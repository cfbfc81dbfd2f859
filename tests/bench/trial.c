#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for pthread_setattr_default_np(). */

#include "bench/trial.h"

#include "puzzle/wording/report.h"
#include "study/recording/recording.h"
#include "support/memory-cap.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SAMPLE_MICROSECONDS = 1000, SETTLED_AFTER = 100, HUNG_AFTER = 3000 };

/* A search writes its depth to the monitor each time that it polls for Stop. No search has this
 * depth, so finding it still there shows that there has been no poll. */
#define NOT_POLLED G_MAXUINT64

static SearchMonitor monitor;
static Outcome *outcome;
static double stop_after, began, last_poll, last_growth, stopped_cpu, stopped_wall, peak;

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double peak_resident(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* This runs in a signal handler, because the memory cap may not allow another thread. */
static void sample(G_GNUC_UNUSED int signal)
{
    double now = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    if (monitor.cancelled) {
        if (now - stopped_cpu > HUNG_AFTER)
            _exit(1);
        return;
    }
    outcome->poll_gap = MAX(outcome->poll_gap, now - last_poll);
    if (atomic_exchange(&monitor.depth, NOT_POLLED) != NOT_POLLED)
        last_poll = now;
    if (monitor.setup_phase != NULL || peak_resident() > peak + 0.5) {
        peak = peak_resident();
        last_growth = now;
    }
    /* Stop once memory use has settled. A search that grew for longer is given longer, as its
     * tables take longer to fill. */
    if (now - began > stop_after ||
        now - last_growth > SETTLED_AFTER + MIN(last_growth - began, 1000)) {
        stopped_cpu = now;
        stopped_wall = milliseconds(CLOCK_MONOTONIC);
        monitor.cancelled = TRUE;
    }
}

static void sample_every(suseconds_t microseconds)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = sample, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, microseconds}, {0, microseconds}}, NULL);
}

static void apply_limits(Trial trial)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 2 * MEBIBYTE * trial.address_space);
    if (trial.single_threaded)
        pthread_setattr_default_np(&attributes);
    if (trial.budget > 0)
        memory_budget_set_limit(trial.budget * MEBIBYTE);
    if (trial.address_space > 0)
        cap_memory(trial.address_space * MEBIBYTE);
    stop_after = trial.stop_after;
}

static void take_times(void)
{
    sample_every(0);
    double now = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    outcome->cpu = now - began;
    outcome->used_threads = now > milliseconds(CLOCK_THREAD_CPUTIME_ID) + 1;
    if (monitor.cancelled) {
        outcome->stop_cpu = now - stopped_cpu;
        outcome->stop_wall = milliseconds(CLOCK_MONOTONIC) - stopped_wall;
    } else {
        outcome->poll_gap = MAX(outcome->poll_gap, now - last_poll);
    }
}

/* Nothing is freed, as the process ends next. */
static const char *search_and_report(const Position *start, const Query *query)
{
    Search *search = search_new(&query->options, &monitor);
    began = last_poll = last_growth = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    sample_every(SAMPLE_MICROSECONDS);
    if (query->options.traced) {
        const Trace *trace = recording_make(start, query, search)->trace;
        take_times();
        return g_strdup_printf("%u steps%s", trace_length(trace),
                               trace->cut_short ? ", cut short" : "");
    }
    Answer *answer = answer_search(start, query, search);
    take_times();
    outcome->solved = answer_is_solved(answer);
    g_free(report_explanation(answer));
    return report_headline(answer);
}

Outcome trial_run(const Position *start, const Query *query, Trial trial)
{
    outcome =
        mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    fflush(stdout);
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        double before = peak = peak_resident();
        apply_limits(trial);
        g_strlcpy(outcome->message, search_and_report(start, query), sizeof outcome->message);
        outcome->resident = peak_resident() - before;
        outcome->finished = outcome->message[0] != '\0';
        _exit(0);
    }
    waitpid(child, NULL, 0);
    if (position_puzzle(start)->solvers.clear_tables != NULL)
        position_puzzle(start)->solvers.clear_tables(NULL);
    Outcome result = *outcome;
    munmap(outcome, sizeof *outcome);
    return result;
}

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

/* No search publishes this depth, so it stays in the monitor until the next poll. */
#define UNREAD G_MAXUINT64

static SearchMonitor monitor;
static Outcome *outcome;
static double stop_after, began, marked, grew, stopped_cpu, stopped_wall, peak;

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

/* A signal handler, as there may be no room for a thread. */
static void sample(G_GNUC_UNUSED int signal)
{
    double now = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    if (monitor.cancelled) {
        if (now - stopped_cpu > HUNG_AFTER)
            _exit(1);
        return;
    }
    outcome->unheeding = MAX(outcome->unheeding, now - marked);
    if (atomic_exchange(&monitor.depth, UNREAD) != UNREAD)
        marked = now;
    if (monitor.setup_phase != NULL || peak_resident() > peak + 0.5) {
        peak = peak_resident();
        grew = now;
    }
    /* The longer it has grown, the longer a table may take to fill. */
    if (now - began > stop_after || now - grew > SETTLED_AFTER + MIN(grew - began, 1000)) {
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

static void impose(Trial trial)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 2 * MEBIBYTE * trial.room);
    if (trial.alone)
        pthread_setattr_default_np(&attributes);
    if (trial.budget > 0)
        memory_budget_set_limit(trial.budget * MEBIBYTE);
    if (trial.room > 0)
        cap_memory(trial.room * MEBIBYTE);
    stop_after = trial.stop_after;
}

static void take_times(void)
{
    sample_every(0);
    double now = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    outcome->cpu = now - began;
    outcome->shared = now > milliseconds(CLOCK_THREAD_CPUTIME_ID) + 1;
    if (monitor.cancelled) {
        outcome->stop_cpu = now - stopped_cpu;
        outcome->stop_wall = milliseconds(CLOCK_MONOTONIC) - stopped_wall;
    } else {
        outcome->unheeding = MAX(outcome->unheeding, now - marked);
    }
}

/* Nothing is freed, as the process ends next. */
static const char *search_and_word(const Position *start, const Query *query)
{
    Search *search = search_new(&query->options, &monitor);
    began = marked = grew = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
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
        impose(trial);
        g_strlcpy(outcome->message, search_and_word(start, query), sizeof outcome->message);
        outcome->resident = peak_resident() - before;
        outcome->ended = outcome->message[0] != '\0';
        _exit(0);
    }
    waitpid(child, NULL, 0);
    if (position_puzzle(start)->solvers.clear_tables != NULL)
        position_puzzle(start)->solvers.clear_tables(NULL);
    Outcome result = *outcome;
    munmap(outcome, sizeof *outcome);
    return result;
}

#include "model/jobs/job-runner.h"

typedef struct {
    const JobKind *kind;
    Position *start;
    Query query;
    JobFunc run; /* It is NULL unless the job has an input. */
    void *input;
    SearchMonitor monitor;
    gint64 started;
    void *result;      /* Written by the worker before it posts deliver(). */
    JobRunner *runner; /* Main thread only. NULL once abandoned or answered. */
} Job;

struct JobRunner {
    const JobKind *kind;
    GThreadPool *worker;
    Job *job;
    JobDone done;
    void *data;
};

static guint outstanding;

static void *answer(const Position *start, const Query *query, Search *search)
{
    return answer_search(start, query, search);
}

const JobKind job_answering = {answer, (GDestroyNotify)answer_unref};

static gboolean deliver(void *data)
{
    Job *job = data;
    JobRunner *runner = g_steal_pointer(&job->runner);
    if (runner != NULL) {
        runner->job = NULL;
        runner->done(job->result, runner->data);
    }
    return G_SOURCE_REMOVE;
}

/* Sources of one priority run in the order they were added, so this follows deliver(). */
static gboolean free_job(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->start, position_unref);
    job->kind->unref(job->result);
    g_free(job->input);
    g_free(job);
    outstanding--;
    return G_SOURCE_REMOVE;
}

static void work(void *data, G_GNUC_UNUSED void *unused)
{
    Job *job = data;
    Search *search = search_new(&job->query.options, &job->monitor);
    job->result = job->run != NULL ? job->run(job->start, job->input, search)
                                   : job->kind->run(job->start, &job->query, search);
    /* The result is posted first, because freeing a gigabyte would make Stop feel slow. */
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, job, NULL);
    search_free(search);
    g_idle_add_full(G_PRIORITY_DEFAULT, free_job, job, NULL);
}

JobRunner *job_runner_new(const JobKind *kind, JobDone done, void *data)
{
    JobRunner *runner = g_new(JobRunner, 1);
    *runner = (JobRunner){kind, g_thread_pool_new(work, NULL, 1, FALSE, NULL), NULL, done, data};
    return runner;
}

void job_runner_free(JobRunner *runner)
{
    job_runner_abandon(runner);
    g_thread_pool_free(runner->worker, FALSE, FALSE);
    g_free(runner);
}

static void start_job(JobRunner *runner, Job job)
{
    job_runner_abandon(runner);
    job.kind = runner->kind;
    job.started = g_get_monotonic_time();
    job.runner = runner;
    runner->job = g_memdup2(&job, sizeof job);
    outstanding++;
    g_thread_pool_push(runner->worker, runner->job, NULL);
}

void job_runner_start(JobRunner *runner, const Position *start, const Query *query)
{
    start_job(runner, (Job){.start = position_ref(start), .query = *query});
}

void job_runner_start_with(JobRunner *runner, const Position *start, JobFunc run, const void *input,
                           gsize input_size)
{
    start_job(runner, (Job){.start = start != NULL ? position_ref(start) : NULL,
                            .run = run,
                            .input = g_memdup2(input, input_size)});
}

void job_runner_stop(JobRunner *runner)
{
    if (runner->job != NULL)
        runner->job->monitor.cancelled = TRUE;
}

void job_runner_abandon(JobRunner *runner)
{
    job_runner_stop(runner);
    if (runner->job != NULL)
        runner->job->runner = NULL;
    runner->job = NULL;
}

const SearchMonitor *job_runner_monitor(const JobRunner *runner)
{
    return runner->job != NULL ? &runner->job->monitor : NULL;
}

double job_runner_elapsed(const JobRunner *runner)
{
    return (double)(g_get_monotonic_time() - runner->job->started) / G_USEC_PER_SEC;
}

gboolean jobs_are_outstanding(void)
{
    return outstanding > 0;
}

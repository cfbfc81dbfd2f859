#include "model/game/training-run.h"

#include "model/jobs/job-runner.h"

#include <glib/gi18n.h>
#include <math.h>

/* Where a worker sends its reports. It is reference-counted, because a stopped worker may outlive
 * the run. */
typedef struct {
    TrainingRun *run; /* Main thread only. It is NULL once the reports are no longer wanted. */
} Recipient;

struct TrainingRun {
    const Trainer *trainer;
    JobRunner *runner;
    Recipient *recipient;
    TrainingState state;
    GArray *history;
    void (*changed)(void *data);
    void *data;
};

typedef struct {
    const Trainer *trainer;
    guint32 seed;
    Recipient *recipient; /* The worker releases it. */
} Request;

typedef struct {
    Recipient *recipient;
    TrainingProgress progress;
} Report;

static gboolean receive_report(void *data)
{
    g_autofree Report *report = data;
    TrainingRun *run = report->recipient->run;

    g_atomic_rc_box_release(report->recipient);
    if (run != NULL) {
        g_array_append_val(run->history, report->progress);
        run->changed(run->data);
    }
    return G_SOURCE_REMOVE;
}

/* A job's result has the same priority, so it arrives after the last report. */
static void send_report(const TrainingProgress *progress, void *recipient)
{
    Report report = {g_atomic_rc_box_acquire(recipient), *progress};
    g_idle_add_full(G_PRIORITY_DEFAULT, receive_report, g_memdup2(&report, sizeof report), NULL);
}

static void *train(G_GNUC_UNUSED const Position *start, const void *input, Search *search)
{
    const Request *request = input;
    char *weights = request->trainer->train(TRAINING_SHORT, request->seed, search, send_report,
                                            request->recipient);
    g_atomic_rc_box_release(request->recipient);
    return weights;
}

static void abandon_worker(TrainingRun *run)
{
    job_runner_abandon(run->runner);
    if (run->recipient != NULL)
        run->recipient->run = NULL;
    g_clear_pointer(&run->recipient, g_atomic_rc_box_release);
}

static void set_state(TrainingRun *run, TrainingState state)
{
    run->state = state;
    run->changed(run->data);
}

/* A stopped job never gets here, and memory is the only limit that the search has. */
static void trained(const void *weights, void *run)
{
    set_state(run, weights != NULL ? TRAINING_FINISHED : TRAINING_OUT_OF_MEMORY);
}

TrainingRun *training_run_new(const Trainer *trainer, void (*changed)(void *data), void *data)
{
    static const JobKind training = {.unref = g_free};
    TrainingRun *run = g_new(TrainingRun, 1);
    *run = (TrainingRun){
        .trainer = trainer,
        .runner = job_runner_new(&training, trained, run),
        .history = g_array_new(FALSE, FALSE, sizeof(TrainingProgress)),
        .changed = changed,
        .data = data,
    };
    return run;
}

void training_run_free(TrainingRun *run)
{
    abandon_worker(run);
    job_runner_free(run->runner);
    g_array_unref(run->history);
    g_free(run);
}

void training_run_start(TrainingRun *run, guint32 seed)
{
    abandon_worker(run);
    g_array_set_size(run->history, 0);
    run->recipient = g_atomic_rc_box_new(Recipient);
    run->recipient->run = run;

    Request request = {run->trainer, seed, g_atomic_rc_box_acquire(run->recipient)};
    job_runner_start_with(run->runner, NULL, train, &request, sizeof request);
    set_state(run, TRAINING_RUNNING);
}

void training_run_stop(TrainingRun *run)
{
    if (run->state != TRAINING_RUNNING)
        return;
    abandon_worker(run);
    set_state(run, TRAINING_STOPPED);
}

TrainingState training_run_state(const TrainingRun *run)
{
    return run->state;
}

const GArray *training_run_history(const TrainingRun *run)
{
    return run->history;
}

TrainingProgress training_run_latest(const TrainingRun *run)
{
    guint count = run->history->len;
    return count > 0 ? g_array_index(run->history, TrainingProgress, count - 1)
                     : (TrainingProgress){0};
}

char *training_run_describe_state(const TrainingRun *run)
{
    TrainingProgress latest = training_run_latest(run);
    switch (run->state) {
    case TRAINING_NOT_STARTED:
        return g_strdup(_("Every weight starts at zero."));
    case TRAINING_RUNNING:
        return latest.rounds == 0
                   ? g_strdup(_("Training…"))
                   : g_strdup_printf(_("Training: round %u of %u"),
                                     MIN(latest.done + 1, latest.rounds), latest.rounds);
    case TRAINING_FINISHED:
        return g_strdup(_("Training has finished."));
    case TRAINING_STOPPED:
        return g_strdup(_("Training was stopped."));
    case TRAINING_OUT_OF_MEMORY:
        return g_strdup(_("Training ran out of memory."));
    }
    g_assert_not_reached();
}

char *training_run_describe_values(const TrainingRun *run)
{
    const Trainer *trainer = run->trainer;
    TrainingProgress latest = training_run_latest(run);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < trainer->value_count; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        /* Translators: a piece, its value in this run of training, and its built-in value. */
        g_string_append_printf(text, _("%s: %ld, built-in %ld."), trainer->value_name(i),
                               lround(latest.values[i]), lround(trainer->usual_value(i)));
    }
    return g_string_free(text, FALSE);
}

#include "model/run/comparer.h"

#include "model/jobs/job-runner.h"
#include "model/signals.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"

#define PROGRESS_MILLISECONDS 100

struct _EdgComparer {
    GObject parent;
    EdgSetup *setup;
    EdgRun *run;
    JobRunner *runner;
    Position *start;       /* NULL while there are no trials. */
    SearchOptions options; /* The user's options, without the comparison's budget. */
    GArray *trials;
    Trial *running;                /* NULL while no trial is running. */
    gboolean wants_pruning_levels; /* They are counted after the trials. */
    GArray *pruning_levels;
    const Trial *loaded;
    guint loaded_search; /* The run's search count when that was loaded. */
    gboolean out_of_date;
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(EdgComparer, edg_comparer, G_TYPE_OBJECT)

enum { CHANGED, PROGRESS, SIGNALS };
static guint signals[SIGNALS];

static void changed(EdgComparer *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
    g_signal_emit(self, signals[PROGRESS], 0);
}

static Trial *trial_at(EdgComparer *self, guint index)
{
    return &g_array_index(self->trials, Trial, index);
}

static void clear_trial(void *trial)
{
    search_result_clear(&((Trial *)trial)->result);
}

static void drop_trials(EdgComparer *self)
{
    job_runner_abandon(self->runner);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->start, position_unref);
    g_array_set_size(self->trials, 0);
    self->loaded = self->running = NULL;
    self->out_of_date = self->wants_pruning_levels = FALSE;
    g_clear_pointer(&self->pruning_levels, g_array_unref);
}

/* On the worker */

/* Returns a Trial that has only its result and cost. */
static void *run_trial(const Position *start, const Query *query, Search *search)
{
    g_autoptr(Answer) answer = answer_search(start, query, search);
    Trial outcome = {.result = search_result_copy(&answer->result), .cost = answer_cost(answer)};
    return g_memdup2(&outcome, sizeof outcome);
}

static void free_trial(void *trial)
{
    clear_trial(trial);
    g_free(trial);
}

/* One trial after another */

static void begin_next_trial(EdgComparer *self)
{
    self->running = NULL;
    for (guint i = 0; self->running == NULL && i < self->trials->len; i++)
        if (trial_at(self, i)->state == TRIAL_WAITING)
            self->running = trial_at(self, i);

    if (self->running != NULL) {
        self->running->state = TRIAL_RUNNING;
        job_runner_start(self->runner, self->start, &self->running->query);
    } else {
        g_clear_handle_id(&self->progress_timer, g_source_remove);
        Query query = pruning_levels_query(&trial_at(self, 0)->query.options.limits);
        if (self->wants_pruning_levels)
            job_runner_start(self->runner, self->start, &query);
    }
    changed(self);
}

static void trial_ended(const void *result, void *data)
{
    EdgComparer *self = data;
    const Trial *outcome = result;

    if (self->running == NULL) {
        self->pruning_levels = pruning_levels_new(self->start, &outcome->result);
        changed(self);
        return;
    }
    clear_trial(self->running);
    self->running->result = search_result_copy(&outcome->result);
    self->running->cost = outcome->cost;
    self->running->state = TRIAL_ENDED;
    begin_next_trial(self);
}

static gboolean read_counters(void *data)
{
    EdgComparer *self = data;
    const SearchMonitor *monitor = job_runner_monitor(self->runner);
    SearchStats *stats = &self->running->result.stats;
    guint64 stored = monitor->stored;

    stats->expanded = monitor->expanded;
    stats->peak_stored = MAX(stats->peak_stored, stored);
    stats->seconds = job_runner_elapsed(self->runner);
    g_signal_emit(self, signals[PROGRESS], 0);
    return G_SOURCE_CONTINUE;
}

/* Following the run */

static void run_changed(EdgComparer *self)
{
    if (self->start == NULL)
        return;
    const SearchOptions *options = &edg_setup_query(self->setup)->options;
    gboolean differ =
        !comparison_options_equal(&self->options, options, position_problem(self->start));
    gboolean replaced =
        self->loaded != NULL && self->loaded_search != edg_run_search_count(self->run);

    if (!position_equal(self->start, edg_run_start(self->run))) {
        drop_trials(self);
        changed(self);
    } else if (differ != self->out_of_date || replaced) {
        self->out_of_date = differ;
        self->loaded = replaced ? NULL : self->loaded;
        changed(self);
    }
}

static void finalize(GObject *object)
{
    EdgComparer *self = EDG_COMPARER(object);
    drop_trials(self);
    g_array_unref(self->trials);
    job_runner_free(self->runner);
    g_object_unref(self->run);
    g_object_unref(self->setup);
    G_OBJECT_CLASS(edg_comparer_parent_class)->finalize(object);
}

static void edg_comparer_class_init(EdgComparerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = signal_new(class, "changed", G_TYPE_NONE);
    signals[PROGRESS] = signal_new(class, "progress", G_TYPE_NONE);
}

static void edg_comparer_init(EdgComparer *self)
{
    static const JobKind trial_job = {run_trial, free_trial};
    self->runner = job_runner_new(&trial_job, trial_ended, self);
    self->trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(self->trials, clear_trial);
}

EdgComparer *edg_comparer_new(EdgSetup *setup, EdgRun *run)
{
    EdgComparer *self = g_object_new(EDG_TYPE_COMPARER, NULL);
    self->setup = g_object_ref(setup);
    self->run = g_object_ref(run);
    FOLLOW(run, "changed", run_changed, self);
    return self;
}

gboolean edg_comparer_can_start(EdgComparer *self)
{
    Verdict verdict = edg_run_diagnosis(self->run)->verdict;
    return verdict != VERDICT_ILLEGAL && verdict != VERDICT_UNSOLVABLE &&
           !edg_setup_is_importing(self->setup);
}

void edg_comparer_start(EdgComparer *self)
{
    if (!edg_comparer_can_start(self))
        return;
    drop_trials(self);
    self->start = position_ref(edg_run_start(self->run));
    self->options = edg_setup_query(self->setup)->options;
    self->wants_pruning_levels =
        position_puzzle(self->start)->constraints.list_pruning_levels != NULL;

    g_autoptr(GArray) queries =
        comparison_queries(self->start, &self->options, &comparison_quick_budget);
    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        Trial trial = {
            .query = *query,
            .guarantees = guarantees_of(query, position_problem(self->start)),
            .game = position_game(self->start),
            .result = search_result_new(),
        };
        g_array_append_val(self->trials, trial);
    }
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, read_counters, self);
    begin_next_trial(self);
}

void edg_comparer_stop(EdgComparer *self)
{
    job_runner_stop(self->runner);
    self->wants_pruning_levels = FALSE;
    for (guint i = 0; i < self->trials->len; i++)
        if (trial_at(self, i)->state == TRIAL_WAITING)
            trial_at(self, i)->state = TRIAL_SKIPPED;
    changed(self);
}

gboolean edg_comparer_is_running(EdgComparer *self)
{
    return job_runner_monitor(self->runner) != NULL;
}

gboolean edg_comparer_is_out_of_date(EdgComparer *self)
{
    return self->out_of_date;
}

guint edg_comparer_count(EdgComparer *self)
{
    return self->trials->len;
}

const Trial *edg_comparer_trial(EdgComparer *self, guint index)
{
    return trial_at(self, index);
}

void edg_comparer_load(EdgComparer *self, guint index)
{
    const Trial *trial = trial_at(self, index);
    if (trial->state != TRIAL_ENDED)
        return;
    g_autoptr(Answer) answer =
        answer_from_result(edg_run_start(self->run), &trial->query, &trial->result);
    edg_setup_set_query(self->setup, &(Query){trial->query.strategy, self->options});
    edg_run_load(self->run, edg_setup_query(self->setup), answer);
    self->loaded_search = edg_run_search_count(self->run);
    self->loaded = trial;
    changed(self);
}

const Trial *edg_comparer_loaded(EdgComparer *self)
{
    return self->loaded;
}

const GArray *edg_comparer_pruning_levels(EdgComparer *self)
{
    return self->pruning_levels;
}

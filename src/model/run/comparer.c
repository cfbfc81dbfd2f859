#include "model/run/comparer.h"

#include "model/jobs/job-runner.h"
#include "model/signals.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/wording/move-label.h"

#define PROGRESS_MILLISECONDS 100

struct _EdgComparer {
    GObject parent;
    EdgSetup *setup;
    EdgRun *run;
    JobRunner *runner;
    Position *start;       /* NULL while there are no trials. */
    SearchOptions options; /* The user's options, without the comparison's budget. */
    gboolean all_heuristics;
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

static GArray *trials_new(void)
{
    GArray *trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(trials, clear_trial);
    return trials;
}

void trials_plan(GArray *trials, const Position *start, const SearchOptions *options,
                 const SearchLimits *budget, gboolean all_heuristics)
{
    const Problem *problem = position_problem(start);
    g_autoptr(GArray) queries = comparison_queries(start, options, budget);
    if (all_heuristics)
        comparison_add_heuristics(queries, problem);
    switch_rows_add(queries, start);
    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        Trial trial = {
            .query = *query,
            .heuristic = comparison_heuristic(query, problem),
            .guarantees = guarantees_of(query, problem),
            .game = position_game(start),
            .has_irrational_costs = position_puzzle(start)->is_on_grid,
            .result = search_result_new(),
        };
        g_array_append_val(trials, trial);
    }
}

void trials_conclude(GArray *trials, const Position *start)
{
    for (guint i = 0; position_game(start) != NULL && i < trials->len; i++) {
        Trial *trial = &g_array_index(trials, Trial, i);
        const GArray *moves = trial->result.moves;
        if (trial->state != TRIAL_ENDED || trial->result.status != SEARCH_SOLVED)
            continue;
        if (moves->len > 0) {
            g_autofree char *best = move_label(start, g_array_index(moves, Move, 0));
            g_strlcpy(trial->best_move, best, sizeof trial->best_move);
        }
        if (i > 0 && switch_row_added(&trial->query, trial->game) != NULL)
            trial->effect = switch_effect(&trial[-1].result, &trial->result);
    }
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
    trials_conclude(self->trials, self->start);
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

static gboolean options_are_current(EdgComparer *self, gboolean ignores_heuristic)
{
    SearchOptions options = edg_setup_query(self->setup)->options;
    if (ignores_heuristic)
        options.heuristic = self->options.heuristic;
    /* The rows set their own switches, and loading a row brings the depth that it was given. */
    options.switched = self->options.switched;
    if (!self->options.limits_depth && self->loaded != NULL &&
        self->loaded->query.options.limits_depth &&
        options.depth == self->loaded->query.options.depth)
        options.limits_depth = FALSE;
    return comparison_options_equal(&self->options, &options, position_problem(self->start));
}

static void run_changed(EdgComparer *self)
{
    if (self->start == NULL)
        return;
    gboolean replaced =
        self->loaded != NULL && self->loaded_search != edg_run_search_count(self->run);
    if (replaced)
        self->loaded = NULL;
    gboolean differ = !options_are_current(self, self->all_heuristics);

    if (!position_equal(self->start, edg_run_start(self->run))) {
        drop_trials(self);
        changed(self);
    } else if (differ != self->out_of_date || replaced) {
        self->out_of_date = differ;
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
    self->trials = trials_new();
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

static void plan_trials(EdgComparer *self)
{
    drop_trials(self);
    self->start = position_ref(edg_run_start(self->run));
    self->options = edg_setup_query(self->setup)->options;
    self->wants_pruning_levels =
        position_puzzle(self->start)->constraints.list_pruning_levels != NULL;
    trials_plan(self->trials, self->start, &self->options, &comparison_quick_budget,
                self->all_heuristics);
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, read_counters, self);
}

void edg_comparer_start(EdgComparer *self)
{
    if (!edg_comparer_can_start(self))
        return;
    plan_trials(self);
    begin_next_trial(self);
}

/* Gives the result of an earlier trial to the planned one of the same search, and returns that
 * one, or NULL if there is none. */
static const Trial *reuse_trial(EdgComparer *self, const Trial *earlier)
{
    if (earlier->state != TRIAL_ENDED || earlier->result.status == SEARCH_CANCELLED)
        return NULL;
    for (guint i = 0; i < self->trials->len; i++) {
        Trial *trial = trial_at(self, i);
        if (trial->query.strategy == earlier->query.strategy &&
            trial->heuristic == earlier->heuristic &&
            trial->query.options.switched == earlier->query.options.switched) {
            clear_trial(trial);
            trial->result = search_result_copy(&earlier->result);
            trial->cost = earlier->cost;
            trial->state = TRIAL_ENDED;
            return trial;
        }
    }
    return NULL;
}

gboolean edg_comparer_has_all_heuristics(EdgComparer *self)
{
    return self->all_heuristics;
}

void edg_comparer_set_all_heuristics(EdgComparer *self, gboolean all)
{
    if (all == self->all_heuristics)
        return;
    self->all_heuristics = all;
    if (self->start == NULL || !edg_comparer_can_start(self)) {
        drop_trials(self);
        changed(self);
        return;
    }
    gboolean results_hold = options_are_current(self, TRUE);
    const Trial *loaded = self->loaded;
    g_autoptr(GArray) earlier = self->trials;

    self->trials = trials_new();
    plan_trials(self);
    for (guint i = 0; results_hold && i < earlier->len; i++) {
        const Trial *reused = reuse_trial(self, &g_array_index(earlier, Trial, i));
        if (&g_array_index(earlier, Trial, i) == loaded)
            self->loaded = reused;
    }
    trials_conclude(self->trials, self->start);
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

const GArray *edg_comparer_trials(EdgComparer *self)
{
    return self->trials;
}

Query edg_comparer_query(EdgComparer *self, guint index)
{
    const Trial *trial = trial_at(self, index);
    Query query = trial->query;
    query.options.limits = self->options.limits;
    return query;
}

Answer *edg_comparer_answer(EdgComparer *self, guint index)
{
    const Trial *trial = trial_at(self, index);
    return answer_from_result(edg_run_start(self->run), &trial->query, &trial->result);
}

void edg_comparer_load(EdgComparer *self, guint index)
{
    const Trial *trial = trial_at(self, index);
    if (trial->state != TRIAL_ENDED)
        return;
    g_autoptr(Answer) answer = edg_comparer_answer(self, index);
    Query query = edg_comparer_query(self, index);
    edg_setup_set_query(self->setup, &query);
    edg_run_load(self->run, edg_setup_query(self->setup), answer);
    self->loaded_search = edg_run_search_count(self->run);
    self->loaded = trial;
    self->out_of_date = !options_are_current(self, self->all_heuristics);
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

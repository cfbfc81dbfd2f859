#include "model/run/improver.h"

#include "model/signals.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

#define FIRST_SECONDS 3
#define GROWTH 3
#define MOST_SECONDS 300

struct _EdgImprover {
    GObject parent;
    EdgRun *run;
    guint run_search; /* The run's search count for the answer that is being improved. */
    EdgRun *attempt;  /* This run is never shown. */
    gboolean is_running;
    gboolean is_stopping; /* A stopped search of a game has yet to give its last estimate. */
    Improvement improvement;
    double seconds; /* The time limit of the last IMPROVE_LENGTH search that ended. */
    gint64 began;   /* When the user last asked, on the monotonic clock. */
    char *failure;
};

G_DEFINE_FINAL_TYPE(EdgImprover, edg_improver, G_TYPE_OBJECT)

enum { CHANGED, PROGRESS, SIGNALS };
static guint signals[SIGNALS];

static const Strategy *find_exact_solver(const Position *position)
{
    const Problem *problem = position_problem(position);
    for (const Strategy *const *own = position_puzzle(position)->solvers.own;
         own != NULL && *own != NULL; own++)
        if (strategy_applies(*own, problem) && (*own)->is_exact != NULL &&
            (*own)->is_exact(problem))
            return *own;
    return NULL;
}

static gboolean is_game(EdgImprover *self)
{
    return position_game(edg_run_start(self->run)) != NULL;
}

static double next_seconds(EdgImprover *self)
{
    double first = is_game(self) ? edg_run_answer(self->run)->result.stats.seconds
                                 : edg_run_query(self->run)->options.limits.seconds;
    return MAX(FIRST_SECONDS, GROWTH * MAX(self->seconds, first));
}

gboolean edg_improver_can_start(EdgImprover *self, Improvement improvement)
{
    const Answer *answer = edg_run_answer(self->run);
    const Position *start = edg_run_start(self->run);
    if (self->is_running || answer == NULL || !answer_is_solved(answer) || answer->result.optimal ||
        !query_is_anytime(edg_run_query(self->run), start) ||
        query_has_steps(start, edg_run_query(self->run), answer))
        return FALSE;
    return improvement == IMPROVE_PROOF ? find_exact_solver(start) != NULL
                                        : next_seconds(self) <= MOST_SECONDS;
}

static void search(EdgImprover *self, Improvement improvement)
{
    const Position *start = edg_run_start(self->run);
    Query query = *edg_run_query(self->run);

    query.options.limits.nodes = 0;
    query.options.limits.seconds = improvement == IMPROVE_LENGTH ? next_seconds(self) : 0;
    if (improvement == IMPROVE_PROOF)
        query.strategy = find_exact_solver(start);
    g_clear_pointer(&self->failure, g_free);
    self->is_stopping = FALSE;
    edg_run_set_start(self->attempt, start);
    edg_run_solve(self->attempt, &query);
    self->improvement = improvement;
    self->is_running = TRUE;
    g_signal_emit(self, signals[CHANGED], 0);
}

void edg_improver_start(EdgImprover *self, Improvement improvement)
{
    self->began = g_get_monotonic_time();
    search(self, improvement);
}

gboolean edg_improver_is_running(EdgImprover *self)
{
    return self->is_running;
}

void edg_improver_stop(EdgImprover *self)
{
    if (!self->is_running)
        return;
    self->is_running = FALSE;
    self->is_stopping = position_game(edg_run_start(self->attempt)) != NULL;
    edg_run_stop(self->attempt);
    g_signal_emit(self, signals[CHANGED], 0);
}

char *edg_improver_describe(EdgImprover *self)
{
    if (!self->is_running || !edg_run_is_searching(self->attempt))
        return g_strdup(self->failure);
    if (self->improvement == IMPROVE_PROOF) {
        g_autofree char *progress = edg_run_describe_progress(self->attempt);
        return g_strjoin("\n", _("Looking for the shortest solution. This can take hours."),
                         progress, NULL);
    }
    if (is_game(self)) {
        g_autofree char *progress = edg_run_describe_progress(self->attempt);
        return g_strjoin("\n", _("Looking deeper…"), progress, NULL);
    }
    /* Each search counts from zero again, so only the whole time is shown. */
    g_autofree char *time =
        report_duration((double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC);
    return g_strjoin(" ", _("Looking for a shorter solution…"), time, NULL);
}

/* A certain win beats any estimate, and of two estimates the deeper is better. */
static gboolean is_better_evaluation(const Game *game, const Evaluation *found,
                                     const Evaluation *old)
{
    if (!value_is_win(game, old->value))
        return value_is_win(game, found->value) || found->look_ahead > old->look_ahead;
    return value_is_win(game, found->value) &&
           value_moves_to_win(found->value) < value_moves_to_win(old->value);
}

static gboolean is_better(const Answer *found, const Answer *old)
{
    const Game *game = answer_problem(found)->game;
    if (found->result.optimal)
        return TRUE;
    return game != NULL
               ? is_better_evaluation(game, &found->result.evaluation, &old->result.evaluation)
               : answer_length(found) < answer_length(old);
}

static void adopt_if_better(EdgImprover *self, const Answer *found)
{
    Query query = *edg_run_query(self->run);
    gboolean was_playing = edg_run_playback(self->run)->playing;
    if (!is_better(found, edg_run_answer(self->run)))
        return;
    self->run_search = edg_run_search_count(self->run) + 1;
    edg_run_load(self->run, &query, found);
    if (!was_playing)
        edg_run_pause(self->run);
}

/* A game's search has an estimate at any time, so Stop is only an earlier time limit. */
static void adopt_last_estimate(EdgImprover *self, const Answer *stopped)
{
    SearchResult result = stopped->result;
    if (answer_length(stopped) == 0)
        return;
    result.status = SEARCH_SOLVED;
    g_autoptr(Answer) found =
        answer_from_result(edg_run_start(self->attempt), edg_run_query(self->attempt), &result);
    adopt_if_better(self, found);
}

static void attempt_changed(EdgImprover *self)
{
    if (edg_run_answer(self->attempt) == NULL)
        return;
    g_autoptr(Answer) found = answer_ref(edg_run_answer(self->attempt));
    if (self->is_stopping) {
        self->is_stopping = FALSE;
        adopt_last_estimate(self, found);
    }
    if (!self->is_running)
        return;
    self->is_running = FALSE;
    if (self->improvement == IMPROVE_LENGTH)
        self->seconds = edg_run_query(self->attempt)->options.limits.seconds;
    if (!answer_is_solved(found)) {
        self->failure = report_headline(found);
    } else {
        adopt_if_better(self, found);
        if (self->improvement == IMPROVE_LENGTH && edg_improver_can_start(self, IMPROVE_LENGTH))
            search(self, IMPROVE_LENGTH);
    }
    g_signal_emit(self, signals[CHANGED], 0);
}

static void run_changed(EdgImprover *self)
{
    if (edg_run_search_count(self->run) == self->run_search)
        return;
    self->run_search = edg_run_search_count(self->run);
    self->seconds = 0;
    g_clear_pointer(&self->failure, g_free);
    edg_improver_stop(self);
    self->is_stopping = FALSE; /* Its estimate is of no use to another search. */
}

static void emit_progress(EdgImprover *self)
{
    g_signal_emit(self, signals[PROGRESS], 0);
}

EdgImprover *edg_improver_new(EdgRun *run)
{
    EdgImprover *self = g_object_new(EDG_TYPE_IMPROVER, NULL);
    self->run = run;
    self->attempt = edg_run_new(edg_run_start(run));
    FOLLOW(run, "changed", run_changed, self);
    FOLLOW(self->attempt, "changed", attempt_changed, self);
    FOLLOW(self->attempt, "progress", emit_progress, self);
    return self;
}

static void finalize(GObject *object)
{
    EdgImprover *self = EDG_IMPROVER(object);
    g_object_unref(self->attempt);
    g_free(self->failure);
    G_OBJECT_CLASS(edg_improver_parent_class)->finalize(object);
}

static void edg_improver_class_init(EdgImproverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = signal_new(class, "changed", G_TYPE_NONE);
    signals[PROGRESS] = signal_new(class, "progress", G_TYPE_NONE);
}

static void edg_improver_init(G_GNUC_UNUSED EdgImprover *self)
{
}

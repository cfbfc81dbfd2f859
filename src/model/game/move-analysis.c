#include "model/game/move-analysis.h"

#include "model/jobs/job-runner.h"

#define ANALYSIS_SECONDS 5

struct MoveAnalysis {
    JobRunner *runner;
    Position *position;
    guint look_ahead;
    MoveValue proof; /* Valid only if its `best` is set. */
    MoveValues *found;
    MoveValues *move_values; /* `found`, with the proof applied. */
    void (*changed)(void *data);
    void *data;
};

static void *analyse(const Position *position, const Query *query, Search *search)
{
    guint look_ahead = query->options.depth;
    guint extra = look_ahead > 0 ? position_puzzle(position)->game->extra_values_depth : 0;
    return move_values_find(position, look_ahead + extra, search);
}

static void apply_proof(MoveAnalysis *analysis)
{
    g_clear_pointer(&analysis->move_values, move_values_unref);
    if (analysis->found != NULL)
        analysis->move_values = analysis->proof.best
                                    ? move_values_with_proof(analysis->found, &analysis->proof)
                                    : move_values_ref(analysis->found);
}

static void analysed(const void *move_values, void *data)
{
    MoveAnalysis *analysis = data;
    analysis->found = move_values_ref(move_values);
    apply_proof(analysis);
    analysis->changed(analysis->data);
}

MoveAnalysis *move_analysis_new(void (*changed)(void *data), void *data)
{
    static const JobKind analysing = {analyse, (GDestroyNotify)move_values_unref};
    MoveAnalysis *analysis = g_new(MoveAnalysis, 1);
    *analysis = (MoveAnalysis){job_runner_new(&analysing, analysed, analysis), .changed = changed,
                               .data = data};
    return analysis;
}

void move_analysis_free(MoveAnalysis *analysis)
{
    move_analysis_follow(analysis, NULL, 0, NULL);
    job_runner_free(analysis->runner);
    g_free(analysis);
}

static MoveValue find_proof(const Position *position, const Answer *answer)
{
    gboolean proved = position != NULL && answer != NULL && answer->result.evaluation.proved;
    for (guint step = 0; proved && step < answer_length(answer); step++)
        if (position_equal(answer_position(answer, step), position))
            return (MoveValue){answer_move(answer, step), answer_evaluation(answer, step), TRUE};
    return (MoveValue){0};
}

static void restart(MoveAnalysis *analysis, const Position *position, guint look_ahead)
{
    job_runner_abandon(analysis->runner);
    g_clear_pointer(&analysis->found, move_values_unref);
    position_set(&analysis->position, position);
    analysis->look_ahead = look_ahead;
    if (position != NULL)
        job_runner_start(
            analysis->runner, position,
            &(Query){.options = {.depth = look_ahead, .limits.seconds = ANALYSIS_SECONDS}});
}

void move_analysis_follow(MoveAnalysis *analysis, const Position *position, guint look_ahead,
                          const Answer *answer)
{
    MoveValue proof = find_proof(position, answer);
    gboolean same = position != NULL && analysis->position != NULL &&
                    look_ahead == analysis->look_ahead &&
                    position_equal(position, analysis->position);

    if (same && proof.best == analysis->proof.best && proof.move == analysis->proof.move)
        return;
    if (!same)
        restart(analysis, position, look_ahead);
    analysis->proof = proof;
    apply_proof(analysis);
}

void move_analysis_stop(MoveAnalysis *analysis)
{
    job_runner_stop(analysis->runner);
}

const MoveValues *move_analysis_values(const MoveAnalysis *analysis)
{
    return analysis->move_values;
}

gboolean move_analysis_is_busy(const MoveAnalysis *analysis)
{
    return job_runner_monitor(analysis->runner) != NULL;
}

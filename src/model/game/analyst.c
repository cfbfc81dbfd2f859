#include "model/game/analyst.h"

#include "model/jobs/job-runner.h"

#define ANALYSIS_SECONDS 5

struct Analyst {
    JobRunner *runner;
    Position *position;
    guint look_ahead;
    MoveValue proof; /* Only if it is `best`. */
    MoveValues *found;
    MoveValues *move_values; /* That, with the proof. */
    void (*changed)(void *data);
    void *data;
};

static void *analyse(const Position *position, const Query *query, Search *search)
{
    return move_values_find(position, query->options.depth, search);
}

static void join_proof(Analyst *analyst)
{
    g_clear_pointer(&analyst->move_values, move_values_unref);
    if (analyst->found != NULL)
        analyst->move_values = analyst->proof.best
                                   ? move_values_with_proof(analyst->found, &analyst->proof)
                                   : move_values_ref(analyst->found);
}

static void analysed(const void *move_values, void *data)
{
    Analyst *analyst = data;
    analyst->found = move_values_ref(move_values);
    join_proof(analyst);
    analyst->changed(analyst->data);
}

Analyst *analyst_new(void (*changed)(void *data), void *data)
{
    static const JobKind analysing = {analyse, (GDestroyNotify)move_values_unref};
    Analyst *analyst = g_new(Analyst, 1);
    *analyst =
        (Analyst){job_runner_new(&analysing, analysed, analyst), .changed = changed, .data = data};
    return analyst;
}

void analyst_free(Analyst *analyst)
{
    analyst_follow(analyst, NULL, 0, NULL);
    job_runner_free(analyst->runner);
    g_free(analyst);
}

static MoveValue find_proof(const Position *position, const Answer *answer)
{
    gboolean proved = position != NULL && answer != NULL && answer->result.evaluation.proved;
    for (guint step = 0; proved && step < answer_length(answer); step++)
        if (position_equal(answer_position(answer, step), position))
            return (MoveValue){answer_move(answer, step), answer_evaluation(answer, step), TRUE};
    return (MoveValue){0};
}

static void start_afresh(Analyst *analyst, const Position *position, guint look_ahead)
{
    job_runner_abandon(analyst->runner);
    g_clear_pointer(&analyst->found, move_values_unref);
    position_set(&analyst->position, position);
    analyst->look_ahead = look_ahead;
    if (position != NULL)
        job_runner_start(
            analyst->runner, position,
            &(Query){.options = {.depth = look_ahead, .limits.seconds = ANALYSIS_SECONDS}});
}

void analyst_follow(Analyst *analyst, const Position *position, guint look_ahead,
                    const Answer *answer)
{
    MoveValue proof = find_proof(position, answer);
    gboolean same = position != NULL && analyst->position != NULL &&
                    look_ahead == analyst->look_ahead &&
                    position_equal(position, analyst->position);

    if (same && proof.best == analyst->proof.best && proof.move == analyst->proof.move)
        return;
    if (!same)
        start_afresh(analyst, position, look_ahead);
    analyst->proof = proof;
    join_proof(analyst);
}

void analyst_stop(Analyst *analyst)
{
    job_runner_stop(analyst->runner);
}

const MoveValues *analyst_move_values(const Analyst *analyst)
{
    return analyst->move_values;
}

gboolean analyst_is_busy(const Analyst *analyst)
{
    return job_runner_monitor(analyst->runner) != NULL;
}

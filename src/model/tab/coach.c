#include "model/tab/coach.h"

#include "model/jobs/job-runner.h"

/* With the fallback and a frame to draw it, a hint shows within half a second. */
#define HINT_SECONDS 0.35

struct Coach {
    Position *position;
    gboolean asked;
    Answer *plan;
    Answer *best;
    JobRunner *planner;
    JobRunner *judge;
    void (*changed)(void *data);
    void *data;
};

void coach_adopt(Coach *coach, const Answer *solution)
{
    g_clear_pointer(&coach->plan, answer_unref);
    coach->plan = answer_ref(solution);
}

static void planned(const void *answer, void *data)
{
    Coach *coach = data;
    coach_adopt(coach, answer);
    coach->changed(coach->data);
}

static void judged(const void *answer, void *data)
{
    Coach *coach = data;
    coach->best = answer_ref(answer);
    coach->changed(coach->data);
}

Coach *coach_new(void (*changed)(void *data), void *data)
{
    Coach *coach = g_new0(Coach, 1);
    coach->planner = job_runner_new(&job_answering, planned, coach);
    coach->judge = job_runner_new(&job_answering, judged, coach);
    coach->changed = changed;
    coach->data = data;
    return coach;
}

void coach_free(Coach *coach)
{
    job_runner_free(coach->planner);
    job_runner_free(coach->judge);
    g_clear_pointer(&coach->position, position_unref);
    g_clear_pointer(&coach->plan, answer_unref);
    g_clear_pointer(&coach->best, answer_unref);
    g_free(coach);
}

void coach_withdraw_hint(Coach *coach)
{
    coach->asked = FALSE;
    job_runner_abandon(coach->planner);
}

void coach_follow(Coach *coach, const Moment *moment)
{
    position_set(&coach->position, moment->position);
    coach_withdraw_hint(coach);
    job_runner_abandon(coach->judge);
    g_clear_pointer(&coach->best, answer_unref);

    if (moment_is_finish(moment) && position_game(moment->position) == NULL) {
        Query query = {.strategy = position_puzzle(moment->origin)->solvers.automatic};
        job_runner_start(coach->judge, moment->origin, &query);
    }
}

gboolean coach_hint(const Coach *coach, Hint *hint)
{
    const Answer *plan = coach->plan;
    if (!coach->asked || plan == NULL)
        return FALSE;
    /* From the end: a plan that passes here twice must not send the player round in a circle. */
    for (guint step = answer_length(plan); step-- > 0;) {
        if (position_equal(answer_position(plan, step), coach->position)) {
            *hint = (Hint){answer_move(plan, step), answer_length(plan) - step, plan};
            return TRUE;
        }
    }
    return FALSE;
}

void coach_ask(Coach *coach)
{
    Query query = {position_puzzle(coach->position)->solvers.automatic,
                   {.limits.seconds = HINT_SECONDS}};
    Hint hint;
    coach->asked = TRUE;
    if (!coach_hint(coach, &hint) && !coach_is_thinking(coach))
        job_runner_start(coach->planner, coach->position, &query);
}

gboolean coach_is_thinking(const Coach *coach)
{
    return job_runner_monitor(coach->planner) != NULL;
}

const Answer *coach_failure(const Coach *coach)
{
    gboolean answered = coach->asked && !coach_is_thinking(coach);
    return answered && !answer_is_solved(coach->plan) && answer_length(coach->plan) == 0
               ? coach->plan
               : NULL;
}

const Answer *coach_best(const Coach *coach)
{
    return coach->best;
}

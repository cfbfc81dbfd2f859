#include "model/tab/hint-finder.h"

#include "model/jobs/job-runner.h"

/* With the fallback and a frame to draw it, a hint shows within half a second. */
#define HINT_SECONDS 0.35

struct HintFinder {
    Position *position;
    gboolean asked;
    Answer *plan;
    JobRunner *planner;
    void (*changed)(void *data);
    void *data;
};

void hint_finder_adopt(HintFinder *finder, const Answer *solution)
{
    g_clear_pointer(&finder->plan, answer_unref);
    finder->plan = answer_ref(solution);
}

static void planned(const void *answer, void *data)
{
    HintFinder *finder = data;
    hint_finder_adopt(finder, answer);
    finder->changed(finder->data);
}

HintFinder *hint_finder_new(void (*changed)(void *data), void *data)
{
    HintFinder *finder = g_new0(HintFinder, 1);
    finder->planner = job_runner_new(&job_answering, planned, finder);
    finder->changed = changed;
    finder->data = data;
    return finder;
}

void hint_finder_free(HintFinder *finder)
{
    job_runner_free(finder->planner);
    g_clear_pointer(&finder->position, position_unref);
    g_clear_pointer(&finder->plan, answer_unref);
    g_free(finder);
}

void hint_finder_withdraw_hint(HintFinder *finder)
{
    finder->asked = FALSE;
    job_runner_abandon(finder->planner);
}

void hint_finder_follow(HintFinder *finder, const PlayState *state)
{
    position_set(&finder->position, state->position);
    hint_finder_withdraw_hint(finder);
}

/* The later moves of an estimated line were searched ever less deeply, so they make poor hints. */
static guint count_reliable_moves(const Answer *plan)
{
    const Game *game = answer_problem(plan)->game;
    const Evaluation *evaluation = &plan->result.evaluation;
    gboolean is_estimate =
        game != NULL && !evaluation->proved && !value_is_win(game, evaluation->value);
    return is_estimate ? MIN(1, answer_length(plan)) : answer_length(plan);
}

static gboolean find_in_plan(const HintFinder *finder, Hint *hint)
{
    const Answer *plan = finder->plan;
    if (plan == NULL)
        return FALSE;
    /* Search from the end, so that a plan that passes here twice does not cause a loop. */
    for (guint step = count_reliable_moves(plan); step-- > 0;) {
        if (position_equal(answer_position(plan, step), finder->position)) {
            *hint = (Hint){answer_move(plan, step), answer_length(plan) - step, plan};
            return TRUE;
        }
    }
    return FALSE;
}

gboolean hint_finder_hint(const HintFinder *finder, Hint *hint)
{
    return finder->asked && find_in_plan(finder, hint);
}

void hint_finder_offer(HintFinder *finder, const Answer *solution)
{
    Hint hint;
    if (!finder->asked && !find_in_plan(finder, &hint))
        hint_finder_adopt(finder, solution);
}

void hint_finder_ask(HintFinder *finder)
{
    Query query = {position_puzzle(finder->position)->solvers.automatic,
                   {.limits.seconds = HINT_SECONDS}};
    Hint hint;
    finder->asked = TRUE;
    if (!hint_finder_hint(finder, &hint) && !hint_finder_is_thinking(finder))
        job_runner_start(finder->planner, finder->position, &query);
}

gboolean hint_finder_is_thinking(const HintFinder *finder)
{
    return job_runner_monitor(finder->planner) != NULL;
}

const Answer *hint_finder_failure(const HintFinder *finder)
{
    gboolean answered = finder->asked && !hint_finder_is_thinking(finder);
    return answered && !answer_is_solved(finder->plan) && answer_length(finder->plan) == 0
               ? finder->plan
               : NULL;
}

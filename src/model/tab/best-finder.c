#include "model/tab/best-finder.h"

#include "model/jobs/job-runner.h"

#define PUZZLE_SECONDS 2.0
#define GAME_SECONDS 0.3
#define MOST_BYTES ((gsize)64 << 20)

struct BestFinder {
    Position *start;
    Answer *answer;
    Answer *offered; /* The shortest unproved solution that the user has watched, or NULL. */
    JobRunner *runner;
    void (*found)(void *data);
    void *data;
};

static gboolean is_shorter(const Answer *solved, const Answer *other)
{
    return other == NULL || !answer_is_solved(other) || answer_cost(solved) < answer_cost(other);
}

static void take_offer_if_shorter(BestFinder *finder)
{
    if (finder->offered == NULL || finder->answer == NULL ||
        !is_shorter(finder->offered, finder->answer))
        return;
    answer_unref(finder->answer);
    finder->answer = answer_ref(finder->offered);
}

static void answered(const void *answer, void *data)
{
    BestFinder *finder = data;
    finder->answer = answer_ref(answer);
    take_offer_if_shorter(finder);
    finder->found(finder->data);
}

BestFinder *best_finder_new(void (*found)(void *data), void *data)
{
    BestFinder *finder = g_new(BestFinder, 1);
    *finder = (BestFinder){
        .runner = job_runner_new(&job_answering, answered, finder), .found = found, .data = data};
    return finder;
}

void best_finder_free(BestFinder *finder)
{
    job_runner_free(finder->runner);
    g_clear_pointer(&finder->start, position_unref);
    g_clear_pointer(&finder->answer, answer_unref);
    g_clear_pointer(&finder->offered, answer_unref);
    g_free(finder);
}

static void forget(BestFinder *finder)
{
    job_runner_abandon(finder->runner);
    g_clear_pointer(&finder->answer, answer_unref);
    g_clear_pointer(&finder->offered, answer_unref);
}

static void start_search(BestFinder *finder)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(finder->start);
    SearchLimits limits = {
        .seconds = position_game(finder->start) != NULL ? GAME_SECONDS : PUZZLE_SECONDS,
        .bytes = MOST_BYTES,
        .threads = 1,
    };
    Query query = {position_puzzle(finder->start)->solvers.automatic,
                   {.limits = limits, .tables = TABLES_SMALL}};
    if (diagnosis->verdict != VERDICT_ILLEGAL)
        job_runner_start(finder->runner, finder->start, &query);
}

void best_finder_follow(BestFinder *finder, const Position *start, gboolean wanted)
{
    if (finder->start != NULL && !position_equal(start, finder->start))
        forget(finder);
    position_set(&finder->start, start);
    if (!wanted)
        job_runner_abandon(finder->runner);
    else if (finder->answer == NULL && !best_finder_is_searching(finder))
        start_search(finder);
}

void best_finder_offer(BestFinder *finder, const Answer *answer)
{
    if (!answer_is_solved(answer) || !position_equal(answer_position(answer, 0), finder->start))
        return;
    if (answer->result.optimal) {
        forget(finder);
        finder->answer = answer_ref(answer);
    } else if (position_game(finder->start) == NULL && is_shorter(answer, finder->offered)) {
        g_clear_pointer(&finder->offered, answer_unref);
        finder->offered = answer_ref(answer);
        take_offer_if_shorter(finder);
    }
}

const Answer *best_finder_answer(const BestFinder *finder)
{
    return finder->answer;
}

gboolean best_finder_is_searching(const BestFinder *finder)
{
    return job_runner_monitor(finder->runner) != NULL;
}

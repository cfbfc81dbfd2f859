#include "model/tab/live-search.h"

#include "model/jobs/job-runner.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/wording/report.h"
#include "study/recording/flooding.h"

#define UNFLOODED_SECONDS 1.0

struct LiveSearch {
    Position *start; /* These two are the newest. The start is NULL while it is stopped. */
    Query query;
    LiveResult *result;
    JobRunner *runner;
    void (*found)(void *data);
    void *data;
};

static void clear_result(void *data)
{
    LiveResult *result = data;
    position_unref(result->start);
    g_clear_pointer(&result->moves, g_array_unref);
    g_clear_pointer(&result->flood, flood_unref);
    g_free(result->headline);
    g_free(result->method);
    g_free(result->explanation);
}

static void result_unref(void *result)
{
    g_atomic_rc_box_release_full(result, clear_result);
}

/* Automatic floods with a textbook strategy. If that reached a limit, this returns the answer of
 * the puzzle's own solver, or NULL if that has none either. */
static Answer *answer_without_flood(const Position *start, const Query *query, Search *search)
{
    if (search->result.status != SEARCH_LIMIT ||
        query->strategy != position_puzzle(start)->solvers.automatic)
        return NULL;
    Query brief = *query;
    brief.options.limits.seconds = MIN(query->options.limits.seconds, UNFLOODED_SECONDS);
    search_free_scratch(search);
    g_autoptr(Answer) answer = answer_find(start, &brief, search->monitor);
    return answer_is_solved(answer) || answer->result.status == SEARCH_UNSOLVABLE
               ? g_steal_pointer(&answer)
               : NULL;
}

static void *search_briefly(const Position *start, const Query *query, Search *search)
{
    g_autoptr(FloodedAnswer) flooded = flooded_answer_search(start, query, search);
    g_autoptr(Answer) unflooded = answer_without_flood(start, query, search);
    const Answer *answer = unflooded != NULL ? unflooded : flooded->answer;
    LiveResult *result = g_atomic_rc_box_new(LiveResult);
    *result = (LiveResult){
        .start = position_ref(start),
        .query = *query,
        .status = answer->result.status,
        .is_too_slow = answer->result.status == SEARCH_LIMIT &&
                       answer->result.limit == LIMIT_TIME &&
                       query->options.limits.seconds == LIVE_SECONDS,
        .omits_flood = unflooded != NULL,
        .optimal = answer->result.optimal,
        .moves = answer_is_solved(answer) ? g_array_ref(answer->result.moves) : NULL,
        .cost = answer_cost(answer),
        .expanded = answer->result.stats.expanded,
        .flood = unflooded == NULL && flooded->flood != NULL ? flood_ref(flooded->flood) : NULL,
        .headline = report_headline(answer),
        .method = report_method(&answer->result),
        .explanation = report_explanation(answer),
    };
    return result;
}

static const JobKind job_searching_briefly = {search_briefly, result_unref};

/* Nobody waits for this search, so it wants one path, on one core, and soon. */
static Query limit_query(const Position *start, const Query *chosen)
{
    Query query = query_resolve(start, chosen);
    SearchLimits *limits = &query.options.limits;
    limits->seconds = limits->seconds > 0 ? MIN(limits->seconds, LIVE_SECONDS) : LIVE_SECONDS;
    limits->threads = 1;
    query.options.find = FIND_FIRST;
    if (!query.strategy->informed)
        query.options.heuristic = NULL;
    return query;
}

static gboolean are_same_query(const Query *a, const Query *b, const Position *start)
{
    return a->strategy == b->strategy &&
           comparison_options_equal(&a->options, &b->options, position_problem(start));
}

static void search_unless_current(LiveSearch *live)
{
    const LiveResult *result = live->result;
    if (result != NULL && are_same_query(&result->query, &live->query, live->start) &&
        position_equal(result->start, live->start))
        job_runner_abandon(live->runner);
    else if (!live_search_is_running(live))
        job_runner_start(live->runner, live->start, &live->query);
}

static void searched(const void *result, void *data)
{
    LiveSearch *live = data;
    g_clear_pointer(&live->result, result_unref);
    live->result = g_atomic_rc_box_acquire((void *)result);
    search_unless_current(live);
    live->found(live->data);
}

void live_search_follow(LiveSearch *live, const Position *start, const Query *chosen)
{
    Query query = limit_query(start, chosen);
    gboolean same_query = live->start != NULL && are_same_query(&query, &live->query, start);
    if (same_query && start == live->start)
        return;
    if (live->start != NULL && !position_puzzle(start)->path.shares_board(live->start, start))
        live_search_stop(live);
    /* Nobody drags a strategy, so there is no reason to wait for a slow one. */
    if (!same_query)
        job_runner_abandon(live->runner);
    position_set(&live->start, start);
    live->query = query;
    search_unless_current(live);
}

void live_search_stop(LiveSearch *live)
{
    job_runner_abandon(live->runner);
    g_clear_pointer(&live->start, position_unref);
    g_clear_pointer(&live->result, result_unref);
}

const LiveResult *live_search_result(const LiveSearch *live)
{
    return live->result;
}

gboolean live_search_is_running(const LiveSearch *live)
{
    return job_runner_monitor(live->runner) != NULL;
}

LiveSearch *live_search_new(void (*found)(void *data), void *data)
{
    LiveSearch *live = g_new(LiveSearch, 1);
    *live = (LiveSearch){.runner = job_runner_new(&job_searching_briefly, searched, live),
                         .found = found,
                         .data = data};
    return live;
}

void live_search_free(LiveSearch *live)
{
    live_search_stop(live);
    job_runner_free(live->runner);
    g_free(live);
}

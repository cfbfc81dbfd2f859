#include "model/run/solver.h"

#include "study/recording/recording.h"

/* This takes a few milliseconds, and is enough for A* on every 8-puzzle. */
#define QUICK_NODES 30000
/* A flood holds a far longer search than a trace. This is enough for most of the largest grids. */
#define FLOOD_SECONDS 2
/* The user can ask for longer, once there is something to watch. */
#define FIRST_ANSWER_SECONDS 0.6

/* Returns NULL if the textbook strategy did not finish. */
static Answer *try_textbook(const Position *start, const Query *query, Search *search)
{
    SearchOptions options = strategy_options(query->strategy, &query->options);
    Query textbook = {strategy_fitting(position_problem(start), &options), options};
    g_autoptr(Search) attempt = search_new_time_slice(search, &options, 1);
    double *seconds = &attempt->options.limits.seconds;

    if (!position_puzzle(start)->floods)
        search_lower_node_limit(attempt, QUICK_NODES);
    else if (*seconds == 0 || *seconds > FLOOD_SECONDS)
        *seconds = FLOOD_SECONDS;
    g_autoptr(Answer) answer = answer_search(start, &textbook, attempt);
    gboolean finished = answer_is_solved(answer) ||
                        (answer->result.status == SEARCH_UNSOLVABLE && answer->reason == NULL);
    return finished ? answer_from_result(start, query, &answer->result) : NULL;
}

gboolean solver_estimates(const Position *start, const Query *query)
{
    return position_game(start) != NULL && query_is_anytime(query, start);
}

Query solver_resolve(const Position *start, const Query *asked)
{
    Query query = query_resolve(start, asked);
    if (solver_estimates(start, &query))
        query.options.limits_depth = FALSE;
    return query;
}

/* The solver sets its own time, and alpha-beta's estimate would be far worse. */
static Answer *estimate_game(const Position *start, const Query *asked, Search *search)
{
    Query query = solver_resolve(start, asked);
    if (!query.options.limits_depth)
        search->options.limits_depth = FALSE;
    return answer_search(start, &query, search);
}

static void *solve(const Position *start, const Query *query, Search *search)
{
    if (solver_estimates(start, query))
        return estimate_game(start, query, search);

    gboolean may_choose = query->strategy == position_puzzle(start)->solvers.automatic &&
                          !query_has_steps(start, query, NULL);
    Answer *answer = may_choose ? try_textbook(start, query, search) : NULL;
    if (may_choose && query_is_anytime(query, start) && query->options.limits.seconds == 0)
        search->options.limits.seconds = FIRST_ANSWER_SECONDS;
    return answer != NULL ? answer : answer_search(start, query, search);
}

const JobKind job_solving = {solve, (GDestroyNotify)answer_unref};

#include "puzzle/answer/comparison.h"

#include "puzzle/wording/report.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>

const SearchLimits comparison_quick_budget = {
    .seconds = 2, .bytes = 64 * MEBIBYTE, .of_comparison = TRUE};
const SearchLimits comparison_patient_budget = {.seconds = 5};

SearchLimits comparison_limits(const SearchOptions *options, const SearchLimits *budget)
{
    if (options->limits.seconds > 0)
        return options->limits;
    return (SearchLimits){budget->seconds, options->limits.nodes, budget->bytes,
                          budget->of_comparison, options->limits.threads};
}

GArray *comparison_queries(const Position *start, const SearchOptions *options,
                           const SearchLimits *budget)
{
    g_autoptr(GPtrArray) strategies = position_strategies(start);
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));
    Query query = {.options = *options};

    query.options.limits = comparison_limits(options, budget);
    for (guint i = 0; i < strategies->len; i++) {
        query.strategy = strategies->pdata[i];
        if (query.strategy != position_puzzle(start)->solvers.automatic &&
            (query.strategy->suits == NULL ||
             query.strategy->suits(position_problem(start), start->state, options)))
            g_array_append_val(queries, query);
    }
    return queries;
}

gboolean comparison_options_equal(const SearchOptions *a, const SearchOptions *b,
                                  const Problem *problem)
{
    return heuristic_in_force(a, problem) == heuristic_in_force(b, problem) &&
           a->limits.seconds == b->limits.seconds && a->limits.nodes == b->limits.nodes &&
           a->find == b->find && a->mirrors == b->mirrors && a->repeats == b->repeats &&
           a->goal_test == b->goal_test && a->tables == b->tables && a->order == b->order &&
           (a->order != ORDER_RANDOM || a->seed == b->seed) && a->limits_depth == b->limits_depth &&
           (!a->limits_depth || a->depth == b->depth);
}

char *comparison_describe_options(const SearchOptions *options)
{
    /* Breadth-first search supports every option that needs describing. */
    Query query = {&strategy_bfs, *options};
    query.options.limits.seconds = 0;
    return report_options(&query);
}

const char *comparison_outcome(const SearchResult *result)
{
    static const char *const limits[] = {
        [LIMIT_TIME] = N_("time limit"),
        [LIMIT_NODES] = N_("node limit"),
        [LIMIT_DEPTH] = N_("depth limit"),
        [LIMIT_MEMORY] = N_("memory limit"),
        [LIMIT_SYSTEM_MEMORY] = N_("memory limit"),
        [LIMIT_LENGTH] = N_("too long"),
    };
    switch (result->status) {
    case SEARCH_SOLVED:
        if (result->evaluation.known)
            return result->evaluation.proved ? _("proved") : _("estimated");
        return result->optimal ? _("solved, optimal") : _("solved");
    case SEARCH_UNSOLVABLE:
        return _("impossible");
    case SEARCH_LIMIT:
        return _(limits[result->limit]);
    default:
        return _("stopped");
    }
}

#include "puzzle/answer/comparison.h"

#include "puzzle/answer/switch-rows.h"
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
        /* Without its switches, full-width search would only repeat the row of alpha-beta. */
        if (query_is_switch_row(&query) && !game_has_switch_rows(position_game(start)))
            continue;
        if (query.strategy != position_puzzle(start)->solvers.automatic &&
            (query.strategy->suits == NULL ||
             query.strategy->suits(position_problem(start), start->state, options)))
            g_array_append_val(queries, query);
    }
    return queries;
}

gboolean comparison_has_heuristics(const Problem *problem)
{
    return problem_has_heuristic(problem) && problem->heuristics[1] != NULL;
}

void comparison_add_heuristics(GArray *queries, const Problem *problem)
{
    g_autoptr(GArray) given = g_array_copy(queries);
    g_array_set_size(queries, 0);
    for (guint i = 0; i < given->len; i++) {
        Query query = g_array_index(given, Query, i);
        if (!query.strategy->informed || !comparison_has_heuristics(problem)) {
            g_array_append_val(queries, query);
            continue;
        }
        for (const Heuristic *const *each = problem->heuristics; *each != NULL; each++) {
            query.options.heuristic = *each;
            g_array_append_val(queries, query);
        }
    }
}

const Heuristic *comparison_heuristic(const Query *query, const Problem *problem)
{
    return query->strategy->informed ? heuristic_in_force(&query->options, problem) : NULL;
}

/* Returns NULL if the heuristic cannot be varied. */
static const Strategy *strategy_for_heuristics(const Query *query, const Problem *problem)
{
    if (!comparison_has_heuristics(problem))
        return NULL;
    return query->strategy->informed ? query->strategy : &strategy_astar;
}

GArray *comparison_other_heuristics(const Position *start, const Query *query)
{
    const Problem *problem = position_problem(start);
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));
    Query other = {strategy_for_heuristics(query, problem), query->options};

    for (guint i = 0; other.strategy != NULL && problem->heuristics[i] != NULL; i++) {
        other.options.heuristic = problem->heuristics[i];
        if (other.options.heuristic != comparison_heuristic(query, problem))
            g_array_append_val(queries, other);
    }
    return queries;
}

GArray *comparison_other_strategies(const Position *start, const Query *query)
{
    const Strategy *varied = strategy_for_heuristics(query, position_problem(start));
    GArray *queries = comparison_queries(start, &query->options, &(SearchLimits){0});

    for (guint i = queries->len; i-- > 0;) {
        const Strategy *strategy = g_array_index(queries, Query, i).strategy;
        if (strategy == query->strategy || strategy == varied)
            g_array_remove_index(queries, i);
    }
    return queries;
}

static void append_difference(GString *text, const char *title, const char *value)
{
    g_string_append(text, text->len > 0 ? " · " : "");
    g_string_append_printf(text, _("%s: %s"), title, value);
}

/* A negative limit is none. */
static void append_limit(GString *text, const char *title, double own, double other)
{
    g_autofree char *number = own >= 0 ? report_cost(own) : NULL;
    if (own != other)
        append_difference(text, title, own >= 0 ? number : _("None"));
}

static double limit_or_none(double limit)
{
    return limit > 0 ? limit : -1;
}

static double depth_limit(const SearchOptions *options)
{
    return options->limits_depth ? (double)options->depth : -1;
}

char *comparison_describe_differences(const Query *query, const SearchOptions *other)
{
    SearchOptions own = strategy_options(query->strategy, &query->options);
    SearchOptions theirs = strategy_options(query->strategy, other);
    GString *text = g_string_new(NULL);

    for (QueryOptionId id = 0; id < QUERY_CHOICES; id++) {
        const PuzzleOption *option = &query_options[id].text;
        guint choice = query_choice(query, id);
        if (choice != query_choice(&(Query){query->strategy, *other}, id))
            append_difference(text, _(option->title), _(option->choices[choice].name));
    }
    append_limit(text, _(query_options[QUERY_H_WEIGHT].text.title), options_h_weight(&own),
                 options_h_weight(&theirs));
    if (own.order == ORDER_RANDOM && theirs.order == ORDER_RANDOM)
        append_limit(text, _(query_options[QUERY_SEED].text.title), own.seed, theirs.seed);
    append_limit(text, _("Depth limit"), depth_limit(&own), depth_limit(&theirs));
    append_limit(text, _("Time limit"), limit_or_none(own.limits.seconds),
                 limit_or_none(theirs.limits.seconds));
    append_limit(text, _("Node limit"), limit_or_none((double)own.limits.nodes),
                 limit_or_none((double)theirs.limits.nodes));
    return g_string_free(text, FALSE);
}

gboolean comparison_options_equal(const SearchOptions *a, const SearchOptions *b,
                                  const Problem *problem)
{
    return heuristic_in_force(a, problem) == heuristic_in_force(b, problem) &&
           a->limits.seconds == b->limits.seconds && a->limits.nodes == b->limits.nodes &&
           a->find == b->find && a->mirrors == b->mirrors && a->repeats == b->repeats &&
           a->goal_test == b->goal_test && a->tables == b->tables && a->order == b->order &&
           a->ties == b->ties && a->switched == b->switched &&
           (a->reopening == REOPEN_NO) == (b->reopening == REOPEN_NO) &&
           options_h_weight(a) == options_h_weight(b) &&
           (a->order != ORDER_RANDOM || a->seed == b->seed) && a->limits_depth == b->limits_depth &&
           (!a->limits_depth || a->depth == b->depth);
}

char *comparison_describe_options(const SearchOptions *options)
{
    /* Between them, breadth-first search and A* support every option that needs describing. */
    Strategy either = strategy_bfs;
    either.supported_options |= strategy_astar.supported_options;
    Query query = {&either, *options};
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

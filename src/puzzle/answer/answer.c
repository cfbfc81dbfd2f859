#include "puzzle/answer/answer.h"

#include "puzzle/answer/position-naming.h"
#include "search/plan.h"
#include "search/ref-count.h"
#include "search/solve.h"
#include "search/system/headroom.h"

#include <math.h>

/* This is longer than any game's line or any loop, so only a solution is ever interrupted. */
#define MOVES_PER_POLL 8192

/* Stop, or a lack of memory, can still end a search while its long solution is replayed. */
static gboolean is_interrupted(Search *search)
{
    if (!search_is_cancelled(search) && headroom_allows(0))
        return FALSE;
    search_resume(search);
    if (!search_is_cancelled(search))
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
    return TRUE;
}

static Cost add_up_cost(const Answer *answer)
{
    Cost total = 0;
    if (answer->result.plan->len > 0)
        return plan_worst_cost(answer->result.plan, answer_problem(answer),
                               answer_position(answer, 0)->state);
    for (guint step = 0; step < answer_length(answer); step++) {
        const Position *before = answer_position(answer, step);
        total += problem_cost(position_problem(before), before->state, answer_move(answer, step));
    }
    return total;
}

/* No solver is trusted: its moves must be legal, and a solution must end on a goal. A game's line
 * may end at its look-ahead. Returns FALSE if the search, which may be NULL, was interrupted. */
static gboolean replay(Answer *answer, const Position *start, Search *search)
{
    gboolean is_game = problem_has(position_problem(start), TRAIT_VALUES);
    gboolean has_path = is_game || answer_is_solved(answer) || answer_choices(answer) > 0 ||
                        answer->result.loop.length > 0;
    answer->path = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    g_ptr_array_add(answer->path, position_ref(start));

    for (guint step = 0; has_path && step < answer->result.moves->len; step++) {
        if (search != NULL && (step + 1) % MOVES_PER_POLL == 0 && is_interrupted(search))
            return FALSE;
        Position *after = position_after(answer_position(answer, step), answer_move(answer, step));
        g_assert(after != NULL);
        g_ptr_array_add(answer->path, after);
    }
    g_assert(is_game || !answer_is_solved(answer) ||
             position_is_goal(answer_position(answer, answer_length(answer))));
    answer->cost = add_up_cost(answer);
    g_assert(answer->result.plan->len == 0 || isfinite(answer_cost(answer)));
    return TRUE;
}

/* The new answer has no path until it is replayed. */
static Answer *answer_new(const Query *query, const SearchResult *result, Diagnosis *diagnosis)
{
    Answer *answer = g_atomic_rc_box_new0(Answer);
    answer->query = (Query){query->strategy, strategy_options(query->strategy, &query->options)};
    answer->result = search_result_copy(result);
    answer->reason = g_steal_pointer(&diagnosis->reason);
    answer->memory_limit = search_limits_bytes(&query->options.limits);
    return answer;
}

Answer *answer_from_result(const Position *start, const Query *query, const SearchResult *result)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    Answer *answer = answer_new(query, result, diagnosis);
    replay(answer, start, NULL);
    return answer;
}

Answer *answer_search(const Position *start, const Query *asked, Search *search)
{
    const Query resolved = query_resolve(start, asked), *query = &resolved;
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    if (diagnosis->verdict == VERDICT_UNSOLVABLE && !query->strategy->exhaustive) {
        search->result.strategy = query->strategy;
        search->result.options = strategy_options(query->strategy, &query->options);
        search_unsolvable(search);
    } else {
        search->naming = position_naming(start);
        solve_problem(query->strategy, position_problem(start), start->state, search);
    }
    Answer *answer = answer_new(query, &search->result, diagnosis);
    if (replay(answer, start, search))
        return answer;
    search_defer(search, (GDestroyNotify)answer_unref, answer);
    return answer_from_result(start, query, &search->result);
}

static Answer *copy_with(const Answer *answer, const Position *start, GArray *moves, guint choice)
{
    Answer *copy = g_atomic_rc_box_new0(Answer);
    SearchResult result = answer->result;
    result.moves = moves;
    *copy = (Answer){
        .query = answer->query,
        .result = search_result_copy(&result),
        .choice = choice,
        .reason = g_strdup(answer->reason),
        .memory_limit = answer->memory_limit,
    };
    replay(copy, start, NULL);
    return copy;
}

Answer *answer_choose(const Answer *answer, guint choice)
{
    return copy_with(answer, answer_position(answer, 0), answer->result.solutions->pdata[choice],
                     choice);
}

Answer *answer_rearrange(const Answer *answer, const Position *start)
{
    if (position_same_layout(start, answer_position(answer, 0)))
        return answer_ref(answer);
    return copy_with(answer, start, answer->result.moves, answer->choice);
}

Answer *answer_find(const Position *start, const Query *query, SearchMonitor *monitor)
{
    g_autoptr(Search) search = search_new(&query->options, monitor);
    return answer_search(start, query, search);
}

static void clear(Answer *answer)
{
    search_result_clear(&answer->result);
    g_ptr_array_unref(answer->path);
    g_free(answer->reason);
}

DEFINE_REF_COUNTING(Answer, answer, clear)

Evaluation answer_evaluation(const Answer *answer, guint step)
{
    Evaluation evaluation = answer->result.evaluation;
    if (value_is_win(answer_problem(answer)->game, evaluation.value))
        evaluation.value = value_of_win(value_winner(evaluation.value),
                                        value_moves_to_win(evaluation.value) - step);
    return evaluation;
}

Cost answer_cost(const Answer *answer)
{
    return answer->cost;
}

Position *answer_traced_position(const Answer *answer, Instant step)
{
    const Trace *trace = answer->result.trace;
    return position_with_state(answer_position(answer, 0),
                               trace_state(trace, trace_step(trace, step)->node));
}

#include "puzzles/answer.h"

#include "search/memory-budget.h"

/* No solver is trusted: its moves must be legal and end on a goal. */
static void replay(Answer *answer)
{
    for (guint step = 0; step < answer->result.moves->len; step++) {
        Position *after = position_after(answer_position(answer, step), answer_move(answer, step));
        g_assert(after != NULL);
        g_ptr_array_add(answer->path, after);
    }
    g_assert(position_is_goal(answer_position(answer, answer_length(answer))));
}

Answer *answer_search(const Position *start, const Query *query, Search *search)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    if (diagnosis->verdict == VERDICT_UNSOLVABLE && !query->strategy->exhaustive) {
        search->result.strategy = query->strategy;
        search_unsolvable(search);
    } else {
        strategy_run(query->strategy, position_problem(start), start->state, search);
    }

    Answer *answer = g_atomic_rc_box_new0(Answer);
    answer->query = *query;
    answer->result = search->result;
    g_array_ref(answer->result.moves);
    g_array_ref(answer->result.layers);
    answer->reason = g_steal_pointer(&diagnosis->reason);
    answer->memory_limit = memory_budget_limit();
    answer->path = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    g_ptr_array_add(answer->path, position_ref(start));
    if (answer_is_solved(answer))
        replay(answer);
    return answer;
}

Answer *answer_find(const Position *start, const Query *query, SearchMonitor *monitor)
{
    g_autoptr(Search) search = search_new(&query->options, monitor);
    return answer_search(start, query, search);
}

Answer *answer_ref(const Answer *answer)
{
    return g_atomic_rc_box_acquire((Answer *)answer);
}

static void clear(void *data)
{
    Answer *answer = data;
    g_array_unref(answer->result.moves);
    g_array_unref(answer->result.layers);
    g_ptr_array_unref(answer->path);
    g_free(answer->reason);
}

void answer_unref(Answer *answer)
{
    g_atomic_rc_box_release_full(answer, clear);
}

Cost answer_cost(const Answer *answer)
{
    Cost total = 0;
    for (guint step = 0; step < answer_length(answer); step++) {
        const Position *before = answer_position(answer, step);
        total += problem_cost(position_problem(before), before->state, answer_move(answer, step));
    }
    return total;
}

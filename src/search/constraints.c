#include "search/constraints.h"

guint constraints_list_fitting(const Problem *problem, const void *state, Move *moves)
{
    const Constraints *constraints = problem->constraints;
    guint count = constraints->candidates(problem->space.rules, state, moves), kept = 0;
    for (guint i = 0; i < count; i++)
        if (constraints->fits(problem->space.rules, state, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

static int compare_moves(const void *a, const void *b)
{
    return (*(const Move *)a > *(const Move *)b) - (*(const Move *)a < *(const Move *)b);
}

static void list_solution(Search *search, const Move *moves, guint count)
{
    GArray *sorted = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), moves, count);
    g_array_sort(sorted, compare_moves);
    search_list_solution(search, sorted);
}

void constraints_note_solution(Search *search, const Problem *problem, const void *start,
                               const void *solution, const Move *moves, guint count)
{
    if (search->options.find == FIND_FIRST) {
        list_solution(search, moves, count);
        search_solved(search, TRUE);
        return;
    }
    gboolean representative =
        problem->constraints->is_representative(problem->space.rules, start, solution);
    search->result.count++;
    search->result.distinct += representative;
    if ((representative || search->options.mirrors == MIRRORS_KEPT) &&
        search_wants_solution(search))
        list_solution(search, moves, count);
    if (search->ends_with_list && !search_wants_solution(search))
        search_hit_limit(search, LIMIT_LENGTH);
}

gboolean constraints_fill_list(const Strategy *lister, const Problem *problem, const void *start,
                               Search *search)
{
    search->ends_with_list = TRUE;
    lister->run(problem, start, search);
    search->ends_with_list = FALSE;
    if (search->result.status == SEARCH_SOLVED)
        search->result.strategy = lister;
    if (search->result.limit != LIMIT_LENGTH)
        return FALSE;

    /* Resuming clears the result's moves, which are those of the first solution. */
    const GArray *first = search->result.solutions->pdata[0];
    search_resume(search);
    g_array_append_vals(search->result.moves, first->data, first->len);
    return TRUE;
}

void constraints_conclude(Search *search)
{
    if (search->result.count > 0)
        search_solved(search, TRUE);
    search_unsolvable(search);
}

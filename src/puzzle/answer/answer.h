/* A question about a position, and its answer: the one road from a position to a solution. */
#pragma once

#include "puzzle/answer/query.h"

/* Immutable and counted atomically. */
typedef struct {
    Query query; /* With the options as the strategy took them. */
    SearchResult result;
    guint choice;    /* Which of the result's solutions the moves and the path are. */
    GPtrArray *path; /* Of Position: the start, then the position after each move. */
    char *reason;    /* Why it is unsolvable, if the puzzle proved it without a search. */
    gsize memory_limit;
} Answer;

/* Runs on the calling thread. `search` is new, and made from the query's options; the caller
 * frees it, which may take long, once the answer is on its way. */
Answer *answer_search(const Position *start, const Query *query, Search *search);

/* The same, where nobody waits for the freeing. `monitor` may be NULL. */
Answer *answer_find(const Position *start, const Query *query, SearchMonitor *monitor);

/* The answer of a search that ran earlier, from an equal start. */
Answer *answer_from_result(const Position *start, const Query *query, const SearchResult *result);

/* The same answer, showing another of its solutions. */
Answer *answer_choose(const Answer *answer, guint choice);

/* The same answer, showing the solution that another search found if both are proved shortest. */
Answer *answer_prefer(const Answer *answer, const SearchResult *other);

/* The same answer from an equal start that is laid out differently. */
Answer *answer_rearrange(const Answer *answer, const Position *start);

/* How many solutions there are to choose from; 0 unless all were wanted. Of constraints, those
 * found by a search that was cut short are as good as any. */
static inline guint answer_choices(const Answer *answer)
{
    gboolean sound = answer->result.status == SEARCH_SOLVED ||
                     kind_has(answer->query.strategy->kind, TRAIT_PLACES_PIECES);
    return answer->query.options.find == FIND_ALL && sound ? answer->result.solutions->len : 0;
}

/* Whether there may be more than are listed. */
static inline gboolean answer_list_is_cut(const Answer *answer)
{
    guint64 wanted = answer->query.options.mirrors == MIRRORS_DROPPED ? answer->result.distinct
                                                                      : answer->result.count;
    return answer_choices(answer) > 0 &&
           (answer_choices(answer) < wanted || answer->result.status != SEARCH_SOLVED);
}

Answer *answer_ref(const Answer *answer);
void answer_unref(Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_unref)

static inline gboolean answer_is_solved(const Answer *answer)
{
    return answer->result.status == SEARCH_SOLVED;
}

static inline guint answer_length(const Answer *answer)
{
    return answer->path->len - 1;
}

static inline const Problem *answer_problem(const Answer *answer)
{
    return position_problem(answer->path->pdata[0]);
}

/* The position after `step` moves. */
static inline const Position *answer_position(const Answer *answer, guint step)
{
    return answer->path->pdata[step];
}

static inline Move answer_move(const Answer *answer, guint step)
{
    return g_array_index(answer->result.moves, Move, step);
}

/* The move at `step`, in words. */
static inline char *answer_describe_move(const Answer *answer, guint step)
{
    const Position *before = answer_position(answer, step);
    return position_puzzle(before)->describe_move(before, answer_move(answer, step));
}

/* Of a game: the result's, as seen `step` moves along the best line. */
Evaluation answer_evaluation(const Answer *answer, guint step);

/* Of the path or, for a plan, of its worst case. */
Cost answer_cost(const Answer *answer);

/* Whether the cost is a figure of its own, beside the length. */
static inline gboolean answer_has_costs(const Answer *answer)
{
    return answer_problem(answer)->cost != NULL && problem_has(answer_problem(answer), TRAIT_PATH);
}

/* Its moves or, for a plan, the steps of its worst case that count. */
static inline guint answer_stated_length(const Answer *answer)
{
    return problem_has(answer_problem(answer), TRAIT_PLAN) ? (guint)answer_cost(answer)
                                                           : answer_length(answer);
}

/* The position that a step of the result's trace is about. */
Position *answer_traced_position(const Answer *answer, Instant step);

/* Runs a query on a position. The window and the command line get every solution from here. */
#pragma once

#include "puzzle/answer/query.h"

/* An answer is immutable and reference-counted. */
typedef struct {
    Query query; /* Its unsupported options are reset to their defaults. */
    SearchResult result;
    guint choice;    /* Which of the result's solutions the moves and the path are. */
    GPtrArray *path; /* Of Position: the start, then the position after each move. */
    char *reason;    /* Why it is unsolvable, if the puzzle proved it without a search. */
    gsize memory_limit;
    Cost cost; /* A path may be too long to add up for each frame. */
} Answer;

/* Runs on the calling thread. `search` is new, and made from the query's options. Freeing it may
 * take long, so the caller should deliver the answer first. */
Answer *answer_search(const Position *start, const Query *asked, Search *search);

/* Like answer_search(), but makes and frees the search itself. `monitor` may be NULL. */
Answer *answer_find(const Position *start, const Query *query, SearchMonitor *monitor);

/* Makes an answer from the result of an earlier search from an equal start. */
Answer *answer_from_result(const Position *start, const Query *query, const SearchResult *result);

/* Returns a copy that shows another of the answer's solutions. */
Answer *answer_choose(const Answer *answer, guint choice);

/* Returns a copy whose positions have the layout of `start`, which equals the answer's start. */
Answer *answer_rearrange(const Answer *answer, const Position *start);

/* How many solutions there are to choose from, or 0 unless all were wanted. An unfinished search
 * for paths has none, as they may not be the shortest, but any placing of pieces is valid. */
static inline guint answer_choices(const Answer *answer)
{
    gboolean sound = answer->result.status == SEARCH_SOLVED ||
                     kind_has(answer->query.strategy->kind, TRAIT_PLACES_PIECES);
    return answer->query.options.find == FIND_ALL && sound ? answer->result.solutions->len : 0;
}

/* Whether there may be more solutions than are listed. */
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

/* A game's evaluation, as seen `step` moves along the best line. */
Evaluation answer_evaluation(const Answer *answer, guint step);

/* The cost of the path or, for a plan, of its worst case. */
Cost answer_cost(const Answer *answer);

/* Whether to report the cost as well as the length. */
static inline gboolean answer_has_costs(const Answer *answer)
{
    return answer_problem(answer)->cost != NULL && problem_has(answer_problem(answer), TRAIT_PATH);
}

/* The length to report: the number of moves or, for a plan, the cost of its worst case. */
static inline guint answer_stated_length(const Answer *answer)
{
    return problem_has(answer_problem(answer), TRAIT_PLAN) ? (guint)answer_cost(answer)
                                                           : answer_length(answer);
}

/* The position that a step of the result's trace is about. */
Position *answer_traced_position(const Answer *answer, Instant step);

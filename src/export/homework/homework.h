/* Which searches a worksheet and its key ask for, and how much of each. */
#pragma once

#include "export/export.h"

/* A worksheet asks for at most this many steps of a search. */
#define MOST_ASKED_STEPS 100

/* The strategies that a sheet can ask for, in menu order. */
GPtrArray *homework_strategies(const Position *start);

/* Returns an array of Query with the options of `query`. It has that strategy if a sheet can ask
 * for it, and otherwise the usual strategies for a homework on the problem. */
GArray *homework_default_queries(const Position *start, const Query *query);

/* One search that is to be done by hand. */
typedef struct {
    Query query;
    guint steps; /* The student stops after these. It does not depend on how the search goes. */
} Task;

static inline OpenListKind task_open_list(const Task *task)
{
    return task->query.strategy->pseudocode->open_list;
}

/* Whether the search notices a goal before the goal's turn comes, so that it gets no step. */
static inline gboolean task_tests_early(const Task *task)
{
    return task->query.options.goal_test == TEST_ON_GENERATION ||
           task_open_list(task) == OPEN_LIST_LAYERS;
}

/* Returns an array of Task, or NULL if one of the source's searches cannot be done by hand. */
GArray *homework_tasks(const ExportSource *source, GError **error);

/* A few hundred of the positions nearest to the start, or all of a path problem that has fewer. */
GPtrArray *homework_nearby_positions(const Position *start);

/* The same, for the goal's side of a bidirectional search. */
GPtrArray *homework_positions_behind_goal(const Position *start);

/* The problem that the goal's side of a bidirectional search solves. */
static inline const Problem *homework_backward_problem(const Position *start)
{
    const Problem *problem = position_problem(start);
    return problem->space.reversible ? problem : problem->backward;
}

/* Whether it is a path problem with so few states that a student can search them all. */
gboolean homework_is_small(const Position *start);

/* Whether a queue of states takes several lines to write. */
gboolean homework_has_long_states(const Position *start);

/* Whether the picture is the game's whole tree, so that the student can write the values on it. */
static inline gboolean homework_is_on_tree(const Position *start)
{
    return position_game(start) != NULL && board_of(position_puzzle(start))->shows_search;
}

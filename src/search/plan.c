#include "search/plan.h"

#include <math.h>
#include <string.h>

static guint depth_of(const GArray *plan, guint step)
{
    return step < plan->len ? g_array_index(plan, PlanStep, step).depth : 0;
}

guint plan_first_child(const GArray *plan, guint parent)
{
    guint next = parent == PLAN_ROOT ? 0 : parent + 1;
    return depth_of(plan, next) > depth_of(plan, parent) ? next : NO_PLAN_STEP;
}

guint plan_next_sibling(const GArray *plan, guint step)
{
    guint next = step + 1;
    while (depth_of(plan, next) > depth_of(plan, step))
        next++;
    return depth_of(plan, next) == depth_of(plan, step) ? next : NO_PLAN_STEP;
}

void plan_follow(const GArray *plan, const Problem *problem, const void *start, GArray *moves)
{
    const StateSpace *space = &problem->space;
    const AndOr *and_or = problem->and_or;
    g_autofree void *state = g_memdup2(start, space->state_size);
    g_autofree void *next = g_malloc(space->state_size);

    for (guint step = PLAN_ROOT; (step = plan_first_child(plan, step)) != NO_PLAN_STEP;) {
        while (and_or->is_and(space->rules, state) &&
               plan_move(plan, step) != and_or->outcome(space->rules, state))
            step = plan_next_sibling(plan, step);
        g_array_append_val(moves, (Move){plan_move(plan, step)});
        space->apply(space->rules, state, plan_move(plan, step), next);
        memcpy(state, next, space->state_size);
    }
    if (!problem_is_goal(problem, state))
        g_array_append_val(moves, (Move){and_or->conclusion(space->rules, state)});
}

static guint count_moves(const Problem *problem, const void *state)
{
    g_autofree Move *moves = g_new(Move, problem->space.max_moves);
    return problem->space.moves(problem->space.rules, state, moves);
}

static Cost worst_below(const GArray *plan, guint parent, const Problem *problem, const void *state)
{
    const StateSpace *space = &problem->space;
    g_autofree void *next = g_malloc(space->state_size);
    guint wanted = problem->and_or->is_settled(space->rules, state) ? 0
                   : problem->and_or->is_and(space->rules, state)   ? count_moves(problem, state)
                                                                    : 1;
    guint children = 0;
    Cost worst = 0;

    for (guint step = plan_first_child(plan, parent); step != NO_PLAN_STEP;
         step = plan_next_sibling(plan, step), children++) {
        if (!space_allows(space, state, plan_move(plan, step)))
            return INFINITY;
        space->apply(space->rules, state, plan_move(plan, step), next);
        worst = fmax(worst, problem_cost(problem, state, plan_move(plan, step)) +
                                worst_below(plan, step, problem, next));
    }
    return children == wanted ? worst : INFINITY;
}

Cost plan_worst_cost(const GArray *plan, const Problem *problem, const void *start)
{
    return worst_below(plan, PLAN_ROOT, problem, start);
}

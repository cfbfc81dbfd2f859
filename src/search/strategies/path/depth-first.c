#include "search/strategies/path/depth-first.h"

#include "search/strategy.h"

#include <math.h>
#include <string.h>

DepthFirst *depth_first_new(Search *search, const Problem *problem)
{
    DepthFirst *walk = search_scratch(search, sizeof(DepthFirst), NULL);
    walk->depth_limit = walk->bound = INFINITY;
    walk->problem = *problem;
    if (!search->result.strategy->weighs_costs)
        walk->problem.cost = NULL; /* This makes g the depth. */
    walk->search = search;
    walk->h_weight = options_h_weight(&search->options);
    walk->repeats = search_repeats(search);
    walk->path = path_stack_new(search, &walk->problem, walk->repeats == REPEATS_PATH);
    walk->path->counted_in_table = walk->repeats == REPEATS_TABLE;
    walk->seen = state_set_new(search, problem->space.state_size);
    walk->seen_at = vector_new(search, sizeof(Cost));
    return walk;
}

/* Under a limit, a state that is reached more cheaply can be searched deeper, so it is
 * re-entered. */
static StepKind classify_by_table(const DepthFirst *walk, const void *state, Cost g)
{
    StateId id = state_set_find(walk->seen, state);
    gboolean limited = isfinite(walk->depth_limit) || isfinite(walk->bound);
    if (id == NO_STATE)
        return STEP_GENERATE;
    return limited && cost_less(g, *(Cost *)vector_at(walk->seen_at, id)) ? STEP_IMPROVE
                                                                          : STEP_DROP_SEEN;
}

static StepKind classify_child(const DepthFirst *walk, Cost g)
{
    const PathStack *path = walk->path;
    gsize depth = path_stack_depth(path);

    if (walk->repeats == REPEATS_PARENT && depth >= 2 &&
        memcmp(path_stack_state(path, depth - 2), path->child, walk->problem.space.state_size) == 0)
        return STEP_DROP_PARENT;
    if (walk->repeats == REPEATS_PATH && path_stack_contains(path, path->child))
        return STEP_DROP_LOOP;
    return walk->repeats == REPEATS_TABLE ? classify_by_table(walk, path->child, g) : STEP_GENERATE;
}

static gboolean is_kept(StepKind outcome)
{
    return outcome == STEP_GENERATE || outcome == STEP_IMPROVE;
}

/* A node's key in the trace is its depth. */
static NodeKey child_key(const DepthFirst *walk)
{
    return (NodeKey)path_stack_depth(walk->path);
}

static NodeKey top_key(const DepthFirst *walk)
{
    return child_key(walk) - 1;
}

/* Returns TRUE if the latest child is kept. */
static gboolean generate(DepthFirst *walk, Cost g)
{
    StepKind outcome = classify_child(walk, g);
    walk->search->result.stats.generated++;
    TRACE(walk->search, child, outcome, top_key(walk), child_key(walk), walk->path->child,
          path_stack_move(walk->path, top_key(walk)), g);
    return is_kept(outcome);
}

static void remember(DepthFirst *walk, const void *state, Cost g)
{
    StateId id = NO_STATE;
    if (state_set_add(walk->seen, state, &id) && vector_push(walk->seen_at) == NULL)
        return;
    if (id != NO_STATE)
        *(Cost *)vector_at(walk->seen_at, id) = g;
}

static void reach_goal(DepthFirst *walk)
{
    Search *search = walk->search;
    gsize length = path_stack_depth(walk->path);

    TRACE(search, step, STEP_GOAL, child_key(walk));
    if (length > MOST_MOVES && search_wants_solution(search)) {
        search_hit_limit(search, LIMIT_LENGTH);
        return;
    }
    if (!search->result.strategy->finds_all || search->options.find == FIND_FIRST) {
        path_stack_path(walk->path, length, search->result.moves);
        search_solved(search, walk->optimal);
        return;
    }
    search->result.count++;
    path_stack_list_solution(walk->path);
}

/* Checks whether the top state has children, without generating them. That tells a limit that hid
 * something from a space that was searched to its end. */
static void cut_off(DepthFirst *walk, Cost g)
{
    TRACE(walk->search, step, STEP_CUT_OFF, top_key(walk));
    while (!walk->cut_off && path_stack_next_child(walk->path, &g))
        walk->cut_off = is_kept(classify_child(walk, g));
    path_stack_pop(walk->path);
}

/* If a child is the goal, generates the children up to it and ends the search. */
static void test_children_for_goal(DepthFirst *walk)
{
    Cost g = 0;
    gboolean found = FALSE;
    while (!found && path_stack_next_child(walk->path, &g))
        found = problem_is_goal(&walk->problem, walk->path->child);
    path_stack_rewind(walk->path);

    while (found && search_is_running(walk->search) && path_stack_next_child(walk->path, &g)) {
        generate(walk, g);
        if (problem_is_goal(&walk->problem, walk->path->child))
            reach_goal(walk);
    }
}

static void visit(DepthFirst *walk, const void *state, Cost g)
{
    Search *search = walk->search;
    const Heuristic *heuristic = search->result.heuristic;
    Cost f = g + (heuristic != NULL
                      ? walk->h_weight * heuristic->estimate(walk->problem.space.rules, state)
                      : 0);

    if (walk->repeats == REPEATS_TABLE)
        remember(walk, state, g);
    if (cost_less(walk->bound, f)) {
        TRACE(search, step, STEP_OVER_BOUND, child_key(walk));
        walk->next_bound = MIN(walk->next_bound, f);
    } else if (problem_is_goal(&walk->problem, state)) {
        reach_goal(walk);
    } else if (search_expand(search) && path_stack_push(walk->path, state, g)) {
        TRACE(search, step, STEP_EXPAND, top_key(walk));
        if (g >= walk->depth_limit)
            cut_off(walk, g);
        else if (search->options.goal_test == TEST_ON_GENERATION)
            test_children_for_goal(walk);
    }
}

static void backtrack(DepthFirst *walk)
{
    TRACE(walk->search, step, STEP_BACKTRACK, top_key(walk));
    path_stack_pop(walk->path);
}

void depth_first_walk(DepthFirst *walk, const void *start)
{
    Search *search = walk->search;
    Cost limit = MIN(walk->depth_limit, walk->bound);

    state_set_release(walk->seen);
    vector_release(walk->seen_at);
    walk->cut_off = FALSE;
    walk->next_bound = INFINITY;

    TRACE(search, start, start, limit);
    visit(walk, start, 0);
    while (search_tick(search) && path_stack_depth(walk->path) > 0) {
        Cost g = 0;
        search->depth = (guint64)(isfinite(limit) ? MIN(limit, G_MAXUINT32)
                                                  : (Cost)path_stack_depth(walk->path));
        if (!path_stack_next_child(walk->path, &g))
            backtrack(walk);
        else if (generate(walk, g))
            visit(walk, walk->path->child, g);
    }
}

/* Backtracking, and generate-and-test. They walk the same tree, and differ only in when they look
 * for a conflict. */
#include "search/constraints.h"
#include "search/store/path-stack.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEPTH_OF_PROGRESS 4

typedef struct {
    Search *search;
    Problem unfiltered;
    PathStack *path;
    const void *start;
    GArray *moves;
} Walk;

static NodeKey top_key(const Walk *walk)
{
    return (NodeKey)path_stack_depth(walk->path) - 1;
}

/* Backtracking tests each piece as it is placed. Generate-and-test waits for a complete state. */
static gboolean child_passes(const Walk *walk)
{
    const Constraints *constraints = walk->unfiltered.constraints;
    const void *rules = walk->unfiltered.space.rules;
    if (walk->search->result.strategy == &strategy_backtrack)
        return constraints->fits(rules, path_stack_state(walk->path, top_key(walk)),
                                 path_stack_move(walk->path, top_key(walk)));
    return !constraints->is_complete(rules, walk->path->child) ||
           constraints->is_consistent(rules, walk->path->child);
}

static void visit(Walk *walk, const void *state)
{
    Search *search = walk->search;
    const Problem *problem = &walk->unfiltered;
    gsize depth = path_stack_depth(walk->path);

    if (problem->constraints->is_complete(problem->space.rules, state)) {
        TRACE(search, step, STEP_GOAL, (NodeKey)depth);
        path_stack_path(walk->path, depth, walk->moves);
        constraints_note_solution(search, problem, walk->start, state, (void *)walk->moves->data,
                                  walk->moves->len);
    } else if (search_expand(search) && path_stack_push(walk->path, state, 0)) {
        TRACE(search, step, STEP_EXPAND, top_key(walk));
    }
}

static void try_child(Walk *walk)
{
    Search *search = walk->search;
    gboolean passes = child_passes(walk);

    ++*(passes ? &search->result.stats.generated : &search->result.stats.rejected);
    TRACE(search, child, passes ? STEP_GENERATE : STEP_DROP_ILLEGAL, top_key(walk),
          top_key(walk) + 1, walk->path->child, path_stack_move(walk->path, top_key(walk)),
          top_key(walk) + 1);
    if (passes)
        visit(walk, walk->path->child);
}

static void take_back(Walk *walk)
{
    TRACE(walk->search, step, STEP_BACKTRACK, top_key(walk));
    if (top_key(walk) <= DEPTH_OF_PROGRESS)
        walk->search->done = path_stack_share_done(walk->path);
    path_stack_pop(walk->path);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    Walk walk = {search, *problem, .start = start, .moves = moves};
    Cost unused = 0;

    walk.unfiltered.space.moves = problem->constraints->candidates;
    walk.path = path_stack_new(search, &walk.unfiltered, FALSE);
    TRACE(search, start, start, INFINITY);
    if (problem->constraints->is_consistent(problem->space.rules, start))
        visit(&walk, start);
    while (search_tick(search) && path_stack_depth(walk.path) > 0) {
        search->depth = path_stack_depth(walk.path);
        if (path_stack_next_child(walk.path, &unused))
            try_child(&walk);
        else
            take_back(&walk);
    }
    constraints_conclude(search);
}

const Strategy strategy_backtrack = {
    .id = "backtrack",
    .name = N_("Backtracking"),
    .summary = N_("Rejects a piece as soon as it does not fit"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_MIRRORS,
    .pseudocode = &pseudocode_backtrack,
    .run = run,
};

const Strategy strategy_generate_and_test = {
    .id = "generate-and-test",
    .name = N_("Generate and test"),
    .summary = N_("Places every piece, and only then looks for a conflict"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_MIRRORS,
    .pseudocode = &pseudocode_generate_and_test,
    .run = run,
};

/* IDA* on pattern tables, which takes the nodes from its stack a batch at a time.
 *
 * A long iteration is split into the subtrees of one depth, which the threads share. The first
 * subtree that has a solution gives the answer, which is thus the same for any number of threads.
 */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solver/patterns/batch.h"
#include "puzzles/sliding/solver/solvers.h"
#include "search/store/vector.h"

#include <glib/gi18n.h>

/* The stack is in order of depth, and no depth has more than the children of one batch. */
enum { STACK_NODES = (LONGEST_PATH + 1) * MOST_CHILDREN };
/* An iteration has one subtree for this many nodes of the previous, smaller iteration. */
enum { NODES_PER_SUBTREE = 150, FEWEST_SUBTREES = 8, MOST_SUBTREES = 2000 };
enum { NODES_PER_REPORT = 4096 };

#define NO_SUBTREE G_MAXUINT64

/* Each thread has its own. */
typedef struct {
    guint highest;
    Node nodes[STACK_NODES];
} Stack;

typedef struct {
    Search *search;
    Expander expander;

    GArray *subtrees; /* Of Node. A subtree that has a solution is replaced by its goal. */
    Vector *stacks;
    atomic_uint_least64_t solved; /* The first subtree known to have a solution. */
} Solver;

static void note_solved(Solver *solver, guint64 subtree, const Node *goal)
{
    guint64 first = solver->solved;
    g_array_index(solver->subtrees, Node, subtree) = *goal;
    while (subtree < first && !atomic_compare_exchange_weak(&solver->solved, &first, subtree))
        continue;
}

static void search_subtree(ParallelFor *loop, guint thread, guint64 subtree, void *data)
{
    Solver *solver = data;
    WorkDone work = {0};
    Stack *own = vector_at(solver->stacks, thread);
    Node *stack = own->nodes;

    stack[0] = g_array_index(solver->subtrees, Node, subtree);

    for (guint height = 1; height > 0 && subtree < solver->solved;) {
        guint count = MIN(height, BATCH);
        Node *batch = &stack[height -= count];
        /* A goal is as deep as the bound, so it lies on top. */
        if (node_estimate(&batch[count - 1]) == 0) {
            note_solved(solver, subtree, &batch[count - 1]);
            break;
        }
        height += solver->expander.expand(&solver->expander, batch, count, batch, &work);
        own->highest = MAX(own->highest, height);
        if (work.expanded >= NODES_PER_REPORT) {
            height = parallel_report(loop, work) ? height : 0;
            work = (WorkDone){0};
        }
    }
    parallel_report(loop, work);
}

/* Replaces the subtrees by their children. */
static void split_subtrees(Solver *solver)
{
    g_autoptr(GArray) parents = solver->subtrees;
    WorkDone work = {0};

    solver->subtrees = g_array_new(FALSE, FALSE, sizeof(Node));
    for (guint i = 0; i < parents->len; i += BATCH) {
        Node children[MOST_CHILDREN];
        guint count = solver->expander.expand(&solver->expander, &g_array_index(parents, Node, i),
                                              MIN(BATCH, parents->len - i), children, &work);
        g_array_append_vals(solver->subtrees, children, count);
    }
    solver->search->result.stats.expanded += work.expanded;
    solver->search->result.stats.generated += work.generated;
}

static void run_iteration(Solver *solver, const Node *root, guint64 last_iteration)
{
    guint64 wanted = MIN(last_iteration / NODES_PER_SUBTREE, MOST_SUBTREES);
    g_array_set_size(solver->subtrees, 0);
    g_array_append_vals(solver->subtrees, root, 1);
    for (guint depth = 0; wanted >= FEWEST_SUBTREES && depth < solver->expander.bound &&
                          solver->subtrees->len < wanted;
         depth++)
        split_subtrees(solver);
    solver->search->depth = solver->expander.bound;
    solver->search->result.lower_bound =
        MAX(solver->search->result.lower_bound, solver->expander.bound);
    parallel_for(solver->search, solver->subtrees->len, 0, search_subtree, solver);

    guint held = solver->subtrees->len;
    for (guint thread = 0; thread < solver->stacks->length; thread++)
        held += ((const Stack *)vector_at(solver->stacks, thread))->highest;
    search_count_stored(solver->search, (gint64)held - (gint64)solver->search->stored);
}

/* The estimate has the parity of the true distance, so the bound rises in twos. */
static void run_iterations(Solver *solver, const Node *root)
{
    Search *search = solver->search;
    guint64 last_iteration = 0;

    for (solver->expander.bound = node_estimate(root);
         solver->expander.bound < LONGEST_PATH && search_is_running(search);
         solver->expander.bound += 2) {
        guint64 before = search->result.stats.expanded;
        run_iteration(solver, root, last_iteration);
        last_iteration = search->result.stats.expanded - before;
        if (solver->solved != NO_SUBTREE && search_is_running(search)) {
            node_write_path(&g_array_index(solver->subtrees, Node, solver->solved),
                            search->result.moves);
            search_solved(search, TRUE);
        }
    }
    search_unsolvable(search);
}

/* This stands in for the tables when all the shortest solutions are counted afterwards. */
static Cost estimate_without_tables(const void *rules, const void *state)
{
    return heuristic_linear_conflict.estimate(rules, state);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    static const Heuristic heuristics[] = {
        [TABLES_SMALL] = {"small-tables", N_("small tables"), .admissible = TRUE,
                          .estimate = estimate_without_tables},
        [TABLES_LARGE] = {"large-tables", N_("large tables"), .admissible = TRUE,
                          .estimate = estimate_without_tables},
    };
    const SlidingRules *rules = problem->space.rules;
    Orientations orientations = orientations_of(rules);
    Solver solver = {search, .subtrees = g_array_new(FALSE, FALSE, sizeof(Node)),
                     .stacks = vector_new(search, sizeof(Stack)), .solved = NO_SUBTREE};
    guint8 blank = ((const guint8 *)start)[CELLS];
    Node root = {.state = blank, .blank = blank};

    search->result.heuristic = &heuristics[search->options.tables];
    if (vector_reset(solver.stacks, parallel_thread_count(search)) &&
        pdb_cache_get(orientations.blank_goal, search, &solver.expander.partition)) {
        for (guint orientation = 0; orientation < ORIENTATIONS; orientation++)
            root.estimates[orientation] = pattern_estimate_of(
                &solver.expander.partition, orientations.cell_in[orientation], rules, start);
        expander_prepare(&solver.expander, rules, &orientations, search->options.simd);
        run_iterations(&solver, &root);
    }
    partition_clear(&solver.expander.partition);
    g_array_unref(solver.subtrees);
}

static gboolean applies(const Problem *problem)
{
    const SlidingRules *rules = problem->space.rules;
    return rules->goal.width == SIDE && rules->goal.height == SIDE;
}

gboolean sliding_patterns_are_ready(const Problem *problem, Tables size)
{
    return pdb_cache_holds(size, orientations_of(problem->space.rules).blank_goal);
}

const Strategy sliding_patterns = {
    .id = "patterns",
    .name = N_("IDA* on pattern tables"),
    .summary = N_("Looks up how many moves each group of tiles needs, and adds them"),
    .supported_options = SUPPORTS_TABLES,
    .applies = applies,
    .always_solves = TRUE,
    .is_exact = applies,
    .run = run,
};

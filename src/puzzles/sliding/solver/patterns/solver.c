/* IDA* on pattern tables, which takes the nodes from its stack a batch at a time.
 *
 * A long iteration is split into the subtrees of one depth, which the threads share. The first
 * subtree that has a solution gives the answer, which is thus the same for any number of threads.
 *
 * To count the shortest solutions, it runs the last iteration again and to its end. It then prunes
 * no duplicates, since each of them may be another solution. */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solver/patterns/batch.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"
#include "puzzles/sliding/solver/solvers.h"
#include "search/store/vector.h"

#include <glib/gi18n.h>
#include <pthread.h>
#include <string.h>

/* The stack is in order of depth, and no depth has more than the children of one batch. */
enum { STACK_NODES = (LONGEST_PATH + 1) * MOST_CHILDREN };
/* An iteration has one subtree for this many nodes of the previous, smaller iteration. */
enum { NODES_PER_SUBTREE = 150, FEWEST_SUBTREES = 8, MOST_SUBTREES = 2000 };
enum { NODES_PER_REPORT = 4096 };

#define NO_SUBTREE G_MAXUINT64

/* Each thread has its own. */
typedef struct {
    Node nodes[STACK_NODES];
    gsize highest;
} Stack;

typedef struct {
    Search *search;
    const SlidingRules *rules;
    Expander expander;

    GArray *subtrees; /* Of Node. A subtree that has a solution is replaced by its goal. */
    Vector *stacks;
    atomic_uint_least64_t solved; /* The first subtree known to have a solution. */

    /* While it counts, these are the earliest solutions in the order of moves, as PackedPath. */
    GArray *paths;
    guint paths_wanted;
    pthread_mutex_t paths_lock;
} Solver;

static int compare_paths(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(PackedPath));
}

static void keep_earliest_paths(Solver *solver)
{
    g_array_sort(solver->paths, compare_paths);
    g_array_set_size(solver->paths, MIN(solver->paths->len, solver->paths_wanted));
}

static void note_path(Solver *solver, const Node *goal)
{
    pthread_mutex_lock(&solver->paths_lock);
    g_array_append_vals(solver->paths, &goal->path, 1);
    if (solver->paths->len == 2 * solver->paths_wanted)
        keep_earliest_paths(solver);
    pthread_mutex_unlock(&solver->paths_lock);
}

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
        /* A goal is as deep as the bound, so it lies on top. */
        if (node_estimate(&stack[height - 1]) == 0) {
            if (solver->paths == NULL) {
                note_solved(solver, subtree, &stack[height - 1]);
                break;
            }
            note_path(solver, &stack[--height]);
            work.found++;
            continue;
        }
        guint count = MIN(height, BATCH);
        Node *batch = &stack[height -= count];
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
    parallel_for(solver->search, solver->subtrees->len, solver->paths != NULL ? 1 : 0,
                 search_subtree, solver);

    gsize held = solver->subtrees->len;
    for (guint thread = 0; thread < solver->stacks->length; thread++)
        held += ((const Stack *)vector_at(solver->stacks, thread))->highest;
    search_count_stored(solver->search, (gint64)held - (gint64)solver->search->stored);
}

static void count_shortest(Solver *solver, const Node *root, guint64 last_iteration)
{
    Search *search = solver->search;
    guint length = solver->expander.bound;
    g_autoptr(GArray) paths = solver->paths = g_array_new(FALSE, FALSE, sizeof(PackedPath));

    solver->paths_wanted = search->options.find == FIND_ALL ? MOST_MOVES / MAX(1, length) + 1 : 1;
    solver->solved = NO_SUBTREE;
    solver->expander.automaton = automaton_get(solver->rules, PRUNE_REVERSALS);
    run_iteration(solver, root, last_iteration);
    if (!search_is_running(search)) {
        search->result.count = 0;
        return;
    }
    keep_earliest_paths(solver);
    for (guint i = 0; i < paths->len && search_wants_solution(search); i++) {
        GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
        packed_path_write(g_array_index(paths, PackedPath, i), length, moves);
        search_list_solution(search, moves);
    }
}

/* The estimate has the parity of the true distance, so the bound rises in twos. */
static void run_iterations(Solver *solver, const Node *root)
{
    Search *search = solver->search;
    guint64 last_iteration = 0;

    solver->expander.automaton = automaton_get(solver->rules, PRUNE_DUPLICATES);
    for (solver->expander.bound = node_estimate(root);
         solver->expander.bound < LONGEST_PATH && search_is_running(search);
         solver->expander.bound += 2) {
        guint64 before = search->result.stats.expanded;
        run_iteration(solver, root, last_iteration);
        last_iteration = search->result.stats.expanded - before;
        if (solver->solved == NO_SUBTREE || !search_is_running(search))
            continue;
        if (search->options.find == FIND_FIRST)
            packed_path_write(g_array_index(solver->subtrees, Node, solver->solved).path,
                              solver->expander.bound, search->result.moves);
        else
            count_shortest(solver, root, search->result.stats.expanded);
        search_solved(search, TRUE);
    }
    search_hit_limit(search, LIMIT_DEPTH);
}

/* This stands in for the tables wherever a result's heuristic is asked for a value. */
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
    Solver solver = {search,
                     rules,
                     .subtrees = g_array_new(FALSE, FALSE, sizeof(Node)),
                     .stacks = vector_new(search, sizeof(Stack)),
                     .solved = NO_SUBTREE,
                     .paths_lock = PTHREAD_MUTEX_INITIALIZER};
    Partition *partitions = solver.expander.partitions;
    guint8 blank = ((const guint8 *)start)[rules->cells];
    Node root = {.state = blank, .blank = blank};

    search->result.heuristic =
        &heuristics[partitions_choose(rules, search->options.tables, partitions)];
    if (vector_reset(solver.stacks, parallel_thread_count(search)) &&
        pdb_cache_get(partitions, search)) {
        for (guint i = 0; i < PARTITIONS; i++)
            root.sums[i] =
                (guint16)pattern_estimate_init(&root.estimates[i], &partitions[i], rules, start);
        expander_prepare(&solver.expander, rules, search->options.simd);
        run_iterations(&solver, &root);
    }
    partitions_clear(partitions);
    g_array_unref(solver.subtrees);
    pthread_mutex_destroy(&solver.paths_lock);
}

static gboolean applies(const Problem *problem)
{
    return partitions_exist(problem->space.rules);
}

gboolean sliding_patterns_are_ready(const Problem *problem, Tables size)
{
    Partition partitions[PARTITIONS];
    partitions_choose(problem->space.rules, size, partitions);
    return pdb_cache_holds(partitions);
}

/* The tables of the larger boards are built only for someone who chooses this strategy. */
static gboolean suits(const Problem *problem, G_GNUC_UNUSED const void *start,
                      const SearchOptions *options)
{
    const SlidingRules *rules = problem->space.rules;
    return rules->cells <= MOST_CELLS_PROVED ||
           sliding_patterns_are_ready(problem, options->tables);
}

const Strategy sliding_patterns = {
    .id = "patterns",
    .name = N_("IDA* on pattern tables"),
    .summary = N_("Looks up how many moves each group of tiles needs, and adds them"),
    .supported_options = SUPPORTS_TABLES,
    .applies = applies,
    .always_solves = TRUE,
    .is_exact = applies,
    .suits = suits,
    .run = run,
};

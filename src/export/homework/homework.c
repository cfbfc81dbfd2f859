#include "export/homework/homework.h"

#include <glib/gi18n.h>

#define USUAL_STEPS 15
#define STEPS_OF_LONG_STATES 8
#define STEPS_IN_ROUNDS 40
#define LEAST_STEPS 8
#define STEPS_ON_A_PAGE 28
#define SPARE_STEPS 2   /* A search may expand a state again. */
#define SMALL_SPACE 32  /* A student can search all of a space that has this many states. */
#define LONG_STATE 12   /* In characters. */
#define MOST_NEARBY 500 /* This is more than any graph that fits a page has. */

static GPtrArray *positions_near(const Position *start, const StateSpace *space)
{
    GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree Move *moves = g_new(Move, space->max_moves);

    g_ptr_array_add(positions, position_ref(start));
    g_hash_table_add(seen, position_format_state(start));
    for (guint next = 0; next < positions->len && positions->len < MOST_NEARBY; next++) {
        const Position *parent = positions->pdata[next];
        guint count = space->moves(space->rules, parent->state, moves);
        for (guint i = 0; i < count; i++) {
            g_autoptr(Position) child = position_after_any(parent, moves[i]);
            if (g_hash_table_add(seen, position_format_state(child)))
                g_ptr_array_add(positions, g_steal_pointer(&child));
        }
    }
    return positions;
}

GPtrArray *homework_nearby_positions(const Position *start)
{
    return positions_near(start, &position_problem(start)->space);
}

GPtrArray *homework_positions_behind_goal(const Position *start)
{
    g_autoptr(Position) goal = position_with_state(start, position_problem(start)->goal);
    return positions_near(goal, &homework_backward_problem(start)->space);
}

GPtrArray *homework_strategies(const Position *start)
{
    g_autoptr(GPtrArray) strategies = position_strategies(start);
    GPtrArray *list = g_ptr_array_new();
    /* The table and the ordering of full-width search cannot be worked by hand. */
    for (guint i = 0; i < strategies->len; i++) {
        Strategy *strategy = strategies->pdata[i];
        if (strategy->pseudocode != NULL && !strategy_has_switches(strategy))
            g_ptr_array_add(list, strategy);
    }
    return list;
}

/* A graph has a heuristic even if it was given no h, and that is 0 everywhere. */
static gboolean has_estimates(const Position *start, const SearchOptions *options)
{
    const Problem *problem = position_problem(start);
    const Heuristic *heuristic = heuristic_in_force(options, problem);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    if (heuristic == NULL || diagnosis->verdict == VERDICT_ILLEGAL)
        return FALSE;

    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    for (guint i = 0; i < positions->len; i++)
        if (heuristic->estimate(problem->space.rules, ((Position *)positions->pdata[i])->state) > 0)
            return TRUE;
    return FALSE;
}

static gboolean is_usual(const Strategy *strategy, const Position *start,
                         const SearchOptions *options)
{
    if (strategy == &strategy_greedy || strategy == &strategy_astar)
        return has_estimates(start, options);
    /* With equal costs it would only repeat breadth-first search. */
    if (strategy == &strategy_ucs)
        return !problem_has_equal_costs(position_problem(start));
    return strategy == &strategy_bfs || strategy == &strategy_dfs ||
           strategy == &strategy_backtrack || strategy == &strategy_and_or ||
           strategy == &strategy_minimax || strategy == &strategy_alphabeta;
}

GArray *homework_default_queries(const Position *start, const Query *query)
{
    g_autoptr(GPtrArray) strategies = homework_strategies(start);
    gboolean is_chosen = g_ptr_array_find(strategies, query->strategy, NULL);
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));

    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        if (is_chosen ? strategy == query->strategy : is_usual(strategy, start, &query->options))
            g_array_append_val(queries, ((Query){strategy, query->options}));
    }
    return queries;
}

/* Counts the nodes in a graph's picture, or else the reachable states as far as MOST_NEARBY.
 * Returns 0 unless it is a path problem. */
static guint count_states(const Position *start)
{
    const Puzzle *puzzle = position_puzzle(start);
    if (!problem_has(position_problem(start), TRAIT_PATH))
        return 0;
    if (puzzle->layout.name_part == NULL) {
        g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
        return positions->len;
    }
    guint parts = 0;
    while (puzzle->layout.name_part(start, parts) != NULL)
        parts++;
    return parts;
}

gboolean homework_is_small(const Position *start)
{
    guint states = count_states(start);
    return states > 0 && states <= SMALL_SPACE;
}

gboolean homework_has_long_states(const Position *start)
{
    g_autofree char *state = position_format_state(start);
    return problem_has(position_problem(start), TRAIT_PATH) &&
           !puzzle_has_edges(position_puzzle(start)) && strlen(state) > LONG_STATE;
}

static guint usual_steps(const Position *start, const Strategy *strategy)
{
    if (strategy->pseudocode->has_rounds)
        return STEPS_IN_ROUNDS;
    if (homework_is_small(start)) {
        guint steps = count_states(start) + SPARE_STEPS;
        return CLAMP(steps, LEAST_STEPS, STEPS_ON_A_PAGE);
    }
    if (puzzle_has_edges(position_puzzle(start)))
        return STEPS_ON_A_PAGE;
    return homework_has_long_states(start) ? STEPS_OF_LONG_STATES : USUAL_STEPS;
}

static Task task_of(const Position *start, const Query *query)
{
    const Strategy *strategy = query->strategy;
    const Game *game = position_game(start);
    Task task = {*query, usual_steps(start, strategy)};
    SearchOptions *options = &task.query.options;

    options->find = options->find != FIND_FIRST ? FIND_ALL : FIND_FIRST;
    options->mirrors = MIRRORS_KEPT;
    options->traced = FALSE;
    /* Without a look-ahead, the first leaf of such a game lies dozens of moves deep. */
    if (game != NULL && game->usual_depth > 0 && !options->limits_depth) {
        options->limits_depth = TRUE;
        options->depth = 1;
    }
    *options = strategy_options(strategy, options);
    if (homework_is_on_tree(start) || problem_has(position_problem(start), TRAIT_PLAN)) {
        task.steps = G_MAXUINT;
        options->limits.nodes = 0;
    } else if (options->limits.nodes > 0 && options->limits.nodes <= MOST_ASKED_STEPS) {
        task.steps = (guint)options->limits.nodes;
        options->limits.nodes = 0;
    }
    return task;
}

static gboolean check_query(const Position *start, const Query *query, GError **error)
{
    g_autoptr(GPtrArray) strategies = homework_strategies(start);
    if (!g_ptr_array_find(strategies, query->strategy, NULL))
        return export_refuse(error, EXPORT_ERROR_UNFIT,
                             _("“%s” has no steps that a student could follow by hand"),
                             _(query->strategy->name));
    return strategy_options(query->strategy, &query->options).order != ORDER_RANDOM ||
           export_refuse(error, EXPORT_ERROR_UNFIT,
                         _("A student cannot follow a random move order. Choose another order."));
}

GArray *homework_tasks(const ExportSource *source, GError **error)
{
    g_autoptr(GArray) queries = source->queries != NULL
                                    ? g_array_ref(source->queries)
                                    : homework_default_queries(source->start, &source->query);
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));

    if (queries->len == 0) {
        export_refuse(error, EXPORT_ERROR_UNFIT, _("Choose at least one strategy"));
        return NULL;
    }
    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        if (!check_query(source->start, query, error))
            return NULL;
        Task task = task_of(source->start, query);
        g_array_append_val(tasks, task);
    }
    return g_steal_pointer(&tasks);
}

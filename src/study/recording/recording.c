#include "study/recording/recording.h"

#include "puzzle/answer/position-naming.h"
#include "puzzle/wording/rule.h"
#include "search/plan.h"
#include "search/ref-count.h"
#include "search/store/memory-budget.h"
#include "study/recording/flooding.h"
#include "study/recording/queue-order.h"

#include <string.h>

gboolean query_has_steps(const Position *start, const Query *asked, const Answer *answer)
{
    if (query_resolve(start, asked).strategy->pseudocode != NULL || asked->strategy->delegates)
        return TRUE;
    if (answer == NULL)
        return FALSE;
    /* A proof that needed no search cannot disagree with the search that is shown. */
    if (answer->reason != NULL && asked->strategy == position_puzzle(start)->solvers.automatic)
        return TRUE;
    return !answer->result.took_over &&
           answer->result.strategy == query_with_steps(start, asked).strategy;
}

Query recording_query(const Position *start, const Query *asked, const Answer *answer)
{
    Query query = query_with_steps(start, asked);
    gboolean repeats_answer = answer != NULL && query_has_steps(start, asked, answer);
    if (repeats_answer)
        query.options = strategy_options(query_resolve(start, asked).strategy, &asked->options);
    query.options.traced = TRUE;
    /* A time limit lets full-width search go past a game's usual depth, and so must the copy. */
    if (query.strategy->deepens && query.options.limits.seconds > 0 &&
        query.options.limits.nodes == 0)
        query.options.limits.nodes = MOST_COUNTED;
    query.options.limits.seconds = 0;

    /* A time limit or Stop cannot be repeated, but the node count at which it came can. */
    const SearchResult *result = repeats_answer ? &answer->result : NULL;
    if (result != NULL && (result->status == SEARCH_CANCELLED ||
                           (result->status == SEARCH_LIMIT && result->limit != LIMIT_DEPTH &&
                            result->limit != LIMIT_LENGTH)))
        query.options.limits.nodes = MAX(1, result->stats.expanded);
    return query;
}

static gboolean holds(const Trace *trace, TreeIndex node, const void *state)
{
    return memcmp(trace_state(trace, node), state,
                  g_array_get_element_size(trace->states->states)) == 0;
}

/* The node of a solution's next state: a child or, where two searches met, a backward node. */
static TreeIndex find_next(const Trace *trace, TreeIndex node, TreeIndex meeting, const void *state)
{
    const TreeNode *here = trace_node(trace, node);
    if (meeting != NO_TREE_NODE && trace_node(trace, meeting)->state == here->state)
        here = trace_node(trace, meeting);
    if (here->backward)
        return here->parent != NO_TREE_NODE && holds(trace, here->parent, state) ? here->parent
                                                                                 : NO_TREE_NODE;
    TreeIndex found = NO_TREE_NODE;
    for (TreeIndex child = here->first_child; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling)
        if (holds(trace, child, state) &&
            (found == NO_TREE_NODE ||
             trace_node(trace, child)->solved < trace_node(trace, found)->solved))
            found = child;
    return found;
}

static const Step *find_meeting(const Trace *trace)
{
    const Step *last = trace_step(trace, trace_length(trace));
    if (last->kind != STEP_GOAL || !trace_node(trace, last->node)->backward)
        return NULL;
    while (last->kind != STEP_MEET)
        last--;
    return last;
}

Cost recording_cost_after(const Recording *recording, TreeIndex parent, Move move)
{
    const void *state = trace_state(recording->trace, parent);
    return trace_node(recording->trace, parent)->g +
           (recording->query.strategy->weighs_costs
                ? problem_cost(position_problem(recording->start), state, move)
                : 1);
}

static TreeIndex graft(Recording *recording, TreeIndex parent, const void *state, Move move)
{
    Trace *trace = recording->result.trace;
    const Problem *problem = position_problem(recording->start);
    const Heuristic *heuristic = recording->result.heuristic;
    TreeIndex node =
        trace_add_node(trace, parent, state, move, recording_cost_after(recording, parent, move));

    trace_link_to_parent(trace, node);
    if (heuristic != NULL)
        trace_node(trace, node)->h = heuristic->estimate(problem->space.rules, state);
    return node;
}

/* How many moves the edge into a node stands for. */
static guint edge_length(const Recording *recording, TreeIndex node)
{
    const Jumps *jumps = recording_pseudocode(recording)->jumps;
    return jumps != NULL ? jumps->length(position_problem(recording->start), recording->trace, node)
                         : 1;
}

/* Sets `state` to where a move leads if it is made `count` times from a node. Returns g there. */
static Cost repeat_move(const Recording *recording, TreeIndex node, Move move, guint count,
                        void *state)
{
    const Problem *problem = position_problem(recording->start);
    g_autofree void *next = g_malloc(problem->space.state_size);
    Cost g = trace_node(recording->trace, node)->g;

    memcpy(state, trace_state(recording->trace, node), problem->space.state_size);
    for (; count > 0; count--) {
        g += problem_cost(problem, state, move);
        problem->space.apply(problem->space.rules, state, move, next);
        memcpy(state, next, problem->space.state_size);
    }
    return g;
}

/* Follows the recorded jump that the moves from `first` on begin with, or else adds one that takes
 * them as far as they stay the same. */
static TreeIndex follow_jump(Recording *recording, TreeIndex node, const GArray *moves, guint first)
{
    const Trace *trace = recording->trace;
    Move move = g_array_index(moves, Move, first);
    guint run = 1;
    while (first + run < moves->len && g_array_index(moves, Move, first + run) == move)
        run++;
    for (TreeIndex child = trace_node(trace, node)->first_child; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling)
        if (trace_node(trace, child)->move == move && edge_length(recording, child) <= run)
            return child;

    g_autofree void *state = g_malloc(position_problem(recording->start)->space.state_size);
    Cost g = repeat_move(recording, node, move, run, state);
    TreeIndex added = graft(recording, node, state, move);
    trace_node(trace, added)->g = g;
    return added;
}

/* Where the path leaves what was recorded, its nodes are added, as born at the last step. */
static void follow_solution(Recording *recording, const GArray *moves)
{
    Trace *trace = recording->result.trace;
    const StateSpace *space = &position_problem(recording->start)->space;
    g_autofree void *state = g_malloc(space->state_size);
    TreeIndex meeting = recording->meeting != NULL ? recording->meeting->twin : NO_TREE_NODE;
    TreeIndex node = trace_round(trace, trace->rounds->len - 1)->first;

    for (guint made = 0;; made++) {
        trace_node(trace, node)->solved = MIN(trace_node(trace, node)->solved, trace_length(trace));
        g_array_append_val(recording->path, node);
        if (made == moves->len)
            return;
        if (recording_pseudocode(recording)->jumps != NULL) {
            node = follow_jump(recording, node, moves, made);
            made += edge_length(recording, node) - 1;
            continue;
        }
        Move move = g_array_index(moves, Move, made);
        space->apply(space->rules, trace_state(trace, node), move, state);
        TreeIndex next = find_next(trace, node, meeting, state);
        /* A plan's last move only gives the answer that its leaf holds. */
        if (!recording_has(recording, TRAIT_PLAN) || made + 1 < moves->len)
            node = next != NO_TREE_NODE ? next : graft(recording, node, state, move);
    }
}

static Flood *flood_recorded_steps(const Recording *recording, const Search *search)
{
    g_autoptr(Search) again = search_new_time_slice(search, &recording->query.options, 1);
    if (recording->trace->cut_short)
        search_lower_node_limit(again, recording->result.stats.expanded + 1);
    return flood_record(recording->start, &recording->query, again);
}

Recording *recording_make(const Position *start, const Query *query, Search *search)
{
    /* The trace's cap keeps its stores smaller than this, and Solve may hold all of the budget. */
    search->overdraft = 2 * MEBIBYTE * TRACE_MEBIBYTES;
    search->ends_with_trace = TRUE;
    search->naming = position_naming(start);
    strategy_run(query->strategy, position_problem(start), start->state, search);

    Recording *recording = g_atomic_rc_box_new(Recording);
    *recording = (Recording){
        .start = position_ref(start),
        .query = *query,
        .result = search_result_copy(&search->result),
        .trace = search->result.trace,
        .trace_index = trace_index_new(start, search->result.trace,
                                       query->strategy->pseudocode->open_list, search),
        .recorded_nodes = search->result.trace->nodes->len,
        .meeting = find_meeting(search->result.trace),
        .path = g_array_new(FALSE, FALSE, sizeof(TreeIndex)),
    };
    queue_order_sort(start, query, search, recording->trace_index.intervals);
    if (recording->result.status == SEARCH_SOLVED)
        follow_solution(recording, recording->result.moves);
    if (position_puzzle(start)->floods)
        recording->flood = flood_recorded_steps(recording, search);
    return recording;
}

gboolean recording_serves(const Recording *recording, const Query *query)
{
    guint64 nodes = query->options.limits.nodes;
    return nodes == recording->query.options.limits.nodes ||
           (recording->trace->cut_short && nodes >= recording->result.stats.expanded);
}

void recording_add_solution(Recording *recording, const Answer *answer)
{
    const GArray *moves = answer->result.moves;
    if (!answer_is_solved(answer) || !recording->trace->cut_short ||
        position_game(recording->start) != NULL ||
        answer->result.strategy != recording->result.strategy ||
        !trace_can_grow(recording->trace, moves->len))
        return;
    g_array_set_size(recording->path, 0);
    follow_solution(recording, moves);
}

static void clear(void *data)
{
    Recording *recording = data;
    position_unref(recording->start);
    search_result_clear(&recording->result);
    g_array_unref(recording->path);
    g_clear_pointer(&recording->flood, flood_unref);
    trace_index_clear(&recording->trace_index);
}

DEFINE_REF_COUNTING(Recording, recording, clear)

Position *recording_position(const Recording *recording, TreeIndex node)
{
    return position_with_state(recording->start, trace_state(recording->trace, node));
}

char *recording_rule(const Recording *recording)
{
    return query_describe_rule(recording->start, &recording->query);
}

void recording_trail(const Recording *recording, TreeIndex index, GArray *trail)
{
    const Trace *trace = recording->trace;
    guint left = 0;
    for (TreeIndex node = index;
         !trace_node(trace, node)->backward && trace_node(trace, node)->parent != NO_TREE_NODE;
         node = trace_node(trace, node)->parent)
        left += edge_length(recording, node);

    g_array_set_size(trail, left);
    for (TreeIndex node = index; left > 0; node = trace_node(trace, node)->parent)
        for (guint count = edge_length(recording, node); count > 0; count--)
            g_array_index(trail, Move, --left) = trace_node(trace, node)->move;
}

/* A position in the middle of a jump goes with the node that the jump leaves. */
static TreeIndex find_among_jumps(const Recording *recording, guint moves, const Position *position)
{
    const TreeIndex *path = (const void *)recording->path->data;
    guint index = 0, last = recording->path->len - 1;
    while (index < last && edge_length(recording, path[index + 1]) <= moves)
        moves -= edge_length(recording, path[++index]);
    if (index == last && moves > 0)
        return NO_TREE_NODE;

    gsize size = position_problem(position)->space.state_size;
    g_autofree void *state = g_malloc(size);
    Move move = trace_node(recording->trace, path[MIN(index + 1, last)])->move;
    repeat_move(recording, path[index], move, moves, state);
    return memcmp(state, position->state, size) == 0 ? path[index] : NO_TREE_NODE;
}

TreeIndex recording_solution_node(const Recording *recording, guint moves, const Position *position)
{
    const Trace *trace = recording->trace;
    const Round *round = trace_round(trace, trace->rounds->len - 1);
    if (recording_pseudocode(recording)->jumps != NULL)
        return recording->path->len > 0 ? find_among_jumps(recording, moves, position)
                                        : NO_TREE_NODE;
    if (moves < recording->path->len &&
        (recording_has(recording, TRAIT_PLAN) ||
         holds(trace, g_array_index(recording->path, TreeIndex, moves), position->state)))
        return g_array_index(recording->path, TreeIndex, moves);

    guint32 state = state_table_find(trace->states, position->state);
    TreeIndex found = NO_TREE_NODE;
    for (TreeIndex index = round->first; state != NOT_IN_TABLE && index < round->end; index++) {
        const TreeNode *node = trace_node(trace, index);
        if (node->state == state && node->depth == moves &&
            (found == NO_TREE_NODE || node->solved < trace_node(trace, found)->solved))
            found = index;
    }
    return found;
}

gboolean recording_node_is_and(const Recording *recording, TreeIndex node)
{
    const Problem *problem = position_problem(recording->start);
    return problem->and_or != NULL &&
           problem->and_or->is_and(problem->space.rules, trace_state(recording->trace, node));
}

const char *recording_level_name(const Recording *recording, TreeIndex node)
{
    const Problem *problem = position_problem(recording->start);
    if (problem->game != NULL)
        return problem->game->to_move(problem->space.rules, trace_state(recording->trace, node)) ==
                       PLAYER_MAX
                   ? "MAX"
                   : "MIN";
    if (problem->and_or != NULL)
        return recording_node_is_and(recording, node) ? "AND" : "OR";
    return NULL;
}

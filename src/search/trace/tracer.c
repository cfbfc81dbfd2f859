#include "search/trace/tracer.h"

#include "search/store/memory-budget.h"
#include "search/system/headroom.h"
#include "search/trace/flood-writer.h"
#include "search/trace/minimax-snapshot.h"

struct Tracer {
    FloodWriter *flood; /* If it is set, the other members are unused. */
    Trace *trace;
    const Problem *problem;
    const Heuristic *heuristic;
    GArray *by_key;
    GArray *by_state; /* The last node kept with each state, forward and then backward. */
    GArray *by_entry; /* The node that stored each entry of a transposition table. */
    guint32 visits;
    gsize allowed;               /* The size up to which the system is known to have memory. */
    Step meeting;                /* The best meeting of a bidirectional search so far. */
    TreeIndex illegal_moves_due; /* An expanded node whose illegal moves are yet to be listed. */
    Move *moves;
    void *state;
};

Tracer *tracer_new(const Problem *problem, const Heuristic *heuristic)
{
    Tracer *tracer = g_new(Tracer, 1);
    *tracer = (Tracer){
        .trace = trace_new(problem->space.state_size),
        .problem = problem,
        .heuristic = heuristic,
        .by_key = g_array_new(FALSE, FALSE, sizeof(TreeIndex)),
        .by_state = g_array_new(FALSE, FALSE, sizeof(TreeIndex)),
        .by_entry = g_array_new(FALSE, FALSE, sizeof(TreeIndex)),
        .allowed = HEADROOM_STEP,
        .meeting = {STEP_MEET, NO_TREE_NODE, NO_TREE_NODE},
        .illegal_moves_due = NO_TREE_NODE,
        .moves = g_new(Move, problem->space.max_illegal_moves),
        .state = g_malloc(problem->space.state_size),
    };
    return tracer;
}

Tracer *tracer_new_for_flood(FloodWriter *writer)
{
    Tracer *tracer = g_new0(Tracer, 1);
    tracer->flood = writer;
    return tracer;
}

gboolean tracer_is_full(const Tracer *tracer)
{
    return tracer->flood != NULL ? flood_writer_is_full(tracer->flood) : tracer->trace->cut_short;
}

static TreeIndex *entry_of(GArray *map, gsize key)
{
    while (map->len <= key)
        g_array_append_val(map, (TreeIndex){NO_TREE_NODE});
    return &g_array_index(map, TreeIndex, key);
}

static gboolean has_memory(Tracer *tracer)
{
    gsize bytes = trace_bytes(tracer->trace);
    if (bytes >= tracer->allowed && trace_can_grow(tracer->trace, 0))
        tracer->allowed = MIN(bytes + HEADROOM_STEP, TRACE_MEBIBYTES * MEBIBYTE);
    return bytes < tracer->allowed;
}

/* Returns NULL once the trace is full. */
static Step *add_step(Tracer *tracer, StepKind kind, TreeIndex node)
{
    Trace *trace = tracer->trace;
    trace->cut_short = trace->cut_short || !has_memory(tracer);
    if (trace->cut_short)
        return NULL;
    g_array_append_val(trace->steps, ((Step){kind, node, NO_TREE_NODE}));
    return &g_array_index(trace->steps, Step, trace->steps->len - 1);
}

static void add_node(Tracer *tracer, StepKind outcome, TreeIndex parent, NodeKey key,
                     const void *state, Move move, Cost g)
{
    Trace *trace = tracer->trace;
    Step *step = add_step(tracer, outcome, trace->nodes->len);
    if (step == NULL)
        return;
    TreeNode *node = trace_node(trace, trace_add_node(trace, parent, state, move, g));
    node->backward |= outcome == STEP_START_BACKWARD;
    TreeIndex *last = entry_of(tracer->by_state, 2 * (gsize)node->state + node->backward);

    if (outcome == STEP_DROP_SEEN || outcome == STEP_IMPROVE)
        step->twin = *last;
    if (step_is_drop(outcome)) {
        node->pruned = node->born;
        return;
    }
    if (step->twin != NO_TREE_NODE) {
        TreeNode *replaced = trace_node(trace, step->twin);
        if (replaced->visited == NEVER && replaced->pruned == NEVER)
            replaced->pruned = node->born;
    }
    if (tracer->heuristic != NULL)
        node->h = tracer->heuristic->estimate(tracer->problem->space.rules, state);
    node->first_of_state =
        *last == NO_TREE_NODE || *last < trace_round(trace, trace->rounds->len - 1)->first;
    *last = step->node;
    if (key != NO_KEY)
        *entry_of(tracer->by_key, key) = step->node;
}

/* No strategy sees the moves that the rules forbid, so the tracer adds them. It waits for the step
 * after an expansion, because a node at the depth limit tries no moves at all. */
static void list_illegal_moves(Tracer *tracer)
{
    const StateSpace *space = &tracer->problem->space;
    TreeIndex parent = tracer->illegal_moves_due;
    tracer->illegal_moves_due = NO_TREE_NODE;
    if (parent == NO_TREE_NODE || space->illegal_moves == NULL)
        return;

    guint count =
        space->illegal_moves(space->rules, trace_state(tracer->trace, parent), tracer->moves);
    for (guint i = 0; i < count; i++) {
        space->apply(space->rules, trace_state(tracer->trace, parent), tracer->moves[i],
                     tracer->state);
        add_node(tracer, STEP_DROP_ILLEGAL, parent, NO_KEY, tracer->state, tracer->moves[i],
                 trace_node(tracer->trace, parent)->g + 1);
    }
}

/* Returns FALSE once the trace is full. */
static gboolean add_pending_nodes(Tracer *tracer)
{
    if (!tracer_is_full(tracer))
        list_illegal_moves(tracer);
    return !tracer_is_full(tracer);
}

void tracer_start(Tracer *tracer, const void *state, Cost limit)
{
    Trace *trace = tracer->trace;
    if (tracer->flood != NULL) {
        flood_writer_start(tracer->flood, state, SIDE_FORWARD);
        return;
    }
    if (!add_pending_nodes(tracer))
        return;
    Round round = {limit, trace_length(trace) + 1, trace->nodes->len, trace->nodes->len};
    g_array_append_val(trace->rounds, round);
    tracer->visits = 0;
    add_node(tracer, STEP_START, NO_TREE_NODE, 0, state, 0, 0);
    if (tracer_is_full(tracer))
        g_array_set_size(trace->rounds, trace->rounds->len - 1);
}

void tracer_start_backward(Tracer *tracer, const void *state)
{
    if (tracer->flood != NULL)
        flood_writer_start(tracer->flood, state, SIDE_BACKWARD);
    else
        add_node(tracer, STEP_START_BACKWARD, NO_TREE_NODE, 1, state, 0, 0);
}

void tracer_child(Tracer *tracer, StepKind outcome, NodeKey parent, NodeKey key, const void *state,
                  Move move, Cost g)
{
    if (tracer->flood != NULL)
        flood_writer_child(tracer->flood, outcome, parent, key, state, g);
    else if (add_pending_nodes(tracer))
        add_node(tracer, outcome, *entry_of(tracer->by_key, parent), key, state, move, g);
}

static void mark_solution(Trace *trace, TreeIndex index)
{
    for (; index != NO_TREE_NODE && trace_node(trace, index)->solved == NEVER;
         index = trace_node(trace, index)->parent)
        trace_node(trace, index)->solved = trace_length(trace);
}

void tracer_step(Tracer *tracer, StepKind kind, NodeKey key)
{
    Trace *trace = tracer->trace;
    if (tracer->flood != NULL) {
        flood_writer_step(tracer->flood, kind, key);
        return;
    }
    if (kind == STEP_CUT_OFF)
        tracer->illegal_moves_due = NO_TREE_NODE;
    if (!add_pending_nodes(tracer))
        return;
    TreeIndex index = *entry_of(tracer->by_key, key);
    if (add_step(tracer, kind, index) == NULL)
        return;

    TreeNode *node = trace_node(trace, index);
    gboolean met = tracer->meeting.node != NO_TREE_NODE;
    if (kind == STEP_EXPAND || (kind == STEP_GOAL && !met)) {
        node->visited = trace_length(trace);
        node->number = ++tracer->visits;
    }
    if (kind == STEP_EXPAND)
        tracer->illegal_moves_due = index;
    if (kind == STEP_CUT_OFF || kind == STEP_OVER_BOUND || kind == STEP_REFUTE)
        node->pruned = trace_length(trace);
    if (kind == STEP_PROVE || (kind == STEP_GOAL && problem_has(tracer->problem, TRAIT_PLAN))) {
        node->solved = trace_length(trace);
    } else if (kind == STEP_GOAL) {
        mark_solution(trace, met ? tracer->meeting.node : index);
        mark_solution(trace, tracer->meeting.twin);
    }
}

void tracer_meet(Tracer *tracer, NodeKey ahead, NodeKey behind)
{
    if (tracer->flood != NULL) {
        flood_writer_step(tracer->flood, STEP_MEET, ahead);
        return;
    }
    Step *step = add_pending_nodes(tracer)
                     ? add_step(tracer, STEP_MEET, *entry_of(tracer->by_key, ahead))
                     : NULL;
    if (step == NULL)
        return;
    step->twin = *entry_of(tracer->by_key, behind);
    tracer->meeting = *step;
}

void tracer_start_game(Tracer *tracer, const void *state, gboolean has_windows, Cost limit)
{
    tracer->trace->has_windows = has_windows;
    tracer_start(tracer, state, limit);
}

void tracer_ply(Tracer *tracer, StepKind kind, const Ply *ply)
{
    Trace *trace = tracer->trace;
    const Problem *problem = tracer->problem;
    if (tracer_is_full(tracer))
        return;
    if (step_is_visit(kind) && ply->depth > 0)
        tracer_child(tracer, kind, ply->depth - 1, ply->depth, ply->state, ply->move, ply->depth);
    else
        add_step(tracer, kind, *entry_of(tracer->by_key, ply->depth));
    if (tracer_is_full(tracer))
        return;

    Step *step = &g_array_index(trace->steps, Step, trace->steps->len - 1);
    if (step_is_visit(kind)) {
        trace_node(trace, step->node)->visited = trace_length(trace);
        trace_node(trace, step->node)->number = ++tracer->visits;
    }
    if (step_raises_value(kind))
        step->twin = *entry_of(tracer->by_key, ply->depth + 1);
    trace_add_snapshot(trace, ply, problem->game->to_move(problem->space.rules, ply->state));
}

static TreeIndex drop_child(Tracer *tracer, const Ply *ply, Move move)
{
    const StateSpace *space = &tracer->problem->space;
    space->apply(space->rules, ply->state, move, tracer->state);
    TreeIndex child = trace_add_node(tracer->trace, *entry_of(tracer->by_key, ply->depth),
                                     tracer->state, move, ply->depth + 1);
    trace_node(tracer->trace, child)->pruned = trace_length(tracer->trace);
    return child;
}

void tracer_cut(Tracer *tracer, const Ply *ply, const Move *moves, guint count)
{
    tracer_ply(tracer, STEP_CUT, ply);
    for (guint i = 0; i < count && !tracer_is_full(tracer); i++)
        drop_child(tracer, ply, moves[i]);
}

/* Returns NULL once the trace is full. */
static Step *add_detailed_step(Tracer *tracer, StepKind kind, const Ply *ply, StepDetail detail)
{
    Trace *trace = tracer->trace;
    if (tracer_is_full(tracer))
        return NULL;
    detail.at = trace_length(trace) + 1;
    g_array_append_val(trace->details, detail);
    tracer_ply(tracer, kind, ply);
    return tracer_is_full(tracer) ? NULL : &g_array_index(trace->steps, Step, detail.at - 1);
}

void tracer_order(Tracer *tracer, const Ply *ply, Move first, FirstReason reason)
{
    add_detailed_step(tracer, STEP_ORDER, ply, (StepDetail){.first = {first, reason}});
}

void tracer_futile(Tracer *tracer, const Ply *ply, Move move, const Futility *futility)
{
    Step *step = add_detailed_step(tracer, STEP_FUTILE, ply, (StepDetail){.futility = *futility});
    if (step != NULL)
        step->twin = drop_child(tracer, ply, move);
}

void tracer_store(Tracer *tracer, const Ply *ply, guint32 entry)
{
    if (!tracer_is_full(tracer))
        *entry_of(tracer->by_entry, entry) = *entry_of(tracer->by_key, ply->depth);
}

void tracer_recall(Tracer *tracer, const Ply *ply, BoundKind bound, guint32 entry)
{
    Step *step = add_detailed_step(tracer, STEP_RECALL, ply, (StepDetail){.recalled = bound});
    if (step != NULL)
        step->twin = *entry_of(tracer->by_entry, entry);
}

void tracer_best_line(Tracer *tracer, const GArray *moves)
{
    Trace *trace = tracer->trace;
    if (tracer_is_full(tracer))
        return;
    TreeIndex last = trace_round(trace, trace->rounds->len - 1)->first;
    const MinimaxSnapshot *root = node_snapshot(trace, last, trace_length(trace));
    tracer_ply(tracer, STEP_BEST_LINE,
               &(Ply){.state = trace_state(trace, last),
                      .alpha = root->alpha,
                      .beta = root->beta,
                      .value = root->value});

    for (guint made = 0, index = last + 1; made < moves->len && !tracer_is_full(tracer); index++) {
        const TreeNode *node = trace_node(trace, index);
        if (node->parent == last && node->move == g_array_index(moves, Move, made)) {
            last = index;
            made++;
        }
    }
    if (!tracer_is_full(tracer))
        mark_solution(trace, last);
}

Trace *tracer_end(Tracer *tracer)
{
    Trace *trace = tracer->trace;
    if (tracer->flood != NULL) {
        g_free(tracer);
        return NULL;
    }
    add_pending_nodes(tracer);
    /* Linking from the last node puts each at the head of its parent's list, which is fastest. */
    for (TreeIndex index = trace->nodes->len; index-- > 0;)
        trace_link_to_parent(trace, index);

    g_array_unref(tracer->by_key);
    g_array_unref(tracer->by_state);
    g_array_unref(tracer->by_entry);
    g_free(tracer->moves);
    g_free(tracer->state);
    g_free(tracer);
    return trace;
}

#include "study/agenda.h"

void listing_clear(Listing *listing)
{
    g_clear_pointer(&listing->nodes, g_array_unref);
}

static Listing listing_new(void)
{
    return (Listing){g_array_new(FALSE, FALSE, sizeof(TreeIndex)), 0};
}

static Cost rank_of(Agenda agenda, const TreeNode *node)
{
    return agenda == AGENDA_BY_H ? node->h : agenda == AGENDA_BY_F ? node->g + node->h : node->g;
}

/* A state that is reached again more cheaply keeps its age. */
static TreeIndex first_reached(const Trace *trace, TreeIndex index)
{
    for (const Step *step;
         (step = trace_step(trace, trace_node(trace, index)->born))->kind == STEP_IMPROVE;)
        index = step->twin;
    return index;
}

gboolean agenda_prefers(const Recording *recording, TreeIndex a, TreeIndex b, Precedence *why)
{
    const Trace *trace = recording->trace;
    const TreeNode *first = trace_node(trace, a), *second = trace_node(trace, b);
    Agenda agenda = recording_pseudocode(recording)->agenda;
    Precedence by = rank_of(agenda, first) != rank_of(agenda, second) ? AHEAD_BY_RANK
                    : agenda == AGENDA_BY_F && first->g != second->g  ? AHEAD_BY_GREATER_G
                    : first->backward != second->backward             ? AHEAD_BY_SIDE
                                                                      : AHEAD_BY_AGE;
    if (why != NULL)
        *why = by;
    switch (by) {
    case AHEAD_BY_RANK:
        return rank_of(agenda, first) < rank_of(agenda, second);
    case AHEAD_BY_GREATER_G:
        return first->g > second->g;
    case AHEAD_BY_SIDE:
        return second->backward;
    default:
        return first_reached(trace, a) < first_reached(trace, b);
    }
}

static void insert_if_early(const Recording *recording, GArray *nodes, TreeIndex node, guint most)
{
    guint place = nodes->len;
    while (place > 0 &&
           agenda_prefers(recording, node, g_array_index(nodes, TreeIndex, place - 1), NULL))
        place--;
    if (place >= most)
        return;
    g_array_insert_val(nodes, place, node);
    g_array_set_size(nodes, MIN(nodes->len, most));
}

/* A solution that was put in afterwards was never in the strategy's hands. */
static TreeIndex recorded_by(const Recording *recording, Instant cursor)
{
    return MIN(recording->recorded_nodes, trace_born_by(recording->trace, cursor));
}

static Listing list_stack(const Trace *trace, Instant cursor, guint most)
{
    const Step *step = trace_step(trace, cursor);
    TreeIndex top = step->kind == STEP_EXPAND ? step->node : trace_node(trace, step->node)->parent;
    Listing stack = listing_new();

    stack.count = top != NO_TREE_NODE ? trace_node(trace, top)->depth + 1 : 0;
    for (; top != NO_TREE_NODE && stack.nodes->len < most; top = trace_node(trace, top)->parent)
        g_array_append_val(stack.nodes, top);
    return stack;
}

Listing agenda_waiting(const Recording *recording, Instant cursor, guint most)
{
    if (recording_pseudocode(recording)->agenda == AGENDA_STACK)
        return list_stack(recording->trace, cursor, most);

    Listing queue = listing_new();
    TreeIndex end = recorded_by(recording, cursor);
    for (TreeIndex index = 0; index < end; index++) {
        const TreeNode *node = trace_node(recording->trace, index);
        if (node->visited > cursor && node->pruned > cursor) {
            queue.count++;
            insert_if_early(recording, queue.nodes, index, most);
        }
    }
    return queue;
}

static guint shallowest_remembered(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    guint depth = trace_node(recording->trace, step->node)->depth;
    guint layers_back = step->kind == STEP_GENERATE || step_is_drop(step->kind) ? 2 : 1;
    return recording_pseudocode(recording)->agenda == AGENDA_LAYERS && depth > layers_back
               ? depth - layers_back
               : 0;
}

Listing agenda_seen(const Recording *recording, Instant cursor, guint most)
{
    const Trace *trace = recording->trace;
    TreeIndex first = trace_round(trace, trace_round_at(trace, cursor))->first;
    guint shallowest = shallowest_remembered(recording, cursor);
    Listing table = listing_new();

    if (recording_repeats(recording) != REPEATS_TABLE)
        return table;
    for (TreeIndex index = recorded_by(recording, cursor); index-- > first;) {
        const TreeNode *node = trace_node(trace, index);
        if (!node->first_of_state || node->depth < shallowest)
            continue;
        if (table.count++ < most)
            g_array_append_val(table.nodes, index);
    }
    return table;
}

GPtrArray *agenda_code(const Recording *recording)
{
    static const Proviso dropping[] = {
        [REPEATS_PARENT] = IF_DROPPING_PARENT,
        [REPEATS_PATH] = IF_DROPPING_LOOPS,
        [REPEATS_TABLE] = IF_DROPPING_SEEN,
    };
    const SearchOptions *options = &recording->query.options;
    gboolean walks_on = recording->query.strategy->finds_all && options->find != FIND_FIRST;
    Proviso holding =
        dropping[recording_repeats(recording)] | (walks_on ? IF_FINDING_ALL : IF_FINDING_ONE) |
        (options->goal_test == TEST_ON_GENERATION ? IF_TESTING_EARLY : IF_TESTING_LATE) |
        (options->limits_depth ? IF_DEPTH_LIMITED : 0) |
        (position_problem(recording->start)->space.illegal_moves != NULL ? IF_MOVES_CAN_BE_ILLEGAL
                                                                         : 0);
    GPtrArray *lines = g_ptr_array_new();

    for (const CodeLine *line = recording_pseudocode(recording)->lines; line->text != NULL; line++)
        if ((line->provisos & ~holding) == 0)
            g_ptr_array_add(lines, (void *)line);
    return lines;
}

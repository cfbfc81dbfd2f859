#include "export/homework/worked-search.h"

#include "export/listing.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/open-list.h"

/* This is more than any tree that fits a page has, and more than any worksheet asks for. */
#define MOST_EXPANSIONS 2000
/* A search that is caught in a loop stops here. */
#define MOST_NODES_FOR_ANSWER 1000000

static const char *keep_name(WorkedSearch *search, char *name)
{
    g_autofree char *taken = name;
    return g_string_chunk_insert_const(search->names, taken);
}

static WorkedNode node_of(WorkedSearch *search, TreeIndex index)
{
    const Recording *recording = search->recording;
    const TreeNode *node = trace_node(recording->trace, index);
    return (WorkedNode){keep_name(search, listing_node_name(recording, index)), node->g, node->h,
                        recording_f(recording, node->g, node->h), node->backward};
}

static void add_node(WorkedSearch *search, GArray *nodes, TreeIndex index)
{
    WorkedNode node = node_of(search, index);
    g_array_append_val(nodes, node);
}

static GArray *nodes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(WorkedNode));
}

static void clear_step(void *data)
{
    WorkedStep *step = data;
    g_array_unref(step->open);
    g_array_unref(step->dropped);
}

/* Such a goal was never taken from the queue. It belongs to the step that came upon it. */
static gboolean is_early_goal(const WorkedSearch *search, Instant cursor)
{
    const Trace *trace = search->recording->trace;
    const Step *step = trace_step(trace, cursor);
    return step->kind == STEP_GOAL && task_tests_early(&search->task) &&
           trace_node(trace, step->node)->parent != NO_TREE_NODE;
}

/* Whether the trace's step at that cursor is one that a student writes down. */
static gboolean is_written(const WorkedSearch *search, Instant cursor)
{
    const Recording *recording = search->recording;
    const Step *step = trace_step(recording->trace, cursor);
    if (recording_has(recording, TRAIT_VALUES))
        return step_reads_leaf(step->kind) || step->kind == STEP_RETURN;
    if (recording_has(recording, TRAIT_PLACES_PIECES))
        return step->kind == STEP_GENERATE;
    /* Two sides end at a meeting, and not at the goal. */
    if (step->kind == STEP_GOAL && task_open_list(&search->task) == OPEN_LIST_TWO_SIDES)
        return FALSE;
    return recording_has(recording, TRAIT_PATH) && !is_early_goal(search, cursor) &&
           trace_node(recording->trace, step->node)->visited == cursor;
}

/* Returns the cursor of the next such step, or the one after the trace's end. */
static Instant next_written(const WorkedSearch *search, Instant cursor)
{
    do
        cursor++;
    while (cursor <= trace_length(search->recording->trace) && !is_written(search, cursor));
    return cursor;
}

static void note_event(WorkedSearch *search, WorkedStep *step, Instant cursor)
{
    const Trace *trace = search->recording->trace;
    const Step *event = trace_step(trace, cursor);

    if (event->kind == STEP_OVER_BOUND)
        add_node(search, step->dropped, event->node);
    if (is_early_goal(search, cursor))
        step->found = node_of(search, event->node).name;
    if (event->kind == STEP_MEET) {
        step->meeting = node_of(search, event->node).name;
        step->meeting_cost = trace_node(trace, event->node)->g + trace_node(trace, event->twin)->g;
    }
}

static void fill_expansion(WorkedSearch *search, WorkedStep *step, Instant cursor)
{
    const Recording *recording = search->recording;
    const Trace *trace = recording->trace;
    gboolean is_stack = recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
    Instant last = next_written(search, cursor) - 1;

    step->is_goal = trace_step(trace, cursor)->kind == STEP_GOAL;
    if (step->is_goal)
        return;
    for (Instant at = cursor; at <= last; at++)
        note_event(search, step, at);
    /* The queue is shown as it was just before the search ended. */
    if (trace_step(trace, last)->kind == STEP_GOAL)
        last--;
    g_auto(NodeList) open = open_list_nodes(recording, is_stack ? cursor : last, G_MAXUINT);
    for (guint i = 0; i < open.nodes->len; i++)
        add_node(search, step->open, g_array_index(open.nodes, TreeIndex, i));
}

static void fill_placement(WorkedSearch *search, WorkedStep *step, Instant previous, Instant cursor)
{
    const Trace *trace = search->recording->trace;
    g_autoptr(Position) position =
        recording_position(search->recording, trace_step(trace, cursor)->node);

    step->state = keep_name(search, transcript_state(position));
    step->is_goal = position_is_goal(position);
    /* A search for all the solutions also takes back the piece that completed one. */
    for (Instant at = previous + 1; at < cursor; at++)
        if (trace_step(trace, at)->kind == STEP_BACKTRACK ||
            trace_step(trace, at)->kind == STEP_GOAL)
            add_node(search, step->dropped, trace_step(trace, at)->node);
}

static void fill_value(WorkedSearch *search, WorkedStep *step, Instant cursor)
{
    const Trace *trace = search->recording->trace;
    const TreeNode *node = trace_node(trace, trace_step(trace, cursor)->node);

    step->is_goal = step_reads_leaf(trace_step(trace, cursor)->kind);
    step->entered = *step_snapshot(trace, node->visited);
    step->left = *step_snapshot(trace, cursor);
    step->bound = minimax_snapshot_bound(&step->left);
    for (TreeIndex child = node->first_child; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling)
        if (trace_node(trace, child)->visited == NEVER)
            add_node(search, step->dropped, child);
}

static void add_step(WorkedSearch *search, Instant previous, Instant cursor)
{
    const Recording *recording = search->recording;
    guint round = trace_round_at(recording->trace, cursor);
    WorkedStep step = {.node = node_of(search, trace_step(recording->trace, cursor)->node),
                       .round = round,
                       .limit = trace_round(recording->trace, round)->limit,
                       .open = nodes_new(),
                       .dropped = nodes_new()};

    if (recording_has(recording, TRAIT_VALUES))
        fill_value(search, &step, cursor);
    else if (recording_has(recording, TRAIT_PLACES_PIECES))
        fill_placement(search, &step, previous, cursor);
    else
        fill_expansion(search, &step, cursor);
    g_array_append_val(search->steps, step);
}

static gboolean is_short(const WorkedSearch *search, guint most)
{
    const Recording *recording = search->recording;
    guint steps = 0;
    for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++)
        steps += is_written(search, cursor);
    return steps <= most && !recording->trace->cut_short &&
           (recording->result.status == SEARCH_SOLVED ||
            recording->result.status == SEARCH_UNSOLVABLE ||
            recording->result.limit == LIMIT_DEPTH);
}

WorkedSearch *worked_search_new(const Position *start, const Task *task, SearchMonitor *monitor)
{
    WorkedSearch *search = g_new(WorkedSearch, 1);
    Query query = task->query;
    /* Other strategies find the rest of the solutions in a second pass, which has no steps. */
    if (!query.strategy->finds_all)
        query.options.find = FIND_FIRST;
    Recording *recording = listing_record(start, &query, MOST_EXPANSIONS, monitor);
    *search = (WorkedSearch){.task = *task,
                             .recording = recording,
                             .steps = g_array_new(FALSE, FALSE, sizeof(WorkedStep)),
                             .names = g_string_chunk_new(1024)};

    search->is_whole = is_short(search, MAX(task->steps, MOST_ASKED_STEPS));
    g_array_set_clear_func(search->steps, clear_step);
    for (Instant previous = 0, cursor = next_written(search, 0);
         cursor <= trace_length(recording->trace) &&
         (search->is_whole || search->steps->len < task->steps);
         previous = cursor, cursor = next_written(search, cursor))
        add_step(search, previous, cursor);
    return search;
}

void worked_search_free(WorkedSearch *search)
{
    recording_unref(search->recording);
    g_array_unref(search->steps);
    g_string_chunk_free(search->names);
    g_free(search);
}

Answer *worked_search_answer(const WorkedSearch *search, SearchMonitor *monitor)
{
    Query query = search->task.query;
    query.options.limits = comparison_limits(&query.options, &comparison_patient_budget);
    if (query.options.limits.nodes == 0)
        query.options.limits.nodes = MOST_NODES_FOR_ANSWER;
    return answer_find(search->recording->start, &query, monitor);
}

Cost worked_search_least_cost(const Position *start, SearchMonitor *monitor)
{
    Query query = {position_puzzle(start)->solvers.automatic,
                   {.limits = comparison_patient_budget}};
    g_autoptr(Answer) answer = answer_find(start, &query, monitor);
    return answer_is_solved(answer) && answer->result.optimal ? answer_cost(answer) : NAN;
}

#include "study/recording/search-marks.h"

#include "search/ref-count.h"

struct SearchMarks {
    const Trace *trace; /* The recording owns it. */
    Instant cursor;
    Recording *recording;
    MarksFlags flags;
    StateMark *by_state; /* It is indexed by the states' numbers in the trace's table. */
};

SearchMarks *search_marks_of_recording(const Recording *recording, Instant cursor, MarksFlags flags)
{
    const Trace *trace = recording->trace;
    SearchMarks *search_marks = g_atomic_rc_box_new(SearchMarks);
    *search_marks = (SearchMarks){trace, cursor, recording_ref(recording), flags,
                                  .by_state = g_new0(StateMark, state_table_size(trace->states))};

    TreeIndex end = trace_born_by(trace, cursor);
    for (TreeIndex i = trace_round(trace, trace_round_at(trace, cursor))->first; i < end; i++) {
        const TreeNode *node = trace_node(trace, i);
        StateMark *status = &search_marks->by_state[node->state];
        guint number = tree_node_number(node, cursor);
        Mark mark = tree_node_mark(node, cursor);
        status->node = i;
        if (mark == MARK_FRONTIER &&
            (status->mark < MARK_FRONTIER || node->g < trace_node(trace, status->open)->g))
            status->open = i;
        status->mark = MAX(status->mark, mark);
        if (number != 0 && (status->number == 0 || number < status->number))
            status->number = number;
        status->last_number = MAX(status->last_number, number);
        status->visits += number != 0;
    }
    return search_marks;
}

static void clear(SearchMarks *search_marks)
{
    recording_unref(search_marks->recording);
    g_free(search_marks->by_state);
}

DEFINE_REF_COUNTING(SearchMarks, search_marks, clear)

const void *search_marks_start(const SearchMarks *search_marks)
{
    return trace_state(search_marks->trace, 0);
}

StateMark search_marks_of_state(const SearchMarks *search_marks, const void *state)
{
    guint32 index =
        search_marks != NULL ? state_table_find(search_marks->trace->states, state) : NOT_IN_TABLE;
    return index != NOT_IN_TABLE ? search_marks->by_state[index] : (StateMark){.mark = MARK_NONE};
}

gboolean search_marks_has_flag(const SearchMarks *search_marks, MarksFlags flag)
{
    return search_marks != NULL && (search_marks->flags & flag) != 0;
}

const Trace *search_marks_trace(const SearchMarks *search_marks)
{
    return search_marks->trace;
}

FloodMoment search_marks_flood(const SearchMarks *search_marks)
{
    if (search_marks == NULL)
        return (FloodMoment){0};
    FloodMoment moment =
        flood_at_step(search_marks->recording->flood, search_marks->trace, search_marks->cursor);
    moment.hides_f = search_marks_has_flag(search_marks, MARKS_IN_PRACTICE);
    return moment;
}

MarkedCosts search_marks_costs(const SearchMarks *search_marks)
{
    const Strategy *strategy = search_marks->recording->query.strategy;
    gboolean g = strategy->weighs_costs && strategy->pseudocode->open_list != OPEN_LIST_BY_H;
    gboolean h = strategy->informed;
    return (MarkedCosts){g, h, g && h && !search_marks_has_flag(search_marks, MARKS_IN_PRACTICE)};
}

Cost search_marks_f(const SearchMarks *search_marks, Cost g, Cost h)
{
    return recording_f(search_marks->recording, g, h);
}

const TreeNode *search_marks_open_node(const SearchMarks *search_marks, const void *state)
{
    const Trace *trace = search_marks->trace;
    const Step *step = trace_step(trace, search_marks->cursor);
    const TreeNode *current = trace_node(trace, step->node);
    StateMark status = search_marks_of_state(search_marks, state);

    if ((step_is_visit(step->kind) || step->kind == STEP_OVER_BOUND) &&
        current->state == state_table_find(trace->states, state))
        return current;
    return status.mark == MARK_FRONTIER ? trace_node(trace, status.open) : NULL;
}

gboolean search_marks_drop_state(const SearchMarks *search_marks, const void *state)
{
    const Trace *trace = search_marks->trace;
    const Step *step = trace_step(trace, search_marks->cursor);
    return step_is_drop(step->kind) &&
           trace_node(trace, step->node)->state == state_table_find(trace->states, state);
}

const MinimaxSnapshot *search_marks_snapshot(const SearchMarks *search_marks, const void *state)
{
    StateMark status = search_marks_of_state(search_marks, state);
    return status.mark != MARK_NONE
               ? node_snapshot(search_marks->trace, status.node, search_marks->cursor)
               : NULL;
}

Bound search_marks_bound(const SearchMarks *search_marks, const MinimaxSnapshot *snapshot)
{
    return search_marks_has_flag(search_marks, MARKS_IN_PRACTICE) && !snapshot->finished
               ? (Bound){BOUND_NONE, 0}
               : minimax_snapshot_bound(snapshot);
}

gboolean search_marks_has_windows(const SearchMarks *search_marks)
{
    return search_marks->trace->has_windows;
}

StepKind search_marks_step(const SearchMarks *search_marks)
{
    return trace_step(search_marks->trace, search_marks->cursor)->kind;
}

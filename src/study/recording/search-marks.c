#include "study/recording/search-marks.h"

#include "search/ref-count.h"

struct SearchMarks {
    Trace *trace;
    Instant cursor;
    gboolean conceals;
    StateMark *by_state; /* It is indexed by the states' numbers in the trace's table. */
};

SearchMarks *search_marks_new(const Trace *trace, Instant cursor)
{
    SearchMarks *search_marks = g_atomic_rc_box_new(SearchMarks);
    *search_marks = (SearchMarks){trace_ref(trace), cursor, FALSE,
                                  g_new0(StateMark, state_table_size(trace->states))};

    TreeIndex end = trace_born_by(trace, cursor);
    for (TreeIndex i = trace_round(trace, trace_round_at(trace, cursor))->first; i < end; i++) {
        const TreeNode *node = trace_node(trace, i);
        StateMark *status = &search_marks->by_state[node->state];
        guint number = tree_node_number(node, cursor);
        status->node = i;
        status->mark = MAX(status->mark, tree_node_mark(node, cursor));
        if (number != 0 && (status->number == 0 || number < status->number))
            status->number = number;
    }
    return search_marks;
}

SearchMarks *search_marks_new_for_practice(const Trace *trace, Instant cursor)
{
    SearchMarks *search_marks = search_marks_new(trace, cursor);
    search_marks->conceals = TRUE;
    return search_marks;
}

static void clear(SearchMarks *search_marks)
{
    trace_unref(search_marks->trace);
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

const MinimaxSnapshot *search_marks_snapshot(const SearchMarks *search_marks, const void *state)
{
    StateMark status = search_marks_of_state(search_marks, state);
    return status.mark != MARK_NONE
               ? node_snapshot(search_marks->trace, status.node, search_marks->cursor)
               : NULL;
}

Bound search_marks_bound(const SearchMarks *search_marks, const MinimaxSnapshot *snapshot)
{
    return search_marks->conceals && !snapshot->finished ? (Bound){BOUND_NONE, 0}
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

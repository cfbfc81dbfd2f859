#include "study/survey.h"

struct Survey {
    Trace *trace;
    Standing *standings; /* In the order of the trace's table. */
};

Survey *survey_new(const Trace *trace, Instant cursor)
{
    Survey *survey = g_rc_box_new(Survey);
    *survey =
        (Survey){trace_ref((Trace *)trace), g_new0(Standing, state_table_size(trace->states))};

    TreeIndex end = trace_born_by(trace, cursor);
    for (TreeIndex i = trace_round(trace, trace_round_at(trace, cursor))->first; i < end; i++) {
        const TreeNode *node = trace_node(trace, i);
        Standing *standing = &survey->standings[node->state];
        guint number = tree_node_number(node, cursor);
        standing->mark = MAX(standing->mark, tree_node_mark(node, cursor));
        if (number != 0 && (standing->number == 0 || number < standing->number))
            standing->number = number;
    }
    return survey;
}

Survey *survey_ref(const Survey *survey)
{
    return g_rc_box_acquire((Survey *)survey);
}

static void clear(void *data)
{
    Survey *survey = data;
    trace_unref(survey->trace);
    g_free(survey->standings);
}

void survey_unref(Survey *survey)
{
    g_rc_box_release_full(survey, clear);
}

const void *survey_start(const Survey *survey)
{
    return trace_state(survey->trace, 0);
}

Standing survey_standing(const Survey *survey, const void *state)
{
    guint32 index = survey != NULL ? state_table_find(survey->trace->states, state) : NOT_IN_TABLE;
    return index != NOT_IN_TABLE ? survey->standings[index] : (Standing){MARK_NONE, 0};
}

#include "study/recording/search-marks.h"

struct Survey {
    Trace *trace;
    Instant cursor;
    gboolean conceals;
    Standing *standings; /* In the order of the trace's table. */
};

Survey *survey_new(const Trace *trace, Instant cursor)
{
    Survey *survey = g_rc_box_new(Survey);
    *survey = (Survey){trace_ref((Trace *)trace), cursor, FALSE,
                       g_new0(Standing, state_table_size(trace->states))};

    TreeIndex end = trace_born_by(trace, cursor);
    for (TreeIndex i = trace_round(trace, trace_round_at(trace, cursor))->first; i < end; i++) {
        const TreeNode *node = trace_node(trace, i);
        Standing *standing = &survey->standings[node->state];
        guint number = tree_node_number(node, cursor);
        standing->node = i;
        standing->mark = MAX(standing->mark, tree_node_mark(node, cursor));
        if (number != 0 && (standing->number == 0 || number < standing->number))
            standing->number = number;
    }
    return survey;
}

Survey *survey_new_for_practice(const Trace *trace, Instant cursor)
{
    Survey *survey = survey_new(trace, cursor);
    survey->conceals = TRUE;
    return survey;
}

gboolean survey_conceals(const Survey *survey)
{
    return survey->conceals;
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
    return index != NOT_IN_TABLE ? survey->standings[index] : (Standing){.mark = MARK_NONE};
}

const Reckoning *survey_reckoning(const Survey *survey, const void *state)
{
    Standing standing = survey_standing(survey, state);
    return standing.mark != MARK_NONE ? node_reckoning(survey->trace, standing.node, survey->cursor)
                                      : NULL;
}

Bound survey_bound(const Survey *survey, const Reckoning *reckoning)
{
    return survey->conceals && !reckoning->finished ? (Bound){BOUND_NONE, 0}
                                                    : reckoning_bound(reckoning);
}

gboolean survey_has_windows(const Survey *survey)
{
    return survey->trace->has_windows;
}

StepKind survey_step(const Survey *survey)
{
    return trace_step(survey->trace, survey->cursor)->kind;
}

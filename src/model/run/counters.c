#include "model/run/counters.h"

#include "model/run/measures.h"
#include "puzzle/wording/report.h"
#include "study/recording/open-list.h"

#include <glib/gi18n.h>

/* It takes the value. */
static void add(Counters *counters, const char *title, char *value)
{
    g_assert(counters->count < MOST_COUNTERS);
    counters->titles[counters->count] = title;
    counters->values[counters->count++] = value;
}

/* The search timeline */

static void count_steps(StepCounts *steps, const Trace *trace, Instant cursor)
{
    while (steps->cursor < cursor)
        steps->of_kind[trace_step(trace, ++steps->cursor)->kind]++;
    while (steps->cursor > cursor)
        steps->of_kind[trace_step(trace, steps->cursor--)->kind]--;
}

static void add_expansions(Counters *counters, const Recording *recording, const StepCounts *steps)
{
    const guint *count = steps->of_kind;
    gboolean has_stack = recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
    g_auto(NodeList) open = open_list_nodes(recording, steps->cursor, 0);

    add(counters, _("Expanded"), report_count(count[STEP_EXPAND]));
    add(counters, _("Generated"),
        report_count(count[STEP_GENERATE] + count[STEP_IMPROVE] + count[STEP_DROP_PARENT] +
                     count[STEP_DROP_LOOP] + count[STEP_DROP_SEEN]));
    add(counters, has_stack ? _("On the stack") : _("Frontier"), report_count(open.count));
}

static void add_placements(Counters *counters, G_GNUC_UNUSED const Recording *recording,
                           const StepCounts *steps)
{
    add(counters, _("Expanded"), report_count(steps->of_kind[STEP_EXPAND]));
    add(counters, _("Placed"), report_count(steps->of_kind[STEP_GENERATE]));
    add(counters, _("Rejected"), report_count(steps->of_kind[STEP_DROP_ILLEGAL]));
}

static void add_visits(Counters *counters, const Recording *recording, const StepCounts *steps)
{
    guint leaves =
        steps->of_kind[STEP_READ] + steps->of_kind[STEP_ESTIMATE] + steps->of_kind[STEP_STAND_PAT];
    guint visits = steps->of_kind[STEP_EXPAND] + steps->of_kind[STEP_RECALL] + leaves;
    /* As in the search's result, the root counts once, however many rounds have visited it. */
    guint revisits = trace_round_at(recording->trace, MAX(1, steps->cursor) - 1);
    add(counters, _("Nodes"), report_count(visits - revisits));
    add(counters, _("Leaves"), report_count(leaves));
    add(counters, _("Cut-offs"), report_count(steps->of_kind[STEP_CUT]));
    /* There is room for one more. */
    if (recording_uses_switch(recording, SWITCH_FUTILITY))
        add(counters, _("Futile"), report_count(steps->of_kind[STEP_FUTILE]));
    else if (recording_uses_switch(recording, SWITCH_TRANSPOSITIONS))
        add(counters, _("Table hits"), report_count(steps->of_kind[STEP_RECALL]));
}

static Counters of_search(const Recording *recording, Instant cursor, StepCounts *steps)
{
    static void (*const adders[])(Counters *, const Recording *, const StepCounts *) = {
        add_expansions, add_placements, add_expansions, add_visits};
    G_STATIC_ASSERT(G_N_ELEMENTS(adders) == KINDS);
    const Trace *trace = recording->trace;
    Counters counters = {0};

    count_steps(steps, trace, cursor);
    adders[recording_kind(recording)](&counters, recording, steps);
    add(&counters, _("Depth"),
        report_count(trace_node(trace, trace_step(trace, cursor)->node)->depth));
    return counters;
}

/* The solution timeline */

static Counters of_solution(const Answer *answer, guint move)
{
    const Problem *problem = answer_problem(answer);
    const Strategy *solver = answer->result.strategy;
    Trial trial = trial_of_answer(answer);
    g_autofree char *made = report_count(move);
    g_autofree char *length = report_count(answer_length(answer));
    Counters counters = {0};

    /* The moves of a plan are only parts of the actions that a person would count. */
    if (answer_length(answer) > 0 && !problem_has(problem, TRAIT_PLAN))
        add(&counters, _("Moves"), g_strdup_printf(_("%s / %s"), made, length));
    for (const CompareColumn *column = compare_columns; column->title != NULL; column++) {
        if (!compare_column_applies(column, problem, IN_SIDE_BY_SIDE))
            continue;
        char *value = trial_format(&trial, column->measure);
        gboolean counts_work =
            column->measure == MEASURE_EXPANDED && solver != NULL && solver->work != NULL;
        add(&counters, _(counts_work ? solver->work : column->title),
            value != NULL ? value : g_strdup("–"));
    }
    return counters;
}

static Counters of_flood(EdgRun *run)
{
    FloodMoment moment = edg_run_flood(run);
    Counters counters = {0};
    add(&counters, _("Expanded"), report_count(edg_run_expansions_shown(run)));
    add(&counters, _("Frontier"), report_count(flood_count_frontier(&moment)));
    return counters;
}

Counters counters_of_run(EdgRun *run, StepCounts *steps)
{
    gboolean searches = edg_run_timeline(run) == TIMELINE_SEARCH;
    if (searches && edg_run_recording(run) != NULL)
        return of_search(edg_run_recording(run), edg_run_cursor(run), steps);
    if (edg_run_plays_flood(run))
        return of_flood(run);
    /* A solver without steps has only its totals to show, on either timeline. */
    if (edg_run_answer(run) == NULL || (searches && edg_run_stepless_solver(run) == NULL))
        return (Counters){0};
    return of_solution(edg_run_answer(run),
                       playback_move(edg_run_playback_of(run, TIMELINE_SOLUTION)));
}

void counters_clear(Counters *counters)
{
    for (guint i = 0; i < counters->count; i++)
        g_free(counters->values[i]);
    counters->count = 0;
}

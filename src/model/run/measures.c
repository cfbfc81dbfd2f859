#include "model/run/measures.h"

#include "puzzle/answer/comparison.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Times count in the least unit that is shown, so that two which read the same are a tie. */
#define TICKS_PER_SECOND 10000

gboolean measure_applies(Measure measure, const Problem *problem)
{
    ProblemKind kind = problem_kind(problem);
    switch (measure) {
    case MEASURE_VALUE:
    case MEASURE_NODES:
    case MEASURE_LEAVES:
        return kind == KIND_GAME;
    case MEASURE_MOVES:
    case MEASURE_EXPANDED:
        return kind != KIND_GAME;
    case MEASURE_COST:
        return problem->cost != NULL;
    case MEASURE_REJECTED:
        return kind == KIND_CONSTRAINTS;
    case MEASURE_STORED:
        return kind == KIND_PATH;
    default:
        return TRUE;
    }
}

gboolean trial_is_finished(const Trial *trial)
{
    return trial->result.status == SEARCH_SOLVED || trial->result.status == SEARCH_UNSOLVABLE;
}

double trial_value(const Trial *trial, Measure measure)
{
    const SearchResult *result = &trial->result;
    gboolean solved = result->status == SEARCH_SOLVED;
    if (trial->state == TRIAL_WAITING || trial->state == TRIAL_SKIPPED)
        return NAN;

    switch (measure) {
    case MEASURE_VALUE:
        return solved ? result->evaluation.value : NAN;
    case MEASURE_NODES:
        return (double)result->stats.generated + 1;
    case MEASURE_LEAVES:
        return result->stats.leaves > 0 ? (double)result->stats.leaves : NAN;
    case MEASURE_MOVES:
        return solved ? (double)result->moves->len : NAN;
    case MEASURE_COST:
        return solved ? trial->cost : NAN;
    case MEASURE_EXPANDED:
        return (double)result->stats.expanded;
    case MEASURE_REJECTED:
        return (double)result->stats.rejected;
    case MEASURE_STORED:
        return (double)result->stats.peak_stored;
    default:
        return MAX(1, round(result->stats.seconds * TICKS_PER_SECOND));
    }
}

static const char *outcome(const Trial *trial)
{
    switch (trial->state) {
    case TRIAL_WAITING:
        return _("waiting");
    case TRIAL_RUNNING:
        return _("searching…");
    case TRIAL_SKIPPED:
        return _("not run");
    default:
        return comparison_outcome(&trial->result);
    }
}

char *trial_describe(const Trial *trial, Measure measure)
{
    double value = trial_value(trial, measure);
    if (isnan(value))
        return g_strdup(measure == MEASURE_MOVES || measure == MEASURE_VALUE ? outcome(trial) : "");
    if (measure == MEASURE_VALUE) {
        g_autofree char *text = value_text(trial->game, value);
        return g_strdup_printf(_("%s (%s)"), text, outcome(trial));
    }
    if (measure == MEASURE_TIME)
        return report_duration(value / TICKS_PER_SECOND);
    return measure == MEASURE_COST ? report_cost(value) : report_count((guint64)value);
}

Rating trial_rate(EdgComparer *comparer, const Trial *trial, Measure measure)
{
    double value = trial_value(trial, measure);
    double least = INFINITY, greatest = 0;
    gboolean all_tie = TRUE;
    if (isnan(value) || measure == MEASURE_VALUE)
        return (Rating){0};

    for (guint i = 0; i < edg_comparer_count(comparer); i++) {
        const Trial *other = edg_comparer_trial(comparer, i);
        greatest = fmax(greatest, trial_value(other, measure));
        all_tie &= trial_value(other, measure) == value;
        if (trial_is_finished(other))
            least = fmin(least, trial_value(other, measure));
    }
    return (Rating){
        .share = greatest > 0 ? log1p(value) / log1p(greatest) : 0,
        .best = trial_is_finished(trial) && !all_tie && !cost_less(least, value),
    };
}

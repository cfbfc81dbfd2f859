#include "model/run/measures.h"

#include "puzzle/answer/comparison.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Times count in the least unit that is shown, so that two which read the same are a tie. */
#define TICKS_PER_SECOND 10000

#define EVERYWHERE (IN_WINDOW | IN_CSV | IN_TERMINAL | IN_PICTURE)
#define TOTAL (EVERYWHERE | IN_SIDE_BY_SIDE)

const CompareColumn compare_columns[] = {
    {N_("Strategy"), MEASURE_STRATEGY, CELL_TEXT, EVERYWHERE, 0, 0},
    {N_("Heuristic"), MEASURE_HEURISTIC, CELL_TEXT, WITH_HEURISTICS, 0, 0},
    {N_("Result"), MEASURE_OUTCOME, CELL_TEXT, IN_CSV | IN_TERMINAL, 0, 0},
    {N_("Value"), MEASURE_VALUE, CELL_NUMBER, EVERYWHERE, TRAIT_VALUES, 0},
    {N_("Best"), MEASURE_BEST_MOVE, CELL_TEXT, IN_TERMINAL | IN_PICTURE, TRAIT_VALUES, 0},
    {N_("Moves"), MEASURE_MOVES, CELL_NUMBER, EVERYWHERE, TRAIT_GOAL, 0},
    {N_("Cost"), MEASURE_COST, CELL_NUMBER, TOTAL, TRAIT_PATH, 0},
    {N_("Solutions"), MEASURE_SOLUTIONS, CELL_NUMBER, IN_TERMINAL_COUNT, TRAIT_MANY_SOLUTIONS, 0},
    {N_("Expanded"), MEASURE_EXPANDED, CELL_NUMBER, TOTAL, TRAIT_GOAL, 0},
    {N_("Generated"), MEASURE_GENERATED, CELL_NUMBER, IN_TERMINAL, TRAIT_GOAL, 0},
    {N_("Nodes"), MEASURE_NODES, CELL_NUMBER, TOTAL, TRAIT_VALUES, 0},
    {N_("Change"), MEASURE_NODE_CHANGE, CELL_NUMBER, EVERYWHERE & ~IN_CSV, TRAIT_VALUES, 0},
    {N_("Answer"), MEASURE_ANSWER_CHANGE, CELL_TEXT, IN_TERMINAL | IN_PICTURE, TRAIT_VALUES, 0},
    {N_("Leaves"), MEASURE_LEAVES, CELL_NUMBER, TOTAL, TRAIT_VALUES, 0},
    {N_("Rejected"), MEASURE_REJECTED, CELL_NUMBER, TOTAL, TRAIT_PLACES_PIECES, 0},
    {N_("Most held"), MEASURE_STORED, CELL_NUMBER, TOTAL, TRAIT_GOAL, TRAIT_PLACES_PIECES},
    {N_("Time"), MEASURE_TIME, CELL_NUMBER, TOTAL, 0, 0},
    {N_("Complete"), MEASURE_COMPLETE, CELL_GUARANTEE, EVERYWHERE, TRAIT_GOAL, 0},
    {N_("Optimal"), MEASURE_OPTIMAL, CELL_GUARANTEE, EVERYWHERE, TRAIT_GOAL, TRAIT_PLACES_PIECES},
    {N_("Path"), MEASURE_PATH, CELL_TEXT, IN_CSV | IN_PICTURE, TRAIT_GOAL, 0},
    {N_("Best line"), MEASURE_PATH, CELL_TEXT, IN_CSV | IN_PICTURE, TRAIT_VALUES, 0},
    {N_("Order of expansion"), MEASURE_ORDER, CELL_TEXT, IN_CSV, TRAIT_GOAL, 0},
    {N_("Leaves read"), MEASURE_ORDER, CELL_TEXT, IN_CSV, TRAIT_VALUES, 0},
    {N_("Switches"), MEASURE_SWITCHES, CELL_TEXT, IN_CSV, TRAIT_VALUES, 0},
    {N_("Change in nodes (%)"), MEASURE_NODE_CHANGE, CELL_NUMBER, IN_CSV, TRAIT_VALUES, 0},
    {N_("Answer"), MEASURE_ANSWER_CHANGE, CELL_TEXT, IN_CSV, TRAIT_VALUES, 0},
    {0},
};

static gboolean is_of_switches(Measure measure)
{
    return measure == MEASURE_SWITCHES || measure == MEASURE_NODE_CHANGE ||
           measure == MEASURE_ANSWER_CHANGE;
}

gboolean compare_column_applies(const CompareColumn *column, const Problem *problem,
                                CompareOutputs output)
{
    return (column->outputs & output) != 0 && problem_has(problem, column->needs) &&
           (column->unless == 0 || !problem_has(problem, column->unless)) &&
           (column->measure != MEASURE_COST || problem->cost != NULL) &&
           (!is_of_switches(column->measure) || game_has_switch_rows(problem->game));
}

Trial trial_of_answer(const Answer *answer)
{
    const Problem *problem = answer_problem(answer);
    return (Trial){.query = answer->query,
                   .heuristic = comparison_heuristic(&answer->query, problem),
                   .guarantees = guarantees_of(&answer->query, problem),
                   .game = problem->game,
                   .has_irrational_costs = position_puzzle(answer_position(answer, 0))->is_on_grid,
                   .state = TRIAL_ENDED,
                   .result = answer->result,
                   .cost = answer_cost(answer)};
}

CompareOutputs trials_heuristic_column(const GArray *trials)
{
    const Heuristic *seen = NULL;
    for (guint i = 0; i < trials->len; i++) {
        const Heuristic *heuristic = g_array_index(trials, Trial, i).heuristic;
        if (seen != NULL && heuristic != NULL && heuristic != seen)
            return WITH_HEURISTICS;
        seen = seen != NULL ? seen : heuristic;
    }
    return 0;
}

char *trials_explain_switches(const GArray *trials)
{
    for (guint i = 0; i < trials->len; i++) {
        const Trial *trial = &g_array_index(trials, Trial, i);
        if (switch_row_added(&trial->query, trial->game) != NULL)
            return switch_rows_explain(&trial->query);
    }
    return NULL;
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
    case MEASURE_NODE_CHANGE:
        return trial->effect.known ? round(trial->effect.percent * 10) / 10 : NAN;
    case MEASURE_SOLUTIONS:
        return solved ? (double)result->count : NAN;
    case MEASURE_GENERATED:
        return (double)result->stats.generated;
    case MEASURE_NODES:
        return (double)result->stats.generated + 1;
    case MEASURE_LEAVES:
        return result->stats.leaves > 0 ? (double)result->stats.leaves : NAN;
    case MEASURE_MOVES:
        if (kind_has(trial->query.strategy->kind, TRAIT_PLAN))
            return solved ? trial->cost : NAN;
        return solved ? (double)result->moves->len : NAN;
    case MEASURE_COST:
        return solved ? trial->cost : NAN;
    case MEASURE_EXPANDED:
        return (double)result->stats.expanded;
    case MEASURE_REJECTED:
        return (double)result->stats.rejected;
    case MEASURE_STORED:
        return (double)result->stats.peak_stored;
    case MEASURE_TIME:
        return MAX(1, round(result->stats.seconds * TICKS_PER_SECOND));
    default:
        return NAN;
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

const Guarantee *trial_guarantee(const Trial *trial, Measure measure)
{
    return measure == MEASURE_COMPLETE ? &trial->guarantees.complete : &trial->guarantees.optimal;
}

static const char *describe_answer_change(const SwitchEffect *effect)
{
    if (effect->changes_value)
        return _("new value");
    return effect->changes_move ? _("other move") : _("same answer");
}

/* A decimal keeps a small change from reading as none, and a great saving as −100%. */
static char *percent_text(double percent)
{
    if (percent == 0)
        return g_strdup("0%");
    int decimals = fabs(percent) < 1 || percent < -99 ? 1 : 0;
    return g_strdup_printf("%s%.*f%%", percent < 0 ? "−" : "+", decimals, fabs(percent));
}

char *trial_format(const Trial *trial, Measure measure)
{
    if (measure == MEASURE_SWITCHES)
        return query_is_switch_row(&trial->query) ? switch_row_list(&trial->query, trial->game)
                                                  : NULL;
    if (measure == MEASURE_BEST_MOVE)
        return *trial->best_move != '\0' ? g_strdup(trial->best_move) : NULL;
    if (measure == MEASURE_ANSWER_CHANGE)
        return trial->effect.known ? g_strdup(describe_answer_change(&trial->effect)) : NULL;
    if (measure == MEASURE_STRATEGY)
        return g_strdup(_(trial->query.strategy->name));
    if (measure == MEASURE_HEURISTIC)
        return trial->heuristic != NULL ? g_strdup(_(trial->heuristic->name)) : NULL;
    if (measure == MEASURE_OUTCOME)
        return g_strdup(outcome(trial));
    if (measure == MEASURE_COMPLETE || measure == MEASURE_OPTIMAL)
        return g_strdup(trial_guarantee(trial, measure)->holds ? _("yes") : _("no"));

    double value = trial_value(trial, measure);
    if (isnan(value))
        return NULL;
    if (measure == MEASURE_VALUE)
        return value_text(trial->game, value);
    if (measure == MEASURE_NODE_CHANGE)
        return percent_text(value);
    if (measure == MEASURE_TIME)
        return report_duration(value / TICKS_PER_SECOND);
    if (measure == MEASURE_SOLUTIONS) { /* A double would round a large count. */
        g_autofree char *count = report_count(trial->result.count);
        return g_strconcat(trial->result.count < MOST_COUNTED ? "" : "≥", count, NULL);
    }
    if (measure == MEASURE_COST)
        return trial->has_irrational_costs ? report_rounded_cost(value) : report_cost(value);
    return report_count((guint64)value);
}

char *trial_describe(const Trial *trial, Measure measure)
{
    g_autofree char *text = trial_format(trial, measure);
    if (text == NULL)
        return g_strdup(measure == MEASURE_MOVES || measure == MEASURE_VALUE ? outcome(trial) : "");
    return measure == MEASURE_VALUE ? g_strdup_printf(_("%s (%s)"), text, outcome(trial))
                                    : g_steal_pointer(&text);
}

Rating trials_rate(const GArray *trials, const Trial *trial, Measure measure)
{
    double value = trial_value(trial, measure);
    double least = INFINITY, greatest = 0;
    gboolean all_tie = TRUE;
    if (isnan(value) || measure == MEASURE_VALUE || measure == MEASURE_NODE_CHANGE)
        return (Rating){0};

    for (guint i = 0; i < trials->len; i++) {
        const Trial *other = &g_array_index(trials, Trial, i);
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

Rating trial_rate(EdgComparer *comparer, const Trial *trial, Measure measure)
{
    return trials_rate(edg_comparer_trials(comparer), trial, measure);
}

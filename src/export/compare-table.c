/* A run of every fitting strategy, as CSV. */
#include "export/csv.h"
#include "export/export.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>

static const char *const measure_heads[] = {
    [MEASURE_VALUE] = N_("Value"),       [MEASURE_MOVES] = N_("Moves"),
    [MEASURE_COST] = N_("Cost"),         [MEASURE_EXPANDED] = N_("Expanded"),
    [MEASURE_NODES] = N_("Nodes"),       [MEASURE_LEAVES] = N_("Leaves"),
    [MEASURE_REJECTED] = N_("Rejected"), [MEASURE_STORED] = N_("Most held"),
    [MEASURE_TIME] = N_("Seconds"),
};

static GArray *run_trials(const ExportSource *source, SearchMonitor *monitor)
{
    g_autoptr(GArray) queries =
        comparison_queries(source->start, &source->compared, source->budget);
    GArray *trials = export_source_trials_new();

    for (guint i = 0; i < queries->len && !monitor->cancelled; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        g_autoptr(Answer) answer = answer_find(source->start, query, monitor);
        Trial trial = {
            *query,      guarantees_of(query, answer_problem(answer)), position_game(source->start),
            TRIAL_ENDED, search_result_copy(&answer->result),          answer_cost(answer)};
        g_array_append_val(trials, trial);
    }
    return trials;
}

static void add_figure(GString *csv, const Trial *trial, Measure measure)
{
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    if (measure == MEASURE_TIME)
        csv_numeral(csv,
                    g_ascii_formatd(seconds, sizeof seconds, "%.6f", trial->result.stats.seconds));
    else if (measure == MEASURE_VALUE)
        csv_number(csv, value_plain(trial->game, trial_value(trial, measure)));
    else
        csv_number(csv, trial_value(trial, measure));
}

static const char *yes_or_no(Guarantee guarantee)
{
    return guarantee.holds ? _("yes") : _("no");
}

/* With no trial, the heads. */
static void add_row(GString *csv, const Problem *problem, const Trial *trial)
{
    csv_text(csv, trial != NULL ? _(trial->query.strategy->name) : _("Strategy"));
    csv_text(csv, trial != NULL ? comparison_outcome(&trial->result) : _("Result"));
    for (Measure measure = 0; measure < G_N_ELEMENTS(measure_heads); measure++) {
        if (!measure_applies(measure, problem))
            continue;
        if (trial != NULL)
            add_figure(csv, trial, measure);
        else
            csv_text(csv, _(measure_heads[measure]));
    }
    if (problem_kind(problem) != KIND_GAME)
        csv_text(csv, trial != NULL ? yes_or_no(trial->guarantees.complete) : _("Complete"));
    if (problem_kind(problem) == KIND_PATH)
        csv_text(csv, trial != NULL ? yes_or_no(trial->guarantees.optimal) : _("Optimal"));
    csv_end_row(csv);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const ExportSource *source = export->source;
    const Problem *problem = position_problem(source->start);
    g_autoptr(GArray) trials =
        source->trials != NULL ? g_array_ref(source->trials) : run_trials(source, monitor->monitor);
    GString *csv = g_string_new(NULL);

    add_row(csv, problem, NULL);
    for (guint i = 0; i < trials->len; i++)
        add_row(csv, problem, &g_array_index(trials, Trial, i));
    export->text = g_string_free(csv, FALSE);
    return TRUE;
}

const ExportView export_compare = {
    .id = "compare",
    .name = N_("Compare"),
    .needs = TRAIT_COMPARABLE,
    .formats = 1 << FORMAT_CSV,
    .prepare = prepare,
};

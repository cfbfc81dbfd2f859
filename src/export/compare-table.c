/* A run of every fitting strategy, as CSV. */
#include "export/csv.h"
#include "export/export.h"
#include "model/run/measures.h"

#include <glib/gi18n.h>

/* Returns the source's trials, or else the usual ones, after running those that have not ended. */
static GArray *run_trials(const ExportSource *source, SearchMonitor *monitor)
{
    g_autoptr(GArray) planned =
        source->trials != NULL ? g_array_ref(source->trials) : export_source_trials_new();
    GArray *trials = export_source_trials_new();

    if (source->trials == NULL)
        trials_plan(planned, source->start, &source->compared, source->budget, FALSE);
    for (guint i = 0; i < planned->len && !monitor->cancelled; i++) {
        Trial trial = g_array_index(planned, Trial, i);
        g_autoptr(Answer) answer =
            trial.state != TRIAL_ENDED ? answer_find(source->start, &trial.query, monitor) : NULL;
        if (answer != NULL)
            trial = trial_of_answer(answer);
        trial.result = search_result_copy(&trial.result);
        g_array_append_val(trials, trial);
    }
    return trials;
}

static void add_cell(Table *csv, const Trial *trial, const CompareColumn *column)
{
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    if (column->kind != CELL_NUMBER) {
        g_autofree char *text = trial_format(trial, column->measure);
        csv_text(csv, _(column->title), text);
    } else if (column->measure == MEASURE_TIME) {
        g_ascii_formatd(seconds, sizeof seconds, "%.6f", trial->result.stats.seconds);
        table_add(csv, _("Seconds"), g_strdup(seconds));
    } else {
        double value = trial_value(trial, column->measure);
        csv_number(csv, _(column->title),
                   column->measure == MEASURE_VALUE ? value_plain(trial->game, value) : value);
    }
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const ExportSource *source = export->source;
    const Problem *problem = position_problem(source->start);
    g_autoptr(GArray) trials = run_trials(source, monitor->monitor);
    CompareOutputs output = IN_CSV | trials_heuristic_column(trials);
    g_autoptr(Table) csv = table_new();

    for (guint i = 0; i < trials->len; i++) {
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (compare_column_applies(column, problem, output))
                add_cell(csv, &g_array_index(trials, Trial, i), column);
        table_end_row(csv);
    }
    export->text = csv_write(csv);
    return TRUE;
}

const ExportView export_compare = {
    .id = "compare",
    .name = N_("Compare"),
    .needs = TRAIT_COMPARABLE,
    .formats = 1 << FORMAT_CSV,
    .prepare = prepare,
};

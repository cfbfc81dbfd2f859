/* A run of every fitting strategy, as CSV. */
#include "export/csv.h"
#include "export/export.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>

static GArray *run_trials(const ExportSource *source, SearchMonitor *monitor)
{
    g_autoptr(GArray) queries =
        comparison_queries(source->start, &source->compared, source->budget);
    GArray *trials = export_source_trials_new();

    for (guint i = 0; i < queries->len && !monitor->cancelled; i++) {
        g_autoptr(Answer) answer =
            answer_find(source->start, &g_array_index(queries, Query, i), monitor);
        Trial trial = trial_of_answer(answer);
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
    g_autoptr(GArray) trials =
        source->trials != NULL ? g_array_ref(source->trials) : run_trials(source, monitor->monitor);
    g_autoptr(Table) csv = table_new();

    for (guint i = 0; i < trials->len; i++) {
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (compare_column_applies(column, problem, IN_CSV))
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

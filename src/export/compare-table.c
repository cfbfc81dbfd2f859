/* A run of every fitting strategy, or of the chosen ones, as CSV or as a picture. */
#include "export/compare-picture.h"
#include "export/csv.h"
#include "export/export.h"
#include "export/listing.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>

/* A game reads enough leaves for a full list within this many expansions. */
#define MOST_RECORDED 2000

/* Returns the trials of the source's chosen strategies in their order, or all if none is chosen.
 * The array borrows their results. */
static GArray *choose_trials(const ExportSource *source, const GArray *planned)
{
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(Trial));
    if (source->queries == NULL)
        return g_array_append_vals(chosen, planned->data, planned->len);

    for (guint i = 0; i < source->queries->len; i++) {
        Query query = g_array_index(source->queries, Query, i);
        guint before = chosen->len;
        for (guint j = 0; j < planned->len; j++)
            if (g_array_index(planned, Trial, j).query.strategy == query.strategy)
                g_array_append_val(chosen, g_array_index(planned, Trial, j));
        /* A strategy that a comparison usually leaves out is run when it is named. */
        query.options.limits = comparison_limits(&query.options, source->budget);
        if (chosen->len == before)
            g_array_append_val(chosen, ((Trial){.query = query}));
    }
    return chosen;
}

/* Returns the source's trials, or else the usual ones, after running those that have not ended. */
static GArray *run_trials(const ExportSource *source, SearchMonitor *monitor)
{
    g_autoptr(GArray) planned =
        source->trials != NULL ? g_array_ref(source->trials) : export_source_trials_new();
    GArray *trials = export_source_trials_new();

    if (source->trials == NULL)
        trials_plan(planned, source->start, &source->compared, source->budget, FALSE);
    g_autoptr(GArray) chosen = choose_trials(source, planned);
    for (guint i = 0; i < chosen->len && !monitor->cancelled; i++) {
        Trial trial = g_array_index(chosen, Trial, i);
        g_autoptr(Answer) answer =
            trial.state != TRIAL_ENDED ? answer_find(source->start, &trial.query, monitor) : NULL;
        if (answer != NULL)
            trial = trial_of_answer(answer);
        trial.result = search_result_copy(&trial.result);
        g_array_append_val(trials, trial);
    }
    trials_conclude(trials, source->start);
    return trials;
}

/* The trial was not traced, so that its time is true. Its first steps are run again here. */
static char *list_order(const Position *start, const Trial *trial, SearchMonitor *monitor)
{
    if (trial->query.strategy->pseudocode == NULL || trial->result.stats.expanded == 0)
        return NULL;
    g_autoptr(Recording) recording = listing_record(start, &trial->query, MOST_RECORDED, monitor);
    return listing_order(recording);
}

static char *text_of(const Position *start, const Trial *trial, Measure measure,
                     SearchMonitor *monitor)
{
    if (measure == MEASURE_ORDER)
        return list_order(start, trial, monitor);
    if (measure != MEASURE_PATH)
        return trial_format(trial, measure);
    return trial->result.status == SEARCH_SOLVED ? listing_coded_path(start, trial->result.moves)
                                                 : NULL;
}

static void add_cell(Table *csv, const Position *start, const Trial *trial,
                     const CompareColumn *column, SearchMonitor *monitor)
{
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    if (column->kind != CELL_NUMBER) {
        g_autofree char *text = text_of(start, trial, column->measure, monitor);
        csv_text(csv, _(column->title), text);
    } else if (column->measure == MEASURE_TIME) {
        g_ascii_formatd(seconds, sizeof seconds, "%.6f", trial->result.stats.seconds);
        table_add(csv, _("Seconds"), g_strdup(seconds));
    } else if (column->measure == MEASURE_VALUE) {
        csv_value(csv, _(column->title), trial->game, trial_value(trial, MEASURE_VALUE));
    } else {
        csv_number(csv, _(column->title), trial_value(trial, column->measure));
    }
}

static char *write_csv(const Position *start, const GArray *trials, SearchMonitor *monitor)
{
    const Problem *problem = position_problem(start);
    CompareOutputs output = IN_CSV | trials_heuristic_column(trials);
    g_autoptr(Table) csv = table_new();

    for (guint i = 0; i < trials->len; i++) {
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (compare_column_applies(column, problem, output))
                add_cell(csv, start, &g_array_index(trials, Trial, i), column, monitor);
        table_end_row(csv);
    }
    return csv_write(csv);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    g_autoptr(GArray) trials = run_trials(export->source, monitor->monitor);
    if (!export_monitor_check(monitor, error))
        return FALSE;
    if (export_is_picture(export))
        compare_picture_prepare(export, trials, monitor->monitor);
    else
        export->text = write_csv(export->source->start, trials, monitor->monitor);
    return TRUE;
}

const ExportView export_compare = {
    .id = "compare",
    .name = N_("Compare"),
    .needs = TRAIT_COMPARABLE,
    .formats = PICTURE_FORMATS | 1 << FORMAT_CSV,
    .shares_page = TRUE,
    .prepare = prepare,
    .draw = compare_picture_draw,
    .content_size = sizeof(ComparePicture),
    .clear_content = compare_picture_clear,
};

#include "export/compare-picture.h"

#include "export/listing.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_TEXT_SIZE 22
#define GOOD_TEXT_SIZE 18    /* Columns are left out before the text shrinks below this. */
#define LEAST_ROW_HEIGHT 1.4 /* These two are in sizes of the text. */
#define MOST_ROW_HEIGHT 2.2
#define LEAST_TELLING_SECONDS 0.01
#define MOST_LINEAR_RATIO 100 /* Counts that differ by more get a logarithmic scale. */

/* Each level of detail adds to the one before. */
typedef enum {
    DETAIL_LEAST,
    DETAIL_GUARANTEE,
    DETAIL_BARS,
    DETAIL_MEMORY,
    DETAIL_PATHS,
    DETAIL_ALL,
    DETAIL_NEVER,
} Detail;

typedef struct {
    const Position *start;
    const GArray *trials;
    const GArray *levels;
    double greatest; /* The greatest count that has a bar. All bars share one scale. */
    gboolean is_logarithmic;
} Comparison;

static const Trial *trial_at(const Comparison *comparison, guint index)
{
    return &g_array_index(comparison->trials, Trial, index);
}

static gboolean has_bar(Measure measure)
{
    return measure == MEASURE_EXPANDED || measure == MEASURE_STORED || measure == MEASURE_NODES ||
           measure == MEASURE_LEAVES || measure == MEASURE_REJECTED;
}

static gboolean takes_time(const Comparison *comparison)
{
    for (guint i = 0; i < comparison->trials->len; i++)
        if (trial_at(comparison, i)->result.stats.seconds >= LEAST_TELLING_SECONDS)
            return TRUE;
    return FALSE;
}

/* A narrow table says once, in its caption, what would follow every value. */
static gboolean captions_estimates(const Comparison *comparison, Detail detail)
{
    for (guint i = 0; i < comparison->trials->len; i++) {
        const SearchResult *result = &trial_at(comparison, i)->result;
        if (result->status != SEARCH_SOLVED || result->optimal)
            return FALSE;
    }
    return position_game(comparison->start) != NULL && detail < DETAIL_BARS;
}

static Detail detail_of(const Comparison *comparison, Measure measure)
{
    switch (measure) {
    case MEASURE_OPTIMAL:
    case MEASURE_NODE_CHANGE:
        return DETAIL_GUARANTEE;
    case MEASURE_LEAVES:
        return DETAIL_BARS;
    case MEASURE_STORED:
        return DETAIL_MEMORY;
    case MEASURE_COMPLETE: /* Only searches for a path differ in this. */
        return problem_has(position_problem(comparison->start), TRAIT_PATH) ? DETAIL_ALL
                                                                            : DETAIL_NEVER;
    case MEASURE_TIME:
        return takes_time(comparison) ? DETAIL_ALL : DETAIL_NEVER;
    case MEASURE_PATH:
        return puzzle_has_edges(position_puzzle(comparison->start)) ? DETAIL_PATHS : DETAIL_NEVER;
    default:
        return DETAIL_LEAST;
    }
}

static gboolean is_shown(const Comparison *comparison, const CompareColumn *column, Detail detail)
{
    return compare_column_applies(column, position_problem(comparison->start),
                                  IN_PICTURE | trials_heuristic_column(comparison->trials)) &&
           detail_of(comparison, column->measure) <= detail;
}

static void choose_scale(Comparison *comparison)
{
    double least_expanded = INFINITY;
    for (guint i = 0; i < comparison->trials->len; i++) {
        const Trial *trial = trial_at(comparison, i);
        least_expanded = MIN(least_expanded, MAX(1, trial_value(trial, MEASURE_EXPANDED)));
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (has_bar(column->measure) && is_shown(comparison, column, DETAIL_ALL))
                comparison->greatest =
                    fmax(comparison->greatest, trial_value(trial, column->measure));
    }
    /* Pruning levels always lie orders of magnitude apart. */
    comparison->is_logarithmic =
        comparison->levels != NULL || comparison->greatest > MOST_LINEAR_RATIO * least_expanded;
}

static double bar_of(const Comparison *comparison, double count, double greatest)
{
    if (!(count > 0))
        return 0;
    return comparison->is_logarithmic ? log1p(count) / log1p(greatest) : count / greatest;
}

static void add_cell(TablePicture *table, const Comparison *comparison, const Trial *trial,
                     Measure measure, Detail detail)
{
    gboolean is_rated = has_bar(measure) || measure == MEASURE_MOVES || measure == MEASURE_COST;
    g_autofree char *text = NULL;

    if (measure == MEASURE_STRATEGY && switch_row_added(&trial->query, trial->game) != NULL)
        text = switch_row_name(&trial->query, trial->game);
    else if (measure == MEASURE_STRATEGY && query_is_switch_row(&trial->query))
        text = g_strdup(_("Full-width, switches off"));
    else if (measure == MEASURE_VALUE && captions_estimates(comparison, detail))
        text = trial_format(trial, measure);
    else if (measure != MEASURE_PATH)
        text = trial_describe(trial, measure);
    else if (trial->result.status == SEARCH_SOLVED)
        text = listing_path(comparison->start, trial->result.moves, " ");
    table_picture_add_cell(
        table, (TableCell){text, is_rated && trials_rate(comparison->trials, trial, measure).best,
                           .is_dim = !trial_is_finished(trial) && measure != MEASURE_STRATEGY,
                           .bar = has_bar(measure) ? bar_of(comparison, trial_value(trial, measure),
                                                            comparison->greatest)
                                                   : 0});
}

static TablePicture *tabulate_trials(const Comparison *comparison, TableStyle style, Detail detail)
{
    TablePicture *table = table_picture_new(style);

    for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
        if (is_shown(comparison, column, detail))
            table_picture_add_column(table, _(column->title),
                                     has_bar(column->measure) && detail >= DETAIL_BARS ? COLUMN_BARS
                                     : column->kind == CELL_NUMBER ? COLUMN_NUMBERS
                                                                   : COLUMN_TEXT,
                                     0);
    for (guint i = 0; i < comparison->trials->len; i++)
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (is_shown(comparison, column, detail))
                add_cell(table, comparison, trial_at(comparison, i), column->measure, detail);
    return table;
}

static TablePicture *tabulate_levels(const Comparison *comparison, TableStyle style)
{
    const PruningLevel *levels = (const void *)comparison->levels->data;
    TablePicture *table = table_picture_new(style);
    double greatest = 0;

    for (guint i = 0; i < comparison->levels->len; i++)
        greatest = MAX(greatest, levels[i].count);
    table_picture_add_column(table, _("What pruning saves"), COLUMN_TEXT, 0);
    table_picture_add_column(table, _("Candidates"), COLUMN_BARS, 0);
    for (guint i = 0; i < comparison->levels->len; i++) {
        g_autofree char *count = pruning_level_describe(&levels[i]);
        table_picture_add_cell(table, (TableCell){.text = levels[i].name});
        table_picture_add_cell(table,
                               (TableCell){count, .is_dim = levels[i].cut_short,
                                           .bar = bar_of(comparison, levels[i].count, greatest)});
    }
    return table;
}

void compare_picture_clear(void *content)
{
    ComparePicture *picture = content;
    g_clear_pointer(&picture->trials, table_picture_free);
    g_clear_pointer(&picture->pruning_levels, table_picture_free);
}

/* Returns whether the tables fit the room. */
static gboolean tabulate(ComparePicture *picture, const Comparison *comparison, Point room,
                         int text_size, Detail detail)
{
    guint rows = comparison->trials->len + 1 +
                 (comparison->levels != NULL ? comparison->levels->len + 2 : 0);
    double row_height =
        floor(CLAMP(room.y / rows, LEAST_ROW_HEIGHT * text_size, MOST_ROW_HEIGHT * text_size));
    TableStyle style = {text_size, row_height, .has_grid = FALSE};

    compare_picture_clear(picture);
    picture->trials = tabulate_trials(comparison, style, detail);
    if (comparison->levels != NULL)
        picture->pruning_levels = tabulate_levels(comparison, style);
    return rows * row_height <= room.y && table_picture_natural_width(picture->trials) <= room.x &&
           (comparison->levels == NULL ||
            table_picture_natural_width(picture->pruning_levels) <= room.x);
}

/* Leaves the largest tables that fit in the picture, or else the smallest. Returns their detail. */
static Detail fit_tables(ComparePicture *picture, const Comparison *comparison, Point room)
{
    for (int detail = DETAIL_ALL; detail >= DETAIL_LEAST; detail--) {
        int least = detail == DETAIL_ALL ? GOOD_TEXT_SIZE : LEAST_TEXT_SIZE;
        if (!tabulate(picture, comparison, room, least, detail))
            continue;
        for (int size = MOST_TEXT_SIZE; !tabulate(picture, comparison, room, size, detail);)
            size--;
        return detail;
    }
    return DETAIL_LEAST;
}

static GArray *count_pruning_levels(const ExportSource *source, SearchMonitor *monitor)
{
    SearchLimits limits = comparison_limits(&source->compared, source->budget);
    Query query = pruning_levels_query(&limits);
    if (position_puzzle(source->start)->constraints.list_pruning_levels == NULL)
        return NULL;
    g_autoptr(Answer) answer = answer_find(source->start, &query, monitor);
    return answer->reason == NULL ? pruning_levels_new(source->start, &answer->result) : NULL;
}

static gboolean has_informed_trial(const Comparison *comparison)
{
    for (guint i = 0; i < comparison->trials->len; i++)
        if (g_array_index(comparison->trials, Trial, i).query.strategy->informed)
            return TRUE;
    return FALSE;
}

static char *write_caption(const ExportSource *source, const Comparison *comparison, Detail detail)
{
    g_autofree char *options = comparison_describe_options(&source->compared);
    g_autofree char *switches = trials_explain_switches(comparison->trials);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    const Heuristic *heuristic =
        heuristic_in_force(&source->compared, position_problem(source->start));

    if (comparison_has_heuristics(position_problem(source->start)) &&
        has_informed_trial(comparison) && trials_heuristic_column(comparison->trials) == 0)
        g_strv_builder_add(parts, _(heuristic->name));
    if (*options != '\0')
        g_strv_builder_add(parts, options);
    if (switches != NULL)
        g_strv_builder_add(parts, switches);
    if (captions_estimates(comparison, detail))
        g_strv_builder_add(parts, _("Values are estimates"));
    g_strv_builder_add(parts, _("The best in each column is bold"));
    if (comparison->is_logarithmic && (detail >= DETAIL_BARS || comparison->levels != NULL))
        g_strv_builder_add(parts, _("Bars are on a logarithmic scale"));
    g_auto(GStrv) words = g_strv_builder_end(parts);
    return g_strjoinv(" · ", words);
}

static double gap_below(const TablePicture *table)
{
    return table_picture_row_height(table, 0);
}

void compare_picture_prepare(Export *export, const GArray *trials, SearchMonitor *monitor)
{
    ComparePicture *picture = export->content;
    g_autoptr(GArray) levels = count_pruning_levels(export->source, monitor);
    Comparison comparison = {export->source->start, trials, .levels = levels};

    choose_scale(&comparison);
    Detail detail = fit_tables(picture, &comparison, export->room);
    table_picture_lay_out(picture->trials, export->room.x);
    export->frame = (Point){export->room.x, table_picture_height(picture->trials)};
    if (levels != NULL) {
        table_picture_lay_out(picture->pruning_levels, export->room.x);
        export->frame.y +=
            gap_below(picture->trials) + table_picture_height(picture->pruning_levels);
    }
    export->title = export_source_title(export->source);
    export->caption = write_caption(export->source, &comparison, detail);
}

void compare_picture_draw(cairo_t *cr, const Export *export, G_GNUC_UNUSED guint page)
{
    const ComparePicture *picture = export->content;
    double below = table_picture_height(picture->trials) + gap_below(picture->trials);

    table_picture_draw(cr, picture->trials, (Point){0, 0});
    if (picture->pruning_levels != NULL)
        table_picture_draw(cr, picture->pruning_levels, (Point){0, below});
}

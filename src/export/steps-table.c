/* Each step of a search, with what the strategy then holds, as CSV. */
#include "export/csv.h"
#include "export/export.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"

#include <glib/gi18n.h>

#define MOST_STEPS 10000
#define MOST_LISTED 12

typedef struct {
    const Recording *recording;
    Instant cursor;
    TreeIndex index;
    const TreeNode *node;
    Listing waiting;
} Row;

typedef struct {
    const char *head;
    void (*add)(GString *csv, const Row *row);
    gboolean (*applies)(const Recording *recording); /* NULL: always. */
} Column;

static char *state_of(const Recording *recording, TreeIndex node)
{
    g_autoptr(Position) position = recording_position(recording, node);
    return transcript_state(position);
}

static void add_step(GString *csv, const Row *row)
{
    csv_count(csv, row->cursor - 1); /* As the window counts. */
}

static void add_round(GString *csv, const Row *row)
{
    csv_count(csv, trace_round_at(row->recording->trace, row->cursor) + 1);
}

static void add_visit(GString *csv, const Row *row)
{
    csv_number(csv, row->node->visited == row->cursor ? (double)row->node->number : NAN);
}

static void add_state(GString *csv, const Row *row)
{
    csv_take(csv, state_of(row->recording, row->index));
}

static void add_depth(GString *csv, const Row *row)
{
    csv_count(csv, row->node->depth);
}

static void add_g(GString *csv, const Row *row)
{
    csv_number(csv, row->node->g);
}

static void add_h(GString *csv, const Row *row)
{
    csv_number(csv, tree_node_is_dropped(row->node) ? NAN : row->node->h);
}

static const MinimaxSnapshot *snapshot_of(const Row *row)
{
    return step_snapshot(row->recording->trace, row->cursor);
}

static void add_value(GString *csv, const Row *row, Value value)
{
    /* The first step comes before the root has any. */
    csv_number(csv,
               row->cursor > 1 ? value_plain(position_game(row->recording->start), value) : NAN);
}

static void add_v(GString *csv, const Row *row)
{
    add_value(csv, row, snapshot_of(row)->value);
}

static void add_alpha(GString *csv, const Row *row)
{
    add_value(csv, row, snapshot_of(row)->alpha);
}

static void add_beta(GString *csv, const Row *row)
{
    add_value(csv, row, snapshot_of(row)->beta);
}

static void add_words(GString *csv, const Row *row)
{
    csv_take(csv, commentary_step(row->recording, row->cursor));
}

static void add_count(GString *csv, const Row *row)
{
    csv_count(csv, row->waiting.count);
}

static void add_waiting(GString *csv, const Row *row)
{
    const GArray *nodes = row->waiting.nodes;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < nodes->len; i++) {
        g_autofree char *state = state_of(row->recording, g_array_index(nodes, TreeIndex, i));
        g_string_append_printf(text, "%s%s", i > 0 ? " | " : "", state);
    }
    csv_text(csv, g_string_append(text, row->waiting.count > nodes->len ? " | …" : "")->str);
}

static gboolean has_rounds(const Recording *recording)
{
    return recording_pseudocode(recording)->has_rounds;
}

static gboolean has_g(const Recording *recording)
{
    return recording->query.strategy->weighs_costs;
}

static gboolean has_h(const Recording *recording)
{
    return recording->result.heuristic != NULL;
}

static gboolean is_game(const Recording *recording)
{
    return kind_has(recording_kind(recording), TRAIT_VALUES);
}

static gboolean has_windows(const Recording *recording)
{
    return recording->trace->has_windows;
}

static gboolean has_stack(const Recording *recording)
{
    return recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
}

static gboolean has_queue(const Recording *recording)
{
    return !has_stack(recording);
}

static const Column columns[] = {
    {N_("Step number"), add_step, NULL},
    {N_("Round"), add_round, has_rounds},
    {N_("Visit"), add_visit, NULL},
    {N_("State"), add_state, NULL},
    {N_("Depth"), add_depth, NULL},
    {"g", add_g, has_g},
    {"h", add_h, has_h},
    {"v", add_v, is_game},
    {"α", add_alpha, has_windows},
    {"β", add_beta, has_windows},
    {N_("What happens"), add_words, NULL},
    {N_("Nodes waiting"), add_count, NULL},
    {N_("Queue, from its front"), add_waiting, has_queue},
    {N_("Stack, from its top"), add_waiting, has_stack},
};

/* With no row, the heads. */
static void add_row(GString *csv, const Recording *recording, const Row *row)
{
    for (const Column *column = columns; column < columns + G_N_ELEMENTS(columns); column++) {
        if (column->applies != NULL && !column->applies(recording))
            continue;
        if (row != NULL)
            column->add(csv, row);
        else
            csv_text(csv, _(column->head));
    }
    csv_end_row(csv);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    g_autoptr(Recording) recording = export_source_record(export->source, monitor->monitor);
    const Trace *trace = recording->trace;
    Instant last = MIN(trace_length(trace), MOST_STEPS);
    GString *csv = g_string_new(NULL);

    add_row(csv, recording, NULL);
    for (Instant cursor = 1; cursor <= last && export_monitor_check(monitor, NULL); cursor++) {
        TreeIndex node = trace_step(trace, cursor)->node;
        g_auto(Listing) waiting = open_list_nodes(recording, cursor, MOST_LISTED);
        add_row(csv, recording, &(Row){recording, cursor, node, trace_node(trace, node), waiting});
    }
    export->text = g_string_free(csv, FALSE);
    if (last < trace_length(trace) || trace->cut_short) {
        g_autofree char *count = report_count(last);
        export->remark = g_strdup_printf(_("The table has only the first %s steps."), count);
    }
    return TRUE;
}

const ExportView export_steps = {
    .id = "steps",
    .name = N_("Steps"),
    .formats = 1 << FORMAT_CSV,
    .follows_strategy = TRUE,
    .prepare = prepare,
};

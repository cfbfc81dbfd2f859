#include "export/steps-table.h"

#include "export/csv.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"

#include <glib/gi18n.h>

#define MOST_STEPS 10000
#define MOST_LISTED 12

/* What the rows share. */
typedef struct {
    const Recording *recording;
    GArray *intervals;  /* Of the nodes that are queued within the table's steps. */
    GHashTable *states; /* The text of each node so far, as most are listed in many rows. */
} Writer;

static const char *state_of(const Writer *writer, TreeIndex node)
{
    char *text = g_hash_table_lookup(writer->states, GUINT_TO_POINTER(node));
    if (text == NULL) {
        g_autoptr(Position) position = recording_position(writer->recording, node);
        text = transcript_state(position);
        g_hash_table_insert(writer->states, GUINT_TO_POINTER(node), text);
    }
    return text;
}

/* The first step of a round comes before the root has any values. */
static void add_values(Table *csv, const Recording *recording, Instant cursor)
{
    static const MinimaxSnapshot none = {.value = NAN, .alpha = NAN, .beta = NAN};
    const MinimaxSnapshot *now = trace_step(recording->trace, cursor)->kind != STEP_START
                                     ? step_snapshot(recording->trace, cursor)
                                     : &none;
    const Game *game = position_game(recording->start);

    csv_value(csv, "v", game, now->value);
    if (recording->trace->has_windows) {
        csv_value(csv, "α", game, now->alpha);
        csv_value(csv, "β", game, now->beta);
    }
}

static void add_open_list(Table *csv, const Writer *writer, Instant cursor)
{
    const Recording *recording = writer->recording;
    g_auto(NodeList) open =
        open_list_nodes_among(recording, writer->intervals, cursor, MOST_LISTED);
    gboolean is_stack = recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < open.nodes->len; i++) {
        g_string_append(text, i > 0 ? " | " : "");
        g_string_append(text, state_of(writer, g_array_index(open.nodes, TreeIndex, i)));
    }
    g_string_append(text, open.count > open.nodes->len ? " | …" : "");
    csv_count(csv, _("Nodes waiting"), open.count);
    csv_text(csv, is_stack ? _("Stack, from its top") : _("Queue, from its front"), text->str);
}

static void add_row(Table *csv, const Writer *writer, Instant cursor)
{
    const Recording *recording = writer->recording;
    TreeIndex index = trace_step(recording->trace, cursor)->node;
    const TreeNode *node = trace_node(recording->trace, index);
    g_autofree char *sentence = commentary_step(recording, cursor);

    csv_count(csv, _("Step number"), cursor - 1); /* The window counts steps from 0. */
    if (trace_has_rounds(recording->trace))
        csv_count(csv, _("Round"), trace_round_at(recording->trace, cursor) + 1);
    csv_number(csv, _("Visit"), node->visited == cursor ? (double)node->number : NAN);
    csv_text(csv, _("State"), state_of(writer, index));
    csv_count(csv, _("Depth"), node->depth);
    if (recording->query.strategy->weighs_costs)
        csv_number(csv, "g", node->g);
    if (recording->result.heuristic != NULL)
        csv_number(csv, "h", tree_node_is_dropped(node) ? NAN : node->h);
    if (recording_has(recording, TRAIT_VALUES))
        add_values(csv, recording, cursor);
    csv_text(csv, _("What happens"), sentence);
    add_open_list(csv, writer, cursor);
    table_end_row(csv);
}

void steps_table_prepare(Export *export, const ExportMonitor *monitor)
{
    const Recording *recording = export->recording;
    const Trace *trace = recording->trace;
    Instant last = MIN(trace_length(trace), MOST_STEPS);
    g_autoptr(Table) csv = table_new();
    g_autoptr(GArray) intervals = open_list_intervals_by(recording, last);
    g_autoptr(GHashTable) states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Writer writer = {recording, intervals, states};

    for (Instant cursor = 1; cursor <= last && export_monitor_check(monitor, NULL); cursor++)
        add_row(csv, &writer, cursor);
    export->text = csv_write(csv);
    if (last < trace_length(trace) || trace->cut_short) {
        g_autofree char *count = report_count(last);
        export->remark = g_strdup_printf(_("The table has only the first %s steps."), count);
    }
}

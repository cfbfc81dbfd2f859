#include "export/tree/measures.h"

#include "study/recording/commentary.h"
#include "views/tree/inset.h"
#include "views/tree/ruler.h"

#include <math.h>

#define STEPS_MEASURED 1000
#define PATH_END_MEASURED 24 /* This many nodes at each end of a long solution. */
#define STATES_MEASURED 200
#define MOST_SPOTS_MEASURED 2500

TreeMeasures tree_measures_new(const Export *export)
{
    ViewContext context = export_view_context(export, (Rect){0});
    return (TreeMeasures){
        .recording = export->recording,
        .board = export->source->board,
        .lettering = view_lettering(&context, LEAST_TEXT_SIZE, PANGO_WEIGHT_NORMAL),
        .widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .states = g_hash_table_new(NULL, NULL),
    };
}

void tree_measures_clear(TreeMeasures *measures)
{
    g_object_unref(measures->lettering);
    g_hash_table_unref(measures->widths);
    g_hash_table_unref(measures->states);
}

static double width_of(TreeMeasures *measures, const char *text)
{
    void *width = NULL;
    if (text == NULL)
        return 0;
    if (!g_hash_table_lookup_extended(measures->widths, text, NULL, &width)) {
        width = GINT_TO_POINTER((int)ceil(lettering_width(measures->lettering, text)));
        g_hash_table_insert(measures->widths, g_strdup(text), width);
    }
    /* The margin allows for hinting, which differs between sizes and between formats. */
    return 1.05 * GPOINTER_TO_INT(width) / LEAST_SCALE;
}

static double width_of_labels(TreeMeasures *measures, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(measures->recording->trace, index);
    NodeCard card = {measures->recording, index, cursor, .is_current = FALSE};
    g_autofree char *measure = node_card_measure(&card);
    g_autofree char *move = node_card_move(&card);
    g_autofree char *note = node_card_note(&card);
    double pill = LEAST_TEXT_SIZE / VISIT_NUMBER_TEXT_SHARE / LEAST_SCALE;
    guint twin = node_card_twin_number(&card);
    double width = MAX(width_of(measures, measure), visit_number_width(node->number, pill));

    width = MAX(width, MAX(width_of(measures, move), width_of(measures, note)));
    if (twin > 0) /* Its label is the number of a visit, after an equals sign. */
        width = MAX(width, visit_number_width(twin, pill) + NODE_TEXT_SIZE);
    if (node->pruned != NEVER)
        width = MAX(width, width_of(measures, commentary_reason(measures->recording, index)));
    return width;
}

static void measure_thumbnail(TreeMeasures *measures, TreeIndex node)
{
    guint32 state = trace_node(measures->recording->trace, node)->state;
    if (g_hash_table_size(measures->states) >= STATES_MEASURED ||
        !g_hash_table_add(measures->states, GUINT_TO_POINTER(state)))
        return;
    g_autoptr(Position) position = recording_position(measures->recording, node);
    measures->card_scale =
        card_legible_scale(measures->board, position, LEAST_TEXT_SIZE, measures->card_scale);
}

void tree_measure_round(TreeMeasures *measures, const TreeLayout *layout)
{
    const Trace *trace = measures->recording->trace;
    g_autoptr(TreeLayout) finished = tree_layout_copy(layout);

    tree_layout_seek(finished, trace_length(trace));
    for (guint32 i = 0; i < MIN(finished->spots->len, MOST_SPOTS_MEASURED); i++) {
        const Spot *spot = tree_layout_spot(finished, i);
        g_autofree char *fold = omitted_nodes_text(spot->folded);
        double width = MAX(width_of_labels(measures, spot->node, trace_length(trace)),
                           width_of(measures, fold) + TREE_FOLD_HEIGHT / 2.0);
        measures->label_width = MAX(measures->label_width, width);
        measures->ruler =
            MAX(measures->ruler,
                tree_ruler_width(measures->recording, trace_node(trace, spot->node)->depth));
        row_depth_include(&measures->deepest_row, measures->recording, spot);
        measure_thumbnail(measures, spot->node);
    }
}

static void allow_in_close_up(TreeMeasures *measures, TreeIndex node, double width)
{
    guint lines = node_card_final_lines(measures->recording, node);
    measures->close_up_label_width = MAX(measures->close_up_label_width, width);
    measures->close_up_lines = MAX(measures->close_up_lines, lines);
}

/* A close-up may show any node, and the value of a game's node changes from step to step. */
static void measure_steps(TreeMeasures *measures, Instant first, Instant last)
{
    const Trace *trace = measures->recording->trace;
    for (Instant at = first; at <= last; at++) {
        TreeIndex node = trace_step(trace, at)->node;
        double width = MAX(width_of_labels(measures, node, at),
                           width_of_labels(measures, node, trace_length(trace)));
        if (trace_step(trace, at)->kind == STEP_FUTILE) {
            node = trace_step(trace, at)->twin;
            width = MAX(width, width_of_labels(measures, node, at));
        }
        allow_in_close_up(measures, node, width);
        if (recording_has(measures->recording, TRAIT_VALUES))
            measures->label_width = MAX(measures->label_width, width);
        if (g_hash_table_size(measures->states) < STATES_MEASURED / 4)
            measure_thumbnail(measures, node);
    }
}

void tree_measure_slides(TreeMeasures *measures, Instant first, Instant last)
{
    const Recording *recording = measures->recording;
    measure_steps(measures, 1, MIN(STEPS_MEASURED, trace_length(recording->trace)));
    measure_steps(measures, MAX(STEPS_MEASURED + 1, first), last);
    /* A late step's close-up also shows nodes of steps that were not measured. */
    if (last > STEPS_MEASURED)
        measures->close_up_lines =
            MAX(node_card_most_lines(recording, FALSE), node_card_most_lines(recording, TRUE));
}

gboolean tree_measure_folded_solution(TreeMeasures *measures, const TreeLayout *layout)
{
    const Recording *recording = measures->recording;
    PathPart part = tree_folded_solution(recording, layout);

    for (guint i = part.first; i < part.end; i++) {
        TreeIndex node = g_array_index(recording->path, TreeIndex, i);
        if (i - part.first >= PATH_END_MEASURED && part.end - i > PATH_END_MEASURED)
            continue;
        allow_in_close_up(measures, node,
                          width_of_labels(measures, node, trace_length(recording->trace)));
        measure_thumbnail(measures, node);
    }
    return part.first < part.end;
}

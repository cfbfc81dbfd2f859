/* The search tree, at its end or at any step. */
#include "export/export.h"
#include "export/tree/dot.h"
#include "export/tree/fit.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "views/tree/caption.h"
#include "views/tree/inset.h"
#include "views/tree/twin-links.h"

#include <glib/gi18n.h>

#define MOST_NODES 2500
#define STEPS_KEYED 1000

static void clear_content(void *fit)
{
    tree_fit_clear(fit);
}

/* Returns a layout of the round that a cursor is in, with the counts of that cursor. */
static TreeLayout *layout_at(const Export *export, Instant cursor)
{
    TreeLayout *layout = tree_layout_copy(
        tree_fit_round_at(export->content, export->recording->trace, cursor)->layout);
    tree_layout_seek(layout, cursor);
    return layout;
}

static TreeScene scene_at(const Export *export, const TreeLayout *layout, Instant cursor)
{
    return (TreeScene){export->source->board,
                       export->recording,
                       layout,
                       cursor,
                       NO_TREE_NODE,
                       .conceals_values = export->source->conceals_values};
}

static char *summarise(const Recording *recording, const TreeLayout *layout, Instant cursor)
{
    g_autofree char *method = commentary_method(recording);
    g_autofree char *caption = tree_caption(recording, layout, method);
    g_autofree char *folding = tree_folding_note(layout);
    GString *summary = g_string_new(caption);

    if (trace_has_rounds(recording->trace) && layout->folds->showing != SHOW_SOLUTION) {
        g_autofree char *round =
            tree_round_name(recording, trace_round_at(recording->trace, cursor));
        g_string_append_printf(summary, " · %s", round);
    }
    if (folding != NULL)
        g_string_append_printf(summary, " · %s", folding);
    return g_string_free(summary, FALSE);
}

static char *caption_at(const Export *export, Instant cursor)
{
    g_autoptr(TreeLayout) layout = layout_at(export, cursor);
    return summarise(export->recording, layout, cursor);
}

/* The keys that a node needs in a picture of the last step or, on a slide, at any step. */
static guint keys_of_node(const Export *export, TreeIndex index)
{
    const Recording *recording = export->recording;
    const TreeNode *node = trace_node(recording->trace, index);
    const Instant changes[] = {node->born, node->visited, node->pruned, node->solved};
    guint keys = 1U << tree_node_mark(node, trace_length(recording->trace));

    for (gsize i = 0; export_has_slides(export) && i < G_N_ELEMENTS(changes); i++)
        if (changes[i] != NEVER)
            keys |= 1U << tree_node_mark(node, changes[i]);
    if (tree_node_is_dropped(node) && node_card_crosses_squares(export->source->board, recording))
        return 1U << KEY_CROSS;
    if (node->number > 0)
        keys |= 1U << KEY_VISIT;
    return keys;
}

/* On a slide, any repeated node has its arrow while it is the current node. */
static gboolean has_twin_links(const Export *export, const TreeLayout *layout)
{
    TreeScene scene = scene_at(export, layout, trace_length(export->recording->trace));
    for (guint32 i = 0; export_has_slides(export) && i < layout->spots->len; i++)
        if (tree_twin_spot(&scene, tree_layout_spot(layout, i)) != NULL)
            return TRUE;
    return tree_links_twins(&scene);
}

static guint keys_of(const Export *export)
{
    const TreeFit *fit = export->content;
    const Trace *trace = export->recording->trace;
    guint keys = export_has_slides(export) ? 1U << KEY_CURRENT_NODE : 0;

    for (guint round = 0; round < fit->rounds->len; round++) {
        const TreeLayout *layout = g_array_index(fit->rounds, FittedRound, round).layout;
        for (guint32 i = 0; i < layout->spots->len; i++)
            keys |= keys_of_node(export, tree_layout_spot(layout, i)->node);
        if (layout->folds->showing == SHOW_CROSSES)
            keys |= 1U << KEY_CROSS;
        if (has_twin_links(export, layout))
            keys |= 1U << KEY_TWIN;
    }
    /* A slide's close-up also shows the nodes that are folded. */
    Instant keyed =
        export_has_slides(export) && fit->close_up > 0 ? MIN(STEPS_KEYED, trace_length(trace)) : 0;
    for (Instant at = 1; at <= keyed; at++)
        keys |= keys_of_node(export, trace_step(trace, at)->node);
    return keys;
}

static gboolean check_size(const Trace *trace, const TreeLayout *layout, Instant cursor,
                           GError **error)
{
    guint count = 0;
    for (guint32 i = 0; i < layout->spots->len; i++)
        count += trace_node(trace, tree_layout_spot(layout, i)->node)->born <= cursor;
    g_autofree char *most = report_count(MOST_NODES);
    return count <= MOST_NODES ||
           export_refuse(error, EXPORT_ERROR_LIMIT,
                         _("The tree shows more than %s nodes, the most that can be exported. "
                           "Choose an earlier step, a narrower tree or a smaller puzzle."),
                         most);
}

/* Graphviz does its own layout, so DOT is not folded to fit a slide. */
static gboolean prepare_dot(Export *export, GError **error)
{
    const ExportSource *source = export->source;
    const Recording *recording = export->recording;
    Instant cursor = export_cursor(export, 0);
    g_autoptr(TreeFolds) folds =
        tree_folds_as_chosen(export, trace_round_at(recording->trace, cursor), FALSE);
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    TreeScene scene = scene_at(export, layout, cursor);

    if (!check_size(recording->trace, layout, cursor, error))
        return FALSE;
    tree_layout_seek(layout, cursor);
    export->caption = summarise(recording, layout, cursor);
    g_autofree char *sentence =
        source->step > 0 && !source->conceals_values ? commentary_step(recording, cursor) : NULL;
    g_autofree char *label = g_strjoin("\n", export->caption, sentence, NULL);
    export->text = tree_to_dot(&scene, label);
    return TRUE;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    TreeFit *fit = export->content;
    const Trace *trace = export->recording->trace;

    export->title = export_source_title(export->source);
    if (!export_is_picture(export))
        return prepare_dot(export, error);
    if (!tree_fit_init(fit, export, monitor, error))
        return FALSE;

    Instant first = export_cursor(export, 0), last = export_cursor(export, export->pages - 1);
    for (const FittedRound *round = tree_fit_round_at(fit, trace, first);
         round <= tree_fit_round_at(fit, trace, last); round++)
        if (!check_size(trace, round->layout, last, error))
            return FALSE;
    export->caption = caption_at(export, first);
    export->keys = keys_of(export);
    export->frame =
        (Point){fit->area.width * fit->scale, (fit->area.height + fit->close_up) * fit->scale};
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const TreeFit *fit = export->content;
    const Trace *trace = export->recording->trace;
    Instant cursor = export_cursor(export, page);
    g_autoptr(TreeLayout) layout = layout_at(export, cursor);
    TreeScene scene = scene_at(export, layout, cursor);
    ViewContext context = export_view_context(export, fit->area);

    context.scale = context.text_scale = fit->scale;
    context.width *= fit->scale;
    context.height *= fit->scale;
    scene.spacing = &tree_fit_round_at(fit, trace, cursor)->spacing;
    /* The finished tree has no current node, unless a close-up needs one to show. */
    if (cursor < trace_length(trace) || (export_has_slides(export) && fit->close_up > 0))
        scene.current_node = trace_step(trace, cursor)->node;
    tree_draw(cr, &context, &scene);
    if (fit->close_up > 0)
        (export_has_slides(export) ? tree_close_up_draw : tree_solution_draw)(
            cr, &context, &scene,
            (Rect){1, context.height - 1, context.width - 2, fit->close_up * fit->scale});
}

const ExportView export_tree = {
    .id = "tree",
    .shows_steps = TRUE,
    .name = N_("Tree"),
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .follows_strategy = TRUE,
    .prepare = prepare,
    .draw = draw,
    .caption_at = caption_at,
    .content_size = sizeof(TreeFit),
    .clear_content = clear_content,
};

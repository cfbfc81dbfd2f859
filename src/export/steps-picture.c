/* One step of a search as a slide: the pseudocode, and what the strategy then holds. */
#include "export/steps-table.h"
#include "views/node-card.h"
#include "views/steps/painter.h"

#include <glib/gi18n.h>

static ViewContext context_of(const Export *export)
{
    return export_view_context(export, (Rect){0, 0, export->room.x, export->room.y});
}

/* The marks that the recording's nodes have at some step. */
static guint keys_of(const Export *export)
{
    const Recording *recording = export->recording;
    gboolean has_crosses = node_card_crosses_squares(export->source->board, recording);
    guint keys = 1U << KEY_CURRENT_NODE | 1U << MARK_EXPANDED | 1U << KEY_VISIT;
    for (TreeIndex index = 0; index < recording->recorded_nodes; index++) {
        const TreeNode *node = trace_node(recording->trace, index);
        if (has_crosses && tree_node_is_dropped(node)) {
            keys |= 1U << KEY_CROSS;
            continue;
        }
        keys |= 1U << tree_node_mark(node, node->born);
        keys |= 1U << tree_node_mark(node, trace_length(recording->trace));
    }
    return keys;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    if (!export_is_picture(export)) {
        steps_table_prepare(export, monitor);
        return TRUE;
    }
    StepsLayout *layout = export->content;
    ViewContext context = context_of(export);

    *layout = steps_layout(&context, export->recording);
    export->frame = (Point){layout->size.x, MAX(layout->size.y, export->room.y)};
    if (layout->open.rows > 0 || layout->layers[LAYER_CURRENT].rows > 0)
        export->keys = keys_of(export);
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    ViewContext context = context_of(export);
    Instant cursor = export_cursor(export, page);
    StepsScene scene = {export->recording, cursor,
                        trace_step(export->recording->trace, cursor)->node,
                        export->source->conceals_values};
    steps_draw(cr, &context, export->content, &scene);
}

/* A layout owns no memory. */
static void clear_content(G_GNUC_UNUSED void *content)
{
}

const ExportView export_steps = {
    .id = "steps",
    .name = N_("Steps"),
    .formats = PICTURE_FORMATS | 1 << FORMAT_CSV,
    .follows_step = TRUE,
    .needs_step = TRUE,
    .shares_page = TRUE,
    .follows_strategy = TRUE,
    .shows_steps = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(StepsLayout),
    .clear_content = clear_content,
};

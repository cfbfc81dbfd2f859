/* The search tree at one step. */
#include "export/slide.h"
#include "export/tree-dot.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "views/node-card.h"
#include "views/tree/caption.h"

#include <glib/gi18n.h>

#define MOST_NODES 2500
#define LEAST_BREADTH 7
/* A tree that grows past this would leave its early steps lost on the slide. */
#define WIDEST_FRAME (1.5 * SLIDE_WIDTH)
#define TALLEST_FRAME 1500
#define RULER_ROOM 44
#define OVERHANG 26        /* Of a halo, a visit's number or a reason. */
#define WINDOW_OVERHANG 70 /* Of α and β. */

typedef struct {
    Recording *recording;
    TreeFolds *folds;
    TreeLayout *layout;
    TreeScene scene;
    Rect area;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    tree_layout_free(content->layout);
    tree_folds_free(content->folds);
    recording_unref(content->recording);
}

static TreeFolds *fold(const ExportSource *source, const Recording *recording, guint round)
{
    const TreeOptions *wishes = &source->tree;
    guint suiting =
        (guint)MAX(LEAST_BREADTH, SLIDE_WIDTH / node_card_pitch(source->board, recording));
    /* The cuts are what there is to see of alpha-beta. */
    gboolean with_dropped = wishes->shows_dropped || recording->trace->has_windows;
    TreeFolds *folds =
        tree_folds_new(recording->trace, round, wishes->breadth > 0 ? wishes->breadth : suiting,
                       tree_showing(recording, source->step == 0, with_dropped));
    if (wishes->folds != NULL &&
        round == trace_round_at(recording->trace, export_source_cursor(source, recording)))
        tree_folds_restore(folds, wishes->folds);
    return folds;
}

/* What the nodes that are born by some instant take up. */
typedef struct {
    Rect area;
    guint keys;
    guint count; /* It stops past MOST_NODES. */
} Spread;

static Spread spread_of(const TreeScene *scene, Instant instant, gboolean is_slide)
{
    const Trace *trace = scene->recording->trace;
    Rect cells = tree_cell(scene, tree_layout_spot(scene->layout, 0));
    Spread spread = {.keys = is_slide ? 1U << KEY_CURRENT_NODE : 0};

    for (guint32 i = 0; i < scene->layout->spots->len && spread.count <= MOST_NODES; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        const TreeNode *node = trace_node(trace, spot->node);
        if (node->born > instant)
            continue;
        cells = rect_around(cells, tree_cell(scene, spot));
        spread.keys |= is_slide ? slide_keys_of(node) : 1U << tree_node_mark(node, instant);
        spread.count++;
    }
    double overhang = is_slide && trace->has_windows ? WINDOW_OVERHANG : OVERHANG;
    double top = tree_extent(scene).y - (is_slide ? OVERHANG / 2.0 : OVERHANG);
    spread.area =
        (Rect){cells.x - overhang - RULER_ROOM, top, cells.width + 2 * overhang + RULER_ROOM,
               cells.y + cells.height + OVERHANG / 2.0 - top};
    if (scene->recording->meeting != NULL)
        spread.area.height += 2 * OVERHANG;
    return spread;
}

/* FALSE, with no change, if it would outgrow a slide. */
static gboolean take_in(Spread *spread, Spread more)
{
    Rect both = rect_around(spread->area, more.area);
    if (both.width > WIDEST_FRAME || both.height > TALLEST_FRAME)
        return FALSE;
    spread->area = both;
    spread->keys |= more.keys;
    return TRUE;
}

/* Makes room for the tree as it will be in every round, or failing that in its own. */
static void allow_for_growth(Spread *spread, const Export *export)
{
    const Content *content = export->content;
    const Trace *trace = content->recording->trace;
    TreeScene scene = content->scene;

    if (!take_in(spread, spread_of(&scene, trace_length(trace), TRUE)))
        return;
    Spread all = *spread;
    for (guint round = 0; trace->rounds->len > 1 && round < trace->rounds->len; round++) {
        g_autoptr(TreeFolds) folds = fold(export->source, content->recording, round);
        g_autoptr(TreeLayout) layout = tree_layout_new(folds);
        scene.layout = layout;
        if (!take_in(&all, spread_of(&scene, trace_length(trace), TRUE)))
            return;
    }
    *spread = all;
}

static char *summarise(const Content *content)
{
    const Recording *recording = content->recording;
    g_autofree char *method = commentary_method(recording);
    g_autofree char *summary = tree_caption(recording, content->layout, method);
    g_autofree char *round =
        recording_pseudocode(recording)->has_rounds && content->folds->showing != SHOW_SOLUTION
            ? tree_round_name(recording, trace_round_at(recording->trace, content->scene.cursor))
            : NULL;
    return g_strjoin(" · ", summary, round, NULL);
}

static void frame_and_caption(Export *export, Spread spread)
{
    Content *content = export->content;
    g_autofree char *summary = summarise(content);

    if (export->source->step > 0) {
        allow_for_growth(&spread, export);
        slide_fill_in(export, content->recording, summary,
                      (Point){spread.area.width, spread.area.height});
    } else {
        export->title = export_source_title(export->source);
        export->caption = g_steal_pointer(&summary);
    }
    content->area = spread.area;
    export->keys = spread.keys;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    Content *content = export->content;
    Recording *recording = content->recording = export_source_record(source, monitor->monitor);
    Instant cursor = export_source_cursor(source, recording);

    content->folds = fold(source, recording, trace_round_at(recording->trace, cursor));
    content->layout = tree_layout_new(content->folds);
    tree_layout_seek(content->layout, cursor);
    content->scene = (TreeScene){
        source->board,
        recording,
        content->layout,
        cursor,
        cursor < trace_length(recording->trace) ? trace_step(recording->trace, cursor)->node
                                                : NO_TREE_NODE,
        .conceals_values = source->conceals_values,
    };
    if (!export_monitor_check(monitor, error))
        return FALSE;
    Spread spread = spread_of(&content->scene, cursor, source->step > 0);
    if (spread.count > MOST_NODES) {
        g_autofree char *most = report_count(MOST_NODES);
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("The tree shows more than %s nodes, the most that can be exported. "
                               "Choose an earlier step, a narrower tree or a smaller puzzle."),
                             most);
    }
    frame_and_caption(export, spread);

    g_autofree char *label = g_strjoin("\n", export->caption, export->sentence, NULL);
    export->text = tree_to_dot(&content->scene, label);
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, G_GNUC_UNUSED guint page)
{
    const Content *content = export->content;
    ViewContext context = export_view_context(export, content->area);
    cairo_rectangle(cr, 0, 0, context.width, context.height);
    cairo_clip(cr);
    tree_draw(cr, &context, &content->scene);
}

const ExportView export_tree = {
    .id = "tree",
    .name = N_("Tree"),
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .follows_strategy = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};

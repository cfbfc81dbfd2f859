/* The search tree at one step. */
#include "export/dot.h"
#include "export/export.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "views/node-card.h"
#include "views/tree/caption.h"
#include "views/tree/painter.h"

#include <glib/gi18n.h>

#define MOST_NODES 2500
#define LEAST_BREADTH 7
/* A tree that grows past this would leave its early steps lost on the slide. */
#define WIDEST_FRAME (1.5 * SLIDE_WIDTH)
#define TALLEST_FRAME 1500
#define RULER_WIDTH 44
#define OVERHANG 26        /* The space for a halo, a visit's number or a reason. */
#define WINDOW_OVERHANG 70 /* The space for α and β. */

typedef struct {
    const Recording *recording;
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
}

static TreeFolds *fold(const Export *export, guint round)
{
    const ExportSource *source = export->source;
    const Recording *recording = export->recording;
    const TreeOptions *options = &source->tree;
    guint fitting =
        (guint)MAX(LEAST_BREADTH, SLIDE_WIDTH / node_card_pitch(source->board, recording));
    /* Alpha-beta's cuts are the point of its tree, so they are always shown. */
    gboolean with_dropped = options->shows_dropped || recording->trace->has_windows;
    TreeFolds *folds =
        tree_folds_new(recording->trace, round, options->breadth > 0 ? options->breadth : fitting,
                       tree_filter_for(recording, source->step == 0, with_dropped));
    if (options->folds != NULL &&
        round == trace_round_at(recording->trace, export_cursor(export, 0)))
        tree_folds_restore(folds, options->folds);
    return folds;
}

/* The area and the legend that the nodes created by some instant need. */
typedef struct {
    Rect area;
    guint keys;
    guint count; /* Counting stops just past MOST_NODES. */
} TreeBounds;

/* A bit for each Mark that the node has at some step. */
static guint slide_keys_of(const TreeNode *node)
{
    const Instant changes[] = {node->born, node->visited, node->pruned, node->solved};
    guint keys = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        if (changes[i] != NEVER)
            keys |= 1U << tree_node_mark(node, changes[i]);
    return keys;
}

static TreeBounds bounds_of(const TreeScene *scene, Instant instant, gboolean is_slide)
{
    const Trace *trace = scene->recording->trace;
    Rect cells = tree_cell(scene, tree_layout_spot(scene->layout, 0));
    TreeBounds bounds = {.keys = is_slide ? 1U << KEY_CURRENT_NODE : 0};

    for (guint32 i = 0; i < scene->layout->spots->len && bounds.count <= MOST_NODES; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        const TreeNode *node = trace_node(trace, spot->node);
        if (node->born > instant)
            continue;
        cells = rect_around(cells, tree_cell(scene, spot));
        bounds.keys |= is_slide ? slide_keys_of(node) : 1U << tree_node_mark(node, instant);
        bounds.count++;
    }
    double overhang = is_slide && trace->has_windows ? WINDOW_OVERHANG : OVERHANG;
    double top = tree_extent(scene).y - (is_slide ? OVERHANG / 2.0 : OVERHANG);
    bounds.area =
        (Rect){cells.x - overhang - RULER_WIDTH, top, cells.width + 2 * overhang + RULER_WIDTH,
               cells.y + cells.height + OVERHANG / 2.0 - top};
    if (scene->recording->meeting != NULL)
        bounds.area.height += 2 * OVERHANG;
    return bounds;
}

/* Returns FALSE, and changes nothing, if the bounds would outgrow a slide. */
static gboolean extend_within_slide(TreeBounds *bounds, TreeBounds more)
{
    Rect both = rect_around(bounds->area, more.area);
    if (both.width > WIDEST_FRAME || both.height > TALLEST_FRAME)
        return FALSE;
    bounds->area = both;
    bounds->keys |= more.keys;
    return TRUE;
}

/* Widens the bounds to hold the finished tree of every round or, failing that, of this round. */
static void allow_for_growth(TreeBounds *bounds, const Export *export)
{
    const Content *content = export->content;
    const Trace *trace = content->recording->trace;
    TreeScene scene = content->scene;

    if (!extend_within_slide(bounds, bounds_of(&scene, trace_length(trace), TRUE)))
        return;
    TreeBounds all = *bounds;
    for (guint round = 0; trace->rounds->len > 1 && round < trace->rounds->len; round++) {
        g_autoptr(TreeFolds) folds = fold(export, round);
        g_autoptr(TreeLayout) layout = tree_layout_new(folds);
        scene.layout = layout;
        if (!extend_within_slide(&all, bounds_of(&scene, trace_length(trace), TRUE)))
            return;
    }
    *bounds = all;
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

static void frame_and_caption(Export *export, TreeBounds bounds)
{
    Content *content = export->content;
    g_autofree char *summary = summarise(content);

    if (export_has_slides(export)) {
        allow_for_growth(&bounds, export);
        export->frame = (Point){bounds.area.width, bounds.area.height};
    }
    export->title = export_source_title(export->source);
    export->caption = g_steal_pointer(&summary);
    content->area = bounds.area;
    export->keys = bounds.keys;
}

static void add_line(GString *lines, const char *line)
{
    if (line != NULL)
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void add_node(GString *dot, const TreeScene *scene, const Spot *spot)
{
    const Recording *recording = scene->recording;
    const TreeNode *node = trace_node(recording->trace, spot->node);
    Mark mark = tree_node_mark(node, scene->cursor);
    g_autoptr(Position) position = recording_position(recording, spot->node);
    g_autoptr(GString) notes = g_string_new(recording_level_name(recording, spot->node));
    g_autofree char *measure = node_card_measure(
        &(NodeCard){recording, spot->node, scene->cursor, FALSE, scene->conceals_values});

    add_line(notes, measure);
    if (mark == MARK_PRUNED)
        add_line(notes, commentary_reason(recording, spot->node));
    if (spot->folded > 0) {
        g_autofree char *count = report_count(spot->folded);
        g_autofree char *folded = g_strdup_printf("(+%s)", count);
        add_line(notes, folded);
    }
    dot_node(dot, spot->node,
             &(DotNode){position, notes->str, tree_node_number(node, scene->cursor), .mark = mark});
}

static void add_edge(GString *dot, const TreeScene *scene, TreeIndex child)
{
    const TreeNode *node = trace_node(scene->recording->trace, child);
    g_autoptr(Position) before = recording_position(scene->recording, node->parent);
    const Puzzle *puzzle = position_puzzle(before);
    g_autofree char *label = puzzle->moves_a_token || node->backward
                                 ? NULL
                                 : puzzle->notation.format_move(before, node->move);
    dot_edge(dot, node->parent, child,
             &(DotEdge){label, .on_solution = node->solved <= scene->cursor});
}

/* The nodes that the scene shows, as DOT. */
static char *tree_to_dot(const TreeScene *scene, const char *title)
{
    GString *dot = dot_begin(title, "ordering=out");
    for (guint32 i = 0; i < scene->layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        if (trace_node(scene->recording->trace, spot->node)->born > scene->cursor)
            continue;
        add_node(dot, scene, spot);
        if (spot->parent != NO_SPOT)
            add_edge(dot, scene, spot->node);
    }
    return dot_end(dot);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    Content *content = export->content;
    const Recording *recording = content->recording = export->recording;
    Instant cursor = export_cursor(export, 0);

    content->folds = fold(export, trace_round_at(recording->trace, cursor));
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
    TreeBounds bounds = bounds_of(&content->scene, cursor, source->step > 0);
    if (bounds.count > MOST_NODES) {
        g_autofree char *most = report_count(MOST_NODES);
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("The tree shows more than %s nodes, the most that can be exported. "
                               "Choose an earlier step, a narrower tree or a smaller puzzle."),
                             most);
    }
    frame_and_caption(export, bounds);

    g_autofree char *sentence =
        source->step > 0 && !source->conceals_values ? commentary_step(recording, cursor) : NULL;
    g_autofree char *label = g_strjoin("\n", export->caption, sentence, NULL);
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
    .shows_steps = TRUE,
    .name = N_("Tree"),
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .follows_strategy = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};

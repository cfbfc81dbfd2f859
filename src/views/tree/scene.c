#include "views/tree/scene.h"

#include <math.h>

#define WINDOW_WIDTH 190
#define FOLD_GAP 3
#define ROW_GAP 24
#define FAN_HEIGHT 32 /* The least height in which edges fan out, unless the rows are close. */
#define LEAST_ROOMY_HEIGHT 280
#define RING_ROOM 4
#define RULER_WIDTH 26
#define MOST_NODES_AS_CARDS 70

NodeCard tree_node_card(const TreeScene *scene, TreeIndex node, gboolean is_current)
{
    return (NodeCard){scene->recording, node, scene->cursor, is_current, scene->conceals_values};
}

const Spot *tree_current_spot(const TreeScene *scene)
{
    return scene->current_node != NO_TREE_NODE
               ? tree_layout_spot_of(scene->layout, scene->current_node)
               : NULL;
}

TreeFilter tree_filter_crossed(TreeFilter filter, const Board *board, const Recording *recording,
                               gboolean always)
{
    gboolean is_large = always || recording->trace->nodes->len > MOST_NODES_AS_CARDS;
    return filter == SHOW_ALL && is_large && node_card_crosses_squares(board, recording)
               ? SHOW_CROSSES
               : filter;
}

gboolean tree_has_low_view(const ViewContext *context)
{
    return context->height < LEAST_ROOMY_HEIGHT * view_text_scale(context);
}

double tree_fold_offset(guint lines)
{
    return MAX(7, node_card_lines_height(lines) + FOLD_GAP);
}

TreeGrid tree_grid(const TreeScene *scene)
{
    const Recording *recording = scene->recording;
    const TreeSpacing *spacing = scene->spacing;
    Thumbnail card = scene->board->thumbnail(recording->start);
    gboolean is_close = scene->layout->close_rows && recording_has(recording, TRAIT_PATH);
    gboolean is_brief = is_close && node_card_shows_f(recording);
    guint kept = node_card_most_lines(recording, FALSE) - is_brief;
    /* Only in a plan can a node have both a reason and a count. */
    guint over_fold =
        kept - (recording->trace_index.prunes_late && !recording_has(recording, TRAIT_PLAN));
    guint dropped =
        scene->layout->folds->showing == SHOW_ALL ? node_card_most_lines(recording, TRUE) : 0;
    double text = node_card_lines_height(MAX(kept, dropped));
    double foot = MAX(text, tree_fold_offset(over_fold) + TREE_FOLD_HEIGHT);
    double below = MAX(foot + ROW_GAP, text + FAN_HEIGHT);

    if (recording->trace->has_windows)
        below = foot + TREE_WINDOW_ROOM;
    else if (is_close)
        below = foot + TREE_NUMBER_ROOM;
    if (spacing != NULL)
        card = (Thumbnail){card.width * spacing->card_scale, card.height * spacing->card_scale,
                           card.radius * spacing->card_scale};
    return (TreeGrid){
        .scene = scene,
        .layout = scene->layout,
        .card = card,
        .pitch = spacing != NULL ? spacing->pitch : node_card_pitch(scene->board, recording),
        .row = card.height + below,
        .stem = text,
        .foot = foot,
        .is_brief = is_brief,
    };
}

TreeRow tree_grid_row(const TreeGrid *grid, guint row)
{
    const TreeSpacing *spacing = grid->scene->spacing;
    return spacing != NULL && row < spacing->row_count ? spacing->rows[row]
                                                       : (TreeRow){row * grid->row, grid->stem};
}

const TreeNode *tree_grid_node(const TreeGrid *grid, const Spot *spot)
{
    return trace_node(grid->scene->recording->trace, spot->node);
}

double tree_grid_column(const TreeGrid *grid, const Spot *spot)
{
    return spot->column + (grid->lags ? spot->lag : 0);
}

guint tree_grid_lines(const TreeGrid *grid, const Spot *spot)
{
    NodeCard card = tree_node_card(grid->scene, spot->node, FALSE);
    guint lines = node_card_lines(&card);
    gboolean has_f =
        lines > 0 && !card.conceals_value && !tree_node_is_dropped(tree_grid_node(grid, spot));
    return lines - (grid->is_brief && has_f);
}

gboolean tree_grid_in_view(const TreeGrid *grid, const ViewContext *context, const Spot *from,
                           const Spot *to)
{
    double a = tree_grid_column(grid, from), b = tree_grid_column(grid, to);
    Rect window = rect_grown(view_window(context), grid->pitch);
    return MAX(a, b) * grid->pitch >= window.x &&
           MIN(a, b) * grid->pitch <= window.x + window.width;
}

Rect tree_card_area(const TreeGrid *grid, const Spot *spot)
{
    return (Rect){tree_grid_column(grid, spot) * grid->pitch - grid->card.width / 2,
                  tree_grid_row(grid, spot->row).top, grid->card.width, grid->card.height};
}

Rect tree_fold_area(const TreeGrid *grid, const Spot *spot)
{
    Rect card = tree_card_area(grid, spot);
    const TreeNode *node = tree_grid_node(grid, spot);
    double offset = tree_fold_offset(node_card_final_lines(grid->scene->recording, spot->node) -
                                     (grid->is_brief && !tree_node_is_dropped(node)));
    return (Rect){rect_centre(card).x - grid->pitch / 2 + 1, card.y + card.height + offset,
                  grid->pitch - 2, TREE_FOLD_HEIGHT};
}

Rect tree_window_area(const TreeGrid *grid, const Spot *spot)
{
    Rect card = tree_card_area(grid, spot);
    return (Rect){rect_centre(card).x - WINDOW_WIDTH / 2.0, card.y - TREE_WINDOW_ROOM + 1,
                  WINDOW_WIDTH, TREE_FOLD_HEIGHT};
}

gboolean tree_grid_shows(const TreeGrid *grid, const Spot *spot)
{
    const Question *question = grid->scene->question;
    for (guint i = 0; question != NULL && i < question->candidates->len; i++)
        if (question_candidate(question, i)->node == spot->node)
            return TRUE;
    return tree_grid_node(grid, spot)->born <= grid->scene->cursor;
}

GArray *tree_shown_spots(const TreeScene *scene, guint most)
{
    TreeGrid grid = tree_grid(scene);
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint deepest = 0;

    for (guint32 i = 0; i < scene->layout->spots->len && shown->len <= most; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        if (tree_grid_node(&grid, spot)->depth > deepest + 1)
            break;
        if (spot->parent == NO_SPOT || tree_grid_shows(&grid, spot)) {
            g_array_append_val(shown, i);
            deepest = tree_grid_node(&grid, spot)->depth;
        }
    }
    return shown->len <= most ? g_steal_pointer(&shown) : NULL;
}

Rect tree_cell(const TreeScene *scene, const Spot *spot)
{
    TreeGrid grid = tree_grid(scene);
    Rect fold = tree_fold_area(&grid, spot);
    double top = tree_card_area(&grid, spot).y - 10;
    /* A pruned leaf has no count under its text. */
    const TreeNode *node = tree_grid_node(&grid, spot);
    gboolean is_pruned_leaf = node->pruned != NEVER && node->first_child == NO_TREE_NODE;
    double bottom = fold.y + (is_pruned_leaf ? -FOLD_GAP : fold.height);
    return (Rect){fold.x, top, fold.width, bottom - top};
}

static Rect labelled_cell(const TreeScene *scene, const Spot *spot)
{
    TreeGrid grid = tree_grid(scene);
    Rect cell = tree_cell(scene, spot);
    return scene->recording->trace->has_windows ? rect_around(cell, tree_window_area(&grid, spot))
                                                : cell;
}

Rect tree_current_area(const TreeScene *scene)
{
    return rect_grown(labelled_cell(scene, tree_current_spot(scene)), RING_ROOM);
}

gboolean tree_has_two_roots(const TreeLayout *layout)
{
    return tree_layout_first_at(layout, 1) == 2;
}

/* The bounds of the columns from `left` to `right`, from the root down to the row of `lowest`. */
static Rect extent_of(const TreeGrid *grid, double left, double right, const Spot *lowest)
{
    const Recording *recording = grid->scene->recording;
    double headroom = tree_has_two_roots(grid->layout) || recording->trace->has_windows
                          ? TREE_WINDOW_ROOM + 1
                          : TREE_NUMBER_ROOM;
    double width = labelled_cell(grid->scene, lowest).width + 2;
    return (Rect){left * grid->pitch - (width + RULER_WIDTH) / 2, -headroom,
                  (right - left) * grid->pitch + width + RULER_WIDTH / 2.0,
                  tree_card_area(grid, lowest).y + grid->card.height + grid->foot + headroom};
}

Rect tree_extent(const TreeScene *scene)
{
    TreeGrid grid = tree_grid(scene);
    const TreeLayout *layout = scene->layout;
    return extent_of(&grid, layout->left, layout->right,
                     tree_layout_spot(layout, layout->spots->len - 1));
}

Rect tree_grown_extent(const TreeScene *scene, double most_height)
{
    TreeGrid grid = tree_grid(scene);
    const Spot *lowest = tree_layout_spot(scene->layout, 0);
    double left = lowest->column, right = left;

    for (guint32 i = 1; i < scene->layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        guint depth = tree_grid_node(&grid, lowest)->depth;
        if (tree_grid_node(&grid, spot)->depth > depth + 1 || depth * grid.row > most_height)
            break;
        if (tree_grid_shows(&grid, spot)) {
            left = MIN(left, spot->column);
            right = MAX(right, spot->column);
            lowest = spot;
        }
    }
    return extent_of(&grid, left, right, lowest);
}

/* Extends the area over the cell. Returns FALSE, and changes nothing, if it would outgrow
 * `space`. */
static gboolean extend_within(Rect *area, Rect cell, Point space)
{
    Rect both = rect_around(*area, cell);
    if (both.width > space.x || both.height > space.y)
        return FALSE;
    *area = both;
    return TRUE;
}

Rect tree_surroundings(const TreeScene *scene, double width, double height)
{
    const Spot *spot = tree_current_spot(scene);
    Rect cell = tree_cell(scene, spot), area = labelled_cell(scene, spot);
    Point space = {width, height};

    for (guint i = 0; scene->question != NULL && i < scene->question->candidates->len; i++) {
        TreeIndex node = question_candidate(scene->question, i)->node;
        if (node != NO_TREE_NODE)
            extend_within(&area, tree_cell(scene, tree_layout_spot_of(scene->layout, node)), space);
    }
    const Step *step = trace_step(scene->recording->trace, scene->cursor);
    if ((step_raises_value(step->kind) || step->kind == STEP_FUTILE) &&
        step->node == scene->current_node)
        extend_within(&area, tree_cell(scene, tree_layout_spot_of(scene->layout, step->twin)),
                      space);
    /* Add its parent, the place where its children will come, and then the rest of its path. */
    if (spot->parent != NO_SPOT)
        extend_within(&area, labelled_cell(scene, tree_layout_spot(scene->layout, spot->parent)),
                      space);
    if (!tree_hides_current_node(scene))
        extend_within(
            &area,
            rect_within(rect_moved(rect_grown(cell, cell.width / 2), 0, tree_grid(scene).row / 2),
                        tree_extent(scene)),
            space);
    while (spot->parent != NO_SPOT &&
           extend_within(&area, labelled_cell(scene, tree_layout_spot(scene->layout, spot->parent)),
                         space))
        spot = tree_layout_spot(scene->layout, spot->parent);
    return area;
}

const Spot *tree_spot_at(const TreeScene *scene, Point place, gboolean *on_fold)
{
    TreeGrid grid = tree_grid(scene);
    double depth = floor((place.y + 4) / grid.row);
    if (depth < 0 || depth >= tree_layout_depths(scene->layout))
        return NULL;

    for (guint32 i = tree_layout_first_at(scene->layout, (guint)depth);
         i < tree_layout_first_at(scene->layout, (guint)depth + 1); i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        *on_fold =
            spot->folded > 0 && rect_contains(rect_grown(tree_fold_area(&grid, spot), 3), place);
        if (*on_fold || (tree_grid_shows(&grid, spot) &&
                         rect_contains(rect_grown(tree_card_area(&grid, spot), 4), place)))
            return spot;
    }
    return NULL;
}

const Spot *tree_twin_spot(const TreeScene *scene, const Spot *spot)
{
    TreeIndex twin = trace_index_twin(&scene->recording->trace_index, spot->node);
    return twin != NO_TREE_NODE && node_cards_have_twins(scene->recording) &&
                   tree_layout_has_spot(scene->layout, twin)
               ? tree_layout_spot_of(scene->layout, twin)
               : NULL;
}

gboolean tree_ever_hides(const TreeLayout *layout, TreeIndex index)
{
    const Spot *spot = tree_layout_spot_of(layout, index);
    const TreeNode *node = trace_node(layout->folds->trace, index);
    const TreeFolds *folds = layout->folds;
    /* The parent stands for a child that the tree never draws as a card. */
    if (node->parent == spot->node && !tree_folds_counts(folds, node) &&
        (folds->showing == SHOW_CROSSES || tree_folds_is_open(folds, spot->node)))
        return FALSE;
    return spot->node != index && spot->has_fold;
}

gboolean tree_hides_current_node(const TreeScene *scene)
{
    return scene->current_node != NO_TREE_NODE &&
           tree_ever_hides(scene->layout, scene->current_node) &&
           tree_current_spot(scene)->folded > 0;
}

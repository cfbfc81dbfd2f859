/* Each depth is packed as near as possible to its nodes' targets: under their parents on the way
 * down and, in a narrow tree, over their children on the way up. A wide tree is only packed
 * downwards, which keeps its top together where a tidy layout would spread it out. */
#include "views/tree/layout.h"

#include <math.h>

#define COUSIN_GAP 0.2
#define TREE_GAP 0.8
#define WIDEST_CENTRED 26
#define MOST_CENTRED 3000
#define CENTRING_PASSES 12
#define LEAF_WEIGHT 0.02
#define LEAST_LAG 0.01

static const TreeNode *node_at(const TreeLayout *layout, guint32 spot)
{
    return trace_node(layout->folds->trace, tree_layout_spot(layout, spot)->node);
}

static void add_spot(TreeLayout *layout, TreeIndex node, guint32 parent)
{
    Spot spot = {.node = node, .parent = parent, .row = tree_layout_spot(layout, parent)->row + 1};
    g_array_append_val(layout->spots, spot);
}

static void add_children(TreeLayout *layout, guint32 parent)
{
    const TreeFolds *folds = layout->folds;
    TreeIndex node = tree_layout_spot(layout, parent)->node;
    gboolean is_open = tree_folds_is_open(folds, node), has_fold = FALSE;

    for (TreeIndex child = node_at(layout, parent)->first_child; child != NO_TREE_NODE;
         child = trace_node(folds->trace, child)->next_sibling) {
        const TreeNode *below = trace_node(folds->trace, child);
        if (is_open && tree_folds_places(folds, below)) {
            add_spot(layout, child, parent);
        } else {
            has_fold |= tree_folds_counts(folds, below);
            layout->whole &= is_open && !tree_folds_offers(folds, below);
        }
    }
    tree_layout_spot(layout, parent)->has_fold = has_fold;
    if (folds->gap.end > 0 && folds->gap.above == node)
        add_spot(layout, folds->gap.below, parent);
}

static void list_spots(TreeLayout *layout)
{
    const TreeFolds *folds = layout->folds;
    for (TreeIndex root = folds->round.first;
         root < folds->round.end && trace_node(folds->trace, root)->parent == NO_TREE_NODE; root++)
        g_array_append_val(layout->spots, ((Spot){.node = root, .parent = NO_SPOT}));

    for (guint32 spot = 0; spot < layout->spots->len; spot++) {
        if (tree_layout_spot(layout, spot)->row == layout->depths->len)
            g_array_append_val(layout->depths, spot);
        add_children(layout, spot);
    }
    g_array_append_val(layout->depths, layout->spots->len);
}

static void assign_nodes_to_spots(TreeLayout *layout)
{
    const Round *round = &layout->folds->round;
    guint32 *spot_of = layout->spot_of =
        g_atomic_rc_box_alloc(sizeof(guint32) * (round->end - round->first));

    for (TreeIndex node = round->first; node < round->end; node++)
        spot_of[node - round->first] = NO_SPOT;
    for (guint32 spot = 0; spot < layout->spots->len; spot++)
        spot_of[tree_layout_spot(layout, spot)->node - round->first] = spot;
    for (TreeIndex node = round->first; node < round->end; node++)
        if (spot_of[node - round->first] == NO_SPOT)
            spot_of[node - round->first] =
                spot_of[trace_node(layout->folds->trace, node)->parent - round->first];
}

/* A run of neighbours that touch, and so move as one. */
typedef struct {
    guint32 first;
    double weight;
    double pull; /* The block's position, times its weight. */
} Block;

typedef struct {
    double *target;
    double *weight;
    GArray *blocks;
    double left, right; /* No spot may lie outside these columns. */
} Packing;

static double least_step(const TreeLayout *layout, guint32 spot)
{
    if (node_at(layout, spot)->backward != node_at(layout, spot - 1)->backward)
        return 1 + TREE_GAP;
    return tree_layout_spot(layout, spot)->parent == tree_layout_spot(layout, spot - 1)->parent
               ? 1
               : 1 + COUSIN_GAP;
}

double tree_layout_row_width(const TreeLayout *layout, guint row)
{
    double width = 1;
    for (guint32 spot = tree_layout_first_at(layout, row) + 1;
         spot < tree_layout_first_at(layout, row + 1); spot++)
        width += least_step(layout, spot);
    return width;
}

/* Fits the targets by least squares, keeping the order and the gaps, by pooling adjacent
 * violators. */
static void pack(TreeLayout *layout, Packing *packing, guint depth)
{
    guint32 first = tree_layout_first_at(layout, depth),
            end = tree_layout_first_at(layout, depth + 1);
    guint count = 0;
    double offset = 0;

    g_array_set_size(packing->blocks, end - first);
    Block *blocks = (void *)packing->blocks->data;
    for (guint32 spot = first; spot < end; spot++) {
        offset += spot > first ? least_step(layout, spot) : 0;
        tree_layout_spot(layout, spot)->column = offset;
        Block block = {spot, packing->weight[spot],
                       packing->weight[spot] * (packing->target[spot] - offset)};
        for (; count > 0 &&
               blocks[count - 1].pull / blocks[count - 1].weight > block.pull / block.weight;
             count--)
            block = (Block){blocks[count - 1].first, blocks[count - 1].weight + block.weight,
                            blocks[count - 1].pull + block.pull};
        blocks[count++] = block;
    }
    for (; count > 0; end = blocks[--count].first)
        for (guint32 spot = blocks[count - 1].first; spot < end; spot++)
            tree_layout_spot(layout, spot)->column +=
                CLAMP(blocks[count - 1].pull / blocks[count - 1].weight, packing->left,
                      packing->right - offset);
}

static void pack_downwards(TreeLayout *layout, Packing *packing)
{
    for (guint depth = 1; depth < tree_layout_depths(layout); depth++) {
        for (guint32 spot = tree_layout_first_at(layout, depth);
             spot < tree_layout_first_at(layout, depth + 1); spot++) {
            packing->target[spot] =
                tree_layout_spot(layout, tree_layout_spot(layout, spot)->parent)->column;
            packing->weight[spot] = 1;
        }
        pack(layout, packing, depth);
    }
}

static void pack_upwards(TreeLayout *layout, Packing *packing)
{
    guint top = layout->folds->centres_root ? 1 : 0;
    for (guint depth = tree_layout_depths(layout) - 1; depth-- > top;) {
        guint32 child = tree_layout_first_at(layout, depth + 1);
        for (guint32 spot = tree_layout_first_at(layout, depth);
             spot < tree_layout_first_at(layout, depth + 1); spot++) {
            guint32 eldest = child;
            while (child < layout->spots->len && tree_layout_spot(layout, child)->parent == spot)
                child++;
            packing->weight[spot] = child > eldest ? 1 : LEAF_WEIGHT;
            packing->target[spot] = child > eldest ? (tree_layout_spot(layout, eldest)->column +
                                                      tree_layout_spot(layout, child - 1)->column) /
                                                         2
                                                   : tree_layout_spot(layout, spot)->column;
        }
        pack(layout, packing, depth);
    }
}

static gboolean is_narrow(const TreeLayout *layout)
{
    if (layout->folds->columns > 0)
        return TRUE;
    for (guint depth = 0;
         depth < tree_layout_depths(layout) && layout->folds->showing != SHOW_SOLUTION; depth++)
        if (tree_layout_first_at(layout, depth + 1) - tree_layout_first_at(layout, depth) >
            (layout->whole ? WIDEST_CENTRED : WIDEST_CENTRED / 2))
            return FALSE;
    return layout->spots->len <= MOST_CENTRED;
}

static void place_between(TreeLayout *layout, double left, double right)
{
    Packing packing = {g_new0(double, layout->spots->len), g_new(double, layout->spots->len),
                       g_array_new(FALSE, FALSE, sizeof(Block)), left, right};

    for (guint32 root = 0; root < tree_layout_first_at(layout, 1); root++)
        packing.weight[root] = 1;
    pack(layout, &packing, 0);
    pack_downwards(layout, &packing);
    for (guint pass = 0; pass < CENTRING_PASSES && is_narrow(layout); pass++) {
        pack_downwards(layout, &packing);
        pack_upwards(layout, &packing);
    }
    g_free(packing.target);
    g_free(packing.weight);
    g_array_unref(packing.blocks);

    layout->left = layout->right = tree_layout_spot(layout, 0)->column;
    for (guint32 spot = 1; spot < layout->spots->len; spot++) {
        layout->left = MIN(layout->left, tree_layout_spot(layout, spot)->column);
        layout->right = MAX(layout->right, tree_layout_spot(layout, spot)->column);
    }
}

static void place_spots(TreeLayout *layout)
{
    const TreeFolds *folds = layout->folds;
    double reach = (folds->columns - 1) / 2;

    place_between(layout, -INFINITY, INFINITY);
    double middle = folds->centres_root ? 0 : (layout->left + layout->right) / 2;
    if (folds->columns > 0 && (layout->left < middle - reach || layout->right > middle + reach))
        place_between(layout, middle - reach, middle + reach);
}

static TreeLayout *layout_new_empty(const TreeFolds *folds)
{
    TreeLayout *layout = g_new(TreeLayout, 1);
    *layout = (TreeLayout){
        .spots = g_array_new(FALSE, FALSE, sizeof(Spot)),
        .depths = g_array_new(FALSE, FALSE, sizeof(guint32)),
        .whole = TRUE,
        .folds = folds,
        .counted = folds->round.first,
    };
    return layout;
}

TreeLayout *tree_layout_new_outline(const TreeFolds *folds)
{
    TreeLayout *layout = layout_new_empty(folds);
    list_spots(layout);
    return layout;
}

TreeLayout *tree_layout_copy(const TreeLayout *layout)
{
    TreeLayout *copy = g_memdup2(layout, sizeof *layout);
    copy->spots = g_array_copy(layout->spots);
    g_array_ref(copy->depths);
    g_atomic_rc_box_acquire(copy->spot_of);
    return copy;
}

TreeLayout *tree_layout_new(const TreeFolds *folds)
{
    TreeLayout *layout = tree_layout_new_outline(folds);
    assign_nodes_to_spots(layout);
    place_spots(layout);
    for (guint32 spot = 0; spot < layout->spots->len; spot++)
        tree_layout_spot(layout, spot)->final_column = tree_layout_spot(layout, spot)->column;
    return layout;
}

/* The spots of several rounds, merged into one layout. */
typedef struct {
    TreeLayout *merged;
    const GPtrArray *layouts;
    GPtrArray *places; /* For each layout, a GArray with each spot's index in `merged`. */
} Merger;

static guint32 *merged_place(const Merger *merger, guint round, guint32 spot)
{
    return &g_array_index((GArray *)merger->places->pdata[round], guint32, spot);
}

/* Returns the first spot from `first` on that the move leads to, or the end of the spots. */
static guint32 find_move(const TreeLayout *layout, guint32 first, Move move)
{
    while (first < layout->spots->len && node_at(layout, first)->move != move)
        first++;
    return first;
}

/* Lists a round's spots whose parent has this place in the merged layout. */
static GArray *children_in_round(const Merger *merger, guint round, guint32 parent)
{
    const TreeLayout *layout = merger->layouts->pdata[round];
    GArray *children = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 spot = 1; spot < layout->spots->len; spot++)
        if (*merged_place(merger, round, tree_layout_spot(layout, spot)->parent) == parent)
            g_array_append_val(children, spot);
    return children;
}

/* A child that an earlier round lacks is put after its elder sibling. */
static void merge_children(const Merger *merger, guint32 parent)
{
    TreeLayout *merged = merger->merged;
    guint32 first = merged->spots->len;

    for (guint round = 0; round < merger->layouts->len; round++) {
        const TreeLayout *layout = merger->layouts->pdata[round];
        g_autoptr(GArray) children = children_in_round(merger, round, parent);
        for (guint32 i = 0, next = first; i < children->len; i++, next++) {
            guint32 child = g_array_index(children, guint32, i);
            guint32 found = find_move(merged, first, node_at(layout, child)->move);
            Spot spot = *tree_layout_spot(layout, child);
            spot.parent = parent;
            if (found == merged->spots->len)
                g_array_insert_val(merged->spots, next, spot);
            else
                next = found;
        }
    }
    for (guint round = 0; round < merger->layouts->len; round++) {
        const TreeLayout *layout = merger->layouts->pdata[round];
        g_autoptr(GArray) children = children_in_round(merger, round, parent);
        for (guint32 i = 0; i < children->len; i++) {
            guint32 child = g_array_index(children, guint32, i);
            *merged_place(merger, round, child) =
                find_move(merged, first, node_at(layout, child)->move);
        }
    }
}

/* Returns FALSE as soon as a row is too wide. */
static gboolean merge_rounds(const Merger *merger)
{
    TreeLayout *merged = merger->merged;
    for (guint row = 0; tree_layout_first_at(merged, row) < merged->spots->len; row++) {
        guint32 end = merged->spots->len;
        g_array_append_val(merged->depths, end);
        if (tree_layout_row_width(merged, row) > merged->folds->columns)
            return FALSE;
        for (guint32 parent = tree_layout_first_at(merged, row); parent < end; parent++)
            merge_children(merger, parent);
    }
    return TRUE;
}

void tree_layouts_align(GPtrArray *layouts)
{
    const TreeLayout *first = layouts->pdata[0];
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(TreeLayout) merged = layout_new_empty(first->folds);
    Merger merger = {merged, layouts, places};

    for (guint round = 0; round < layouts->len; round++) {
        const TreeLayout *layout = layouts->pdata[round];
        if (layout->folds->gap.end > 0)
            return;
        g_ptr_array_add(places, g_array_new(FALSE, FALSE, sizeof(guint32)));
        for (guint32 spot = 0; spot < layout->spots->len; spot++)
            g_array_append_val(places->pdata[round], (guint32){spot == 0 ? 0 : NO_SPOT});
    }
    g_array_append_vals(merged->spots, tree_layout_spot(first, 0), 1);
    g_array_append_val(merged->depths, (guint32){0});
    if (!merge_rounds(&merger))
        return;

    place_spots(merged);
    for (guint round = 0; round < layouts->len; round++) {
        TreeLayout *layout = layouts->pdata[round];
        layout->left = merged->left;
        layout->right = merged->right;
        for (guint32 i = 0; i < layout->spots->len; i++) {
            Spot *spot = tree_layout_spot(layout, i);
            spot->column = spot->final_column =
                tree_layout_spot(merged, *merged_place(&merger, round, i))->column;
        }
    }
}

/* Returns a layout that has only the chosen spots, in the same order. */
static TreeLayout *layout_of_chosen(const TreeLayout *layout, const GArray *chosen)
{
    TreeLayout *part = layout_new_empty(layout->folds);
    part->whole = layout->whole;
    for (guint32 i = 0, parent = 0; i < chosen->len; i++) {
        Spot spot = *tree_layout_spot(layout, g_array_index(chosen, guint32, i));
        if (spot.parent != NO_SPOT) {
            while (g_array_index(chosen, guint32, parent) < spot.parent)
                parent++;
            spot.parent = parent;
        }
        g_array_append_val(part->spots, spot);
        if (spot.row == part->depths->len)
            g_array_append_val(part->depths, i);
    }
    g_array_append_val(part->depths, part->spots->len);
    place_spots(part);
    return part;
}

/* A new spot slides with its elder sibling or else its parent, so that they do not overlap. */
static double lag_of_new(const TreeLayout *layout, const Spot *spot)
{
    const Spot *elder = spot - 1;
    return elder->parent == spot->parent && !elder->left_out
               ? elder->lag
               : tree_layout_spot(layout, spot->parent)->lag;
}

static void move_spot(const TreeLayout *layout, Spot *spot, double column)
{
    spot->lag = spot->left_out ? lag_of_new(layout, spot) : spot->lag + spot->column - column;
    spot->column = column;
    spot->left_out = FALSE;
}

gboolean tree_layout_gather(TreeLayout *layout, const GArray *chosen)
{
    if (chosen == NULL && !layout->gathered)
        return FALSE;
    g_autoptr(TreeLayout) part = chosen != NULL ? layout_of_chosen(layout, chosen) : NULL;

    layout->gathered = chosen != NULL;
    for (guint32 i = 0, next = 0; i < layout->spots->len; i++) {
        Spot *spot = tree_layout_spot(layout, i);
        if (chosen == NULL)
            move_spot(layout, spot, spot->final_column);
        else if (next < chosen->len && g_array_index(chosen, guint32, next) == i)
            move_spot(layout, spot, tree_layout_spot(part, next++)->column);
        else
            spot->left_out = TRUE;
    }
    return TRUE;
}

double tree_layout_catch_up(TreeLayout *layout, const Spot *spot)
{
    double lag = spot->lag;
    for (guint32 i = 0; lag != 0 && i < layout->spots->len; i++)
        tree_layout_spot(layout, i)->lag -= lag;
    return -lag;
}

gboolean tree_layout_ease(TreeLayout *layout, double share)
{
    gboolean lags = FALSE;
    for (guint32 i = 0; i < layout->spots->len; i++) {
        Spot *spot = tree_layout_spot(layout, i);
        spot->lag = fabs(spot->lag * share) < LEAST_LAG ? 0 : spot->lag * share;
        lags |= spot->lag != 0;
    }
    return lags;
}

void tree_layout_free(TreeLayout *layout)
{
    g_array_unref(layout->spots);
    g_array_unref(layout->depths);
    g_clear_pointer(&layout->spot_of, g_atomic_rc_box_release);
    g_free(layout);
}

const Spot *tree_layout_spot_of(const TreeLayout *layout, TreeIndex node)
{
    return tree_layout_spot(layout, layout->spot_of[node - layout->folds->round.first]);
}

static void count_node(TreeLayout *layout, TreeIndex index, int change)
{
    const TreeNode *node = trace_node(layout->folds->trace, index);
    Spot *spot = (Spot *)tree_layout_spot_of(layout, index);
    *(tree_node_is_dropped(node) ? &layout->dropped : &layout->kept) += change;
    if (spot->node != index && tree_folds_counts(layout->folds, node))
        spot->folded += change;
}

void tree_layout_seek(TreeLayout *layout, Instant cursor)
{
    const TreeFolds *folds = layout->folds;
    TreeIndex born = trace_born_by(folds->trace, cursor);
    TreeIndex end = CLAMP(born, folds->round.first, folds->round.end);
    while (layout->counted < end)
        count_node(layout, layout->counted++, 1);
    while (layout->counted > end)
        count_node(layout, --layout->counted, -1);
}

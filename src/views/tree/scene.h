/* The search tree at one step, and what lies where in it. Places are in the view's units. */
#pragma once

#include "study/practice/question.h"
#include "views/node-card.h"
#include "views/tree/layout.h"

#define TREE_FOLD_HEIGHT 17
#define TREE_NUMBER_ROOM 15 /* The space above a card for its visit number. */
#define TREE_WINDOW_ROOM 33 /* The space above a card for α and β, or for the name of a root. */
#define TREE_GAP_HEIGHT 20  /* The band that stands for the depths that are left out. */
#define MOST_SPACED_ROWS 12
#define LEAST_TREE_TEXT_SCALE 0.55 /* Below this scale, counts and α and β are left out. */

typedef struct {
    double top;
    double stem; /* Its edges run down to this far below its cards, and then fan out. */
} TreeRow;

/* The measures of a tree that was fitted to a picture. */
typedef struct {
    double pitch;
    double card_scale; /* The size of a thumbnail, where 1 is its usual size beside the labels. */
    double inset_pitch;
    double ruler;    /* Its width. */
    double headroom; /* The space that each row needs above its cards. */
    guint row_count; /* If it is 0, the rows are evenly spaced. */
    TreeRow rows[MOST_SPACED_ROWS];
} TreeSpacing;

typedef struct {
    const Board *board;
    const Recording *recording;
    const TreeLayout *layout; /* It must be at the same cursor. */
    Instant cursor;
    TreeIndex current_node;   /* The current node, or NO_TREE_NODE. */
    const Question *question; /* Optional. Its candidates are shown even before they are created. */
    gboolean conceals_values;
    const Spot *pointed;        /* Optional. The spot under the pointer. */
    const TreeSpacing *spacing; /* It is NULL on screen. */
} TreeScene;

NodeCard tree_node_card(const TreeScene *scene, TreeIndex node, gboolean is_current);

/* The spot that shows the current node, or NULL if there is no such node. */
const Spot *tree_current_spot(const TreeScene *scene);

/* Returns SHOW_CROSSES in place of SHOW_ALL if the board can show a rejected move as a cross, and
 * the search has too many nodes to give each a card or `always` is set. */
TreeFilter tree_filter_crossed(TreeFilter filter, const Board *board, const Recording *recording,
                               gboolean always);

/* The measures that place a scene's spots. */
typedef struct {
    const TreeScene *scene;
    const TreeLayout *layout;
    Thumbnail card;
    double pitch;
    double row; /* This and the next two apply where the rows are evenly spaced. */
    double stem;
    double foot;       /* How far text and counts can reach below a card. */
    gboolean is_brief; /* The cards have LINES_BRIEF. */
    gboolean lags;     /* Spots lie where they are drawn, and not where they are sliding to. */
} TreeGrid;

TreeGrid tree_grid(const TreeScene *scene);
TreeRow tree_grid_row(const TreeGrid *grid, guint row);
const TreeNode *tree_grid_node(const TreeGrid *grid, const Spot *spot);
double tree_grid_column(const TreeGrid *grid, const Spot *spot);
gboolean tree_grid_shows(const TreeGrid *grid, const Spot *spot);

/* How many lines of text are under a spot's card at the scene's step. */
guint tree_grid_lines(const TreeGrid *grid, const Spot *spot);

/* Whether the columns from one spot to another reach into the view. */
gboolean tree_grid_in_view(const TreeGrid *grid, const ViewContext *context, const Spot *from,
                           const Spot *to);

/* The areas of a spot's card, of its count, and of the label that gives its α and β. */
Rect tree_card_area(const TreeGrid *grid, const Spot *spot);
Rect tree_fold_area(const TreeGrid *grid, const Spot *spot);
Rect tree_window_area(const TreeGrid *grid, const Spot *spot);

/* How far a count lies below a card that has this many lines of text. */
double tree_fold_offset(guint lines);

gboolean tree_has_two_roots(const TreeLayout *layout);

/* The spot of the node that a spot repeats, or NULL if there is none or it is folded. */
const Spot *tree_twin_spot(const TreeScene *scene, const Spot *spot);

/* Whether the view is so low that its drawing should save height. */
gboolean tree_has_low_view(const ViewContext *context);

/* The bounds of the finished tree. */
Rect tree_extent(const TreeScene *scene);

/* The bounds of the nodes so far. It stops looking once they are taller than `most_height`. */
Rect tree_grown_extent(const TreeScene *scene, double most_height);

/* The spots that are shown, for tree_layout_gather(). It is NULL if there are more than `most`. */
GArray *tree_shown_spots(const TreeScene *scene, guint most);

/* The area of a spot's card and of the text under it. */
Rect tree_cell(const TreeScene *scene, const Spot *spot);

/* The area of the current node with its ring and all its labels. */
Rect tree_current_area(const TreeScene *scene);

/* The area of the current node and of as many of its relatives as fit in this size. */
Rect tree_surroundings(const TreeScene *scene, double width, double height);

/* The spot whose card or count is at a place, or NULL. `on_fold` says whether it is the count. */
const Spot *tree_spot_at(const TreeScene *scene, Point place, gboolean *on_fold);

/* Whether a node is folded into a count at some step. */
gboolean tree_ever_hides(const TreeLayout *layout, TreeIndex node);

/* Whether the current node is folded into a count. */
gboolean tree_hides_current_node(const TreeScene *scene);

#include "views/tree/painter.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "views/node-card.h"

#include <glib/gi18n.h>
#include <math.h>

#define FOLD_HEIGHT 17
#define WINDOW_WIDTH 190
#define ROW_GAP 46
#define CLOSE_ROW_GAP 30
#define LEAST_ROOMY_HEIGHT 280
#define RING_ROOM 4
#define AND_ARC_RADIUS 20
#define RULER_WIDTH 26
#define LEAST_CARD_PIXELS 9
#define LEAST_FOLD_SCALE 0.55
#define LONGEST_PATH_SHOWN 4000

typedef struct {
    const TreeScene *scene;
    const TreeLayout *layout;
    Thumbnail card;
    double pitch;
    double row;
    double line;   /* The height of the text between a card and its edges. */
    gboolean lags; /* Spots lie where they are drawn, and not where they are sliding to. */
} Grid;

gboolean tree_has_low_view(const ViewContext *context)
{
    return context->height < LEAST_ROOMY_HEIGHT * view_text_scale(context);
}

static Grid grid_of(const TreeScene *scene)
{
    Thumbnail card = scene->board->thumbnail(scene->recording->start);
    double line = node_card_measure_name(scene->recording) != NULL ? NODE_LINE_HEIGHT + 2 : 0;
    /* The other kinds of tree have labels or arcs between their rows. */
    double gap = scene->layout->close_rows && recording_has(scene->recording, TRAIT_PATH)
                     ? CLOSE_ROW_GAP
                     : ROW_GAP;
    return (Grid){scene,
                  scene->layout,
                  card,
                  node_card_pitch(scene->board, scene->recording),
                  card.height + line + gap,
                  line,
                  FALSE};
}

static const TreeNode *node_of(const Grid *grid, const Spot *spot)
{
    return trace_node(grid->scene->recording->trace, spot->node);
}

static double column_of(const Grid *grid, const Spot *spot)
{
    return spot->column + (grid->lags ? spot->lag : 0);
}

static Rect card_area(const Grid *grid, const Spot *spot)
{
    return (Rect){column_of(grid, spot) * grid->pitch - grid->card.width / 2,
                  node_of(grid, spot)->depth * grid->row, grid->card.width, grid->card.height};
}

static Rect fold_area(const Grid *grid, const Spot *spot)
{
    Rect card = card_area(grid, spot);
    return (Rect){rect_centre(card).x - grid->pitch / 2 + 1, card.y + card.height + grid->line + 7,
                  grid->pitch - 2, FOLD_HEIGHT};
}

/* The area of the label that gives α and β. */
static Rect window_area(const Grid *grid, const Spot *spot)
{
    Rect card = card_area(grid, spot);
    return (Rect){rect_centre(card).x - WINDOW_WIDTH / 2.0, card.y - FOLD_HEIGHT - 14, WINDOW_WIDTH,
                  FOLD_HEIGHT};
}

static gboolean is_shown(const Grid *grid, const Spot *spot)
{
    const Question *question = grid->scene->question;
    for (guint i = 0; question != NULL && i < question->candidates->len; i++)
        if (question_candidate(question, i)->node == spot->node)
            return TRUE;
    return node_of(grid, spot)->born <= grid->scene->cursor;
}

GArray *tree_shown_spots(const TreeScene *scene, guint most)
{
    Grid grid = grid_of(scene);
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint deepest = 0;

    for (guint32 i = 0; i < scene->layout->spots->len && shown->len <= most; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        if (node_of(&grid, spot)->depth > deepest + 1)
            break;
        if (spot->parent == NO_SPOT || is_shown(&grid, spot)) {
            g_array_append_val(shown, i);
            deepest = node_of(&grid, spot)->depth;
        }
    }
    return shown->len <= most ? g_steal_pointer(&shown) : NULL;
}

Rect tree_cell(const TreeScene *scene, const Spot *spot)
{
    Grid grid = grid_of(scene);
    Rect fold = fold_area(&grid, spot);
    double top = card_area(&grid, spot).y - 10;
    return (Rect){fold.x, top, fold.width, fold.y + fold.height - top};
}

static Rect labelled_cell(const TreeScene *scene, const Spot *spot)
{
    Grid grid = grid_of(scene);
    Rect cell = tree_cell(scene, spot);
    return scene->recording->trace->has_windows ? rect_around(cell, window_area(&grid, spot))
                                                : cell;
}

Rect tree_current_area(const TreeScene *scene)
{
    return rect_grown(labelled_cell(scene, tree_layout_spot_of(scene->layout, scene->current_node)),
                      RING_ROOM);
}

static gboolean has_two_roots(const TreeLayout *layout)
{
    return tree_layout_first_at(layout, 1) == 2;
}

/* The bounds of the columns from `left` to `right`, from the root down to the row of `lowest`. */
static Rect extent_of(const Grid *grid, double left, double right, const Spot *lowest)
{
    Rect last = tree_cell(grid->scene, lowest);
    double headroom =
        has_two_roots(grid->layout) || grid->scene->recording->trace->has_windows ? 34 : 14;
    double width = labelled_cell(grid->scene, lowest).width + 2;
    return (Rect){left * grid->pitch - (width + RULER_WIDTH) / 2, -headroom,
                  (right - left) * grid->pitch + width + RULER_WIDTH / 2.0,
                  last.y + last.height + headroom};
}

Rect tree_extent(const TreeScene *scene)
{
    Grid grid = grid_of(scene);
    const TreeLayout *layout = scene->layout;
    return extent_of(&grid, layout->left, layout->right,
                     tree_layout_spot(layout, layout->spots->len - 1));
}

Rect tree_grown_extent(const TreeScene *scene, double most_height)
{
    Grid grid = grid_of(scene);
    const Spot *lowest = tree_layout_spot(scene->layout, 0);
    double left = lowest->column, right = left;

    for (guint32 i = 1; i < scene->layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        guint depth = node_of(&grid, lowest)->depth;
        if (node_of(&grid, spot)->depth > depth + 1 || depth * grid.row > most_height)
            break;
        if (is_shown(&grid, spot)) {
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
    const Spot *spot = tree_layout_spot_of(scene->layout, scene->current_node);
    Rect cell = tree_cell(scene, spot), area = labelled_cell(scene, spot);
    Point space = {width, height};

    for (guint i = 0; scene->question != NULL && i < scene->question->candidates->len; i++) {
        TreeIndex node = question_candidate(scene->question, i)->node;
        if (node != NO_TREE_NODE)
            extend_within(&area, tree_cell(scene, tree_layout_spot_of(scene->layout, node)), space);
    }
    const Step *step = trace_step(scene->recording->trace, scene->cursor);
    if (step_raises_value(step->kind) && step->node == scene->current_node)
        extend_within(&area, tree_cell(scene, tree_layout_spot_of(scene->layout, step->twin)),
                      space);
    /* Add its parent, the place where its children will come, and then the rest of its path. */
    if (spot->parent != NO_SPOT)
        extend_within(&area, labelled_cell(scene, tree_layout_spot(scene->layout, spot->parent)),
                      space);
    if (!tree_hides_current_node(scene))
        extend_within(
            &area,
            rect_within(rect_moved(rect_grown(cell, cell.width / 2), 0, grid_of(scene).row / 2),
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
    Grid grid = grid_of(scene);
    double depth = floor((place.y + 4) / grid.row);
    if (depth < 0 || depth >= tree_layout_depths(scene->layout))
        return NULL;

    for (guint32 i = tree_layout_first_at(scene->layout, (guint)depth);
         i < tree_layout_first_at(scene->layout, (guint)depth + 1); i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        *on_fold = spot->folded > 0 && rect_contains(rect_grown(fold_area(&grid, spot), 3), place);
        if (*on_fold ||
            (is_shown(&grid, spot) && rect_contains(rect_grown(card_area(&grid, spot), 4), place)))
            return spot;
    }
    return NULL;
}

gboolean tree_hides_current_node(const TreeScene *scene)
{
    const Spot *spot = scene->current_node != NO_TREE_NODE
                           ? tree_layout_spot_of(scene->layout, scene->current_node)
                           : NULL;
    return spot != NULL && spot->node != scene->current_node && spot->folded > 0;
}

/* Drawing */

typedef struct {
    Grid grid;
    cairo_t *cr;
    const ViewContext *context;
    guint top, bottom;  /* The depths that reach into the window; `bottom` is past them. */
    guint32 first, end; /* The range of the spots at those depths. */
} Painting;

static gboolean is_across_window(const Painting *painting, const Spot *from, const Spot *to)
{
    double a = column_of(&painting->grid, from), b = column_of(&painting->grid, to);
    Rect window = rect_grown(view_window(painting->context), painting->grid.pitch);
    return MAX(a, b) * painting->grid.pitch >= window.x &&
           MIN(a, b) * painting->grid.pitch <= window.x + window.width;
}

static gboolean is_drawn_as_dots(const Painting *painting)
{
    return painting->grid.card.height * painting->context->scale < LEAST_CARD_PIXELS;
}

/* A game's node leaves its line blank until a value is backed up to it. */
static gboolean has_blank_line(const Painting *painting, const Spot *spot)
{
    const TreeScene *scene = painting->grid.scene;
    if (!recording_has(scene->recording, TRAIT_VALUES) || is_drawn_as_dots(painting))
        return FALSE;
    g_autofree char *value = node_card_measure(
        &(NodeCard){scene->recording, spot->node, scene->cursor, FALSE, scene->conceals_values});
    return value == NULL;
}

static void add_edge(const Painting *painting, const Spot *spot)
{
    const Grid *grid = &painting->grid;
    const Spot *parent = tree_layout_spot(grid->layout, spot->parent);
    if (!is_across_window(painting, spot, parent))
        return;
    Rect above = card_area(grid, parent), below = card_area(grid, spot);
    double line = has_blank_line(painting, parent) ? 0 : grid->line;
    Point from =
        view_point(painting->context, (Point){rect_centre(above).x, above.y + above.height + line});
    Point to = view_point(painting->context, (Point){rect_centre(below).x, below.y});
    cairo_move_to(painting->cr, from.x, from.y);
    /* Most pieces are rejected, so edges fan out only below the reasons under the neighbours. */
    if (recording_has(grid->scene->recording, TRAIT_PLACES_PIECES) && !is_drawn_as_dots(painting)) {
        from.y += (NODE_LINE_HEIGHT + 3) * painting->context->scale;
        cairo_line_to(painting->cr, from.x, from.y);
    }
    /* A long edge comes down steeply at its end, or it could not be told from its neighbours. */
    double bend = (to.y - from.y) * CLAMP(fabs(spot->column - parent->column) / 4 - 0.6, 0, 0.6);
    if (is_drawn_as_dots(painting))
        cairo_line_to(painting->cr, to.x, to.y);
    else
        cairo_curve_to(painting->cr, from.x, from.y + bend, to.x, to.y - bend, to.x, to.y);
}

static void stroke(const Painting *painting, double weight, Colour colour)
{
    stroke_path(painting->cr, weight * CLAMP(painting->context->scale, 0.6, 2), colour);
}

/* Each edge is stroked alone, as cairo is slow to fill many crossing lines as a single shape. */
static void draw_edges(const Painting *painting, gboolean of_solution)
{
    const Grid *grid = &painting->grid;
    const Palette *palette = painting->context->palette;
    for (guint32 i = MAX(painting->first, tree_layout_first_at(grid->layout, 1)); i < painting->end;
         i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        if ((node_of(grid, spot)->solved <= grid->scene->cursor) != of_solution ||
            !is_shown(grid, spot))
            continue;
        add_edge(painting, spot);
        if (cairo_has_current_point(painting->cr))
            stroke(painting, of_solution ? 3 : 1.2, of_solution ? palette->accent : palette->line);
    }
}

static double edge_angle(double columns, const Grid *grid)
{
    return atan2(ROW_GAP, columns * grid->pitch);
}

/* As in textbooks, an arc joins the edges of an AND node. */
static void draw_and_arcs(const Painting *painting)
{
    const Grid *grid = &painting->grid;
    const Recording *recording = grid->scene->recording;
    for (guint32 i = MAX(painting->first, 1), end = i; i < painting->end; i = end) {
        guint32 parent = tree_layout_spot(grid->layout, i)->parent;
        const Spot *eldest = tree_layout_spot(grid->layout, i), *youngest = eldest;
        for (; end < painting->end && tree_layout_spot(grid->layout, end)->parent == parent; end++)
            youngest = is_shown(grid, tree_layout_spot(grid->layout, end))
                           ? tree_layout_spot(grid->layout, end)
                           : youngest;
        const Spot *spot = tree_layout_spot(grid->layout, parent);
        if (youngest == eldest || !recording_node_is_and(recording, spot->node) ||
            !is_across_window(painting, spot, spot))
            continue;

        Rect card = card_area(grid, spot);
        Point centre = view_point(painting->context,
                                  (Point){rect_centre(card).x, card.y + card.height + grid->line});
        cairo_new_path(painting->cr);
        cairo_arc(painting->cr, centre.x, centre.y, AND_ARC_RADIUS * painting->context->scale,
                  edge_angle(youngest->column - spot->column, grid),
                  edge_angle(eldest->column - spot->column, grid));
        stroke(painting, 2, painting->context->palette->text);
    }
}

static void draw_current_path(const Painting *painting)
{
    const Grid *grid = &painting->grid;
    if (grid->scene->current_node == NO_TREE_NODE)
        return;
    const Spot *spot = tree_layout_spot_of(grid->layout, grid->scene->current_node);
    for (guint left = LONGEST_PATH_SHOWN;
         left > 0 && spot->parent != NO_SPOT && node_of(grid, spot)->depth >= painting->top;
         left--) {
        if (node_of(grid, spot)->depth < painting->bottom)
            add_edge(painting, spot);
        spot = tree_layout_spot(grid->layout, spot->parent);
    }
    stroke(painting, 2.2, painting->context->palette->highlight);
}

/* Draws the link where the two trees of a bidirectional search meet. */
static void draw_meeting(const Painting *painting)
{
    const Grid *grid = &painting->grid;
    const Step *meeting = grid->scene->recording->meeting;
    if (meeting == NULL ||
        node_of(grid, tree_layout_spot(grid->layout, 0))->solved > grid->scene->cursor)
        return;
    Point from =
        view_point(painting->context,
                   rect_centre(card_area(grid, tree_layout_spot_of(grid->layout, meeting->node))));
    Point to =
        view_point(painting->context,
                   rect_centre(card_area(grid, tree_layout_spot_of(grid->layout, meeting->twin))));
    double sag = (grid->card.height + grid->line) * 1.3 * painting->context->scale;

    cairo_save(painting->cr);
    cairo_move_to(painting->cr, from.x, from.y);
    cairo_curve_to(painting->cr, from.x, MAX(from.y, to.y) + sag, to.x, MAX(from.y, to.y) + sag,
                   to.x, to.y);
    cairo_set_dash(painting->cr, (double[]){1, 6}, 2, 0);
    stroke(painting, 3, painting->context->palette->accent);
    cairo_restore(painting->cr);
}

static void draw_fold(const Painting *painting, const Spot *spot, gboolean is_current)
{
    const ViewContext *context = painting->context;
    const Palette *palette = context->palette;
    Rect area = view_rect(context, fold_area(&painting->grid, spot));
    Colour backing =
        is_current ? palette->highlight : colour_mix(palette->paper, palette->text, 0.13);

    if (context->scale < LEAST_FOLD_SCALE) {
        fill_arrowhead(painting->cr, rect_centre(area), (Point){0, -1}, MAX(2, area.height),
                       is_current ? backing : palette->line);
        return;
    }
    g_autofree char *count = report_count(spot->folded);
    g_autofree char *text = g_strconcat("+", count, NULL);
    view_write(painting->cr, context, text, area,
               (TextStyle){11 * context->scale, is_current ? palette->paper : palette->text,
                           .alignment = PANGO_ALIGN_CENTER, .backing = backing});
}

static void draw_dot(const Painting *painting, const Spot *spot, Rect area, gboolean is_current)
{
    const Palette *palette = painting->context->palette;
    Mark mark = tree_node_mark(node_of(&painting->grid, spot), painting->grid.scene->cursor);
    Rect dot = {round(area.x), round(area.y), MAX(1, round(area.width)),
                MAX(1, round(area.height))};

    view_fill(painting->cr, dot, mark_colour(palette, mark));
    if (is_current)
        draw_halo(painting->cr, palette, (Frame){dot, 0, 0.8});
}

static void draw_nodes(const Painting *painting)
{
    const Grid *grid = &painting->grid;
    const TreeScene *scene = grid->scene;
    const Spot *current = scene->current_node != NO_TREE_NODE
                              ? tree_layout_spot_of(grid->layout, scene->current_node)
                              : NULL;
    gboolean hidden = tree_hides_current_node(scene);

    for (guint32 i = painting->first; i < painting->end; i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        if (!is_across_window(painting, spot, spot) || !is_shown(grid, spot))
            continue;
        Rect area = view_rect(painting->context, card_area(grid, spot));
        if (is_drawn_as_dots(painting)) {
            draw_dot(painting, spot, area, spot == current);
            continue;
        }
        node_card_draw(painting->cr, painting->context,
                       &(NodeCard){scene->recording, spot->node, scene->cursor,
                                   spot == current && !hidden, scene->conceals_values},
                       area);
        if (spot->folded > 0)
            draw_fold(painting, spot, spot == current && hidden);
    }
}

/* Only a node on the current path has α and β, so each row has at most one such label. */
static void draw_windows(const Painting *painting)
{
    const Grid *grid = &painting->grid;
    const ViewContext *context = painting->context;
    const Recording *recording = grid->scene->recording;

    for (guint32 i = painting->first; context->scale >= LEAST_FOLD_SCALE && i < painting->end;
         i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        const MinimaxSnapshot *now =
            node_snapshot(recording->trace, spot->node, grid->scene->cursor);
        if (now == NULL || now->finished)
            continue;
        g_autofree char *text = window_text(position_game(recording->start), now);
        view_write(painting->cr, context, text, view_rect(context, window_area(grid, spot)),
                   (TextStyle){11 * context->scale, context->palette->text,
                               .alignment = PANGO_ALIGN_CENTER,
                               .backing = colour_mix(context->palette->paper,
                                                     context->palette->highlight, 0.2)});
    }
}

static void name_roots(const Painting *painting)
{
    const ViewContext *context = painting->context;
    for (guint32 i = 0;
         has_two_roots(painting->grid.layout) && !is_drawn_as_dots(painting) && i < 2; i++) {
        double middle = column_of(&painting->grid, tree_layout_spot(painting->grid.layout, i)) *
                        painting->grid.pitch;
        view_write(painting->cr, context, i == 0 ? _("from the start") : _("from the goal"),
                   view_rect(context, (Rect){middle - 52, -34, 104, 18}),
                   (TextStyle){12 * context->scale, context->palette->text, TRUE,
                               .alignment = PANGO_ALIGN_CENTER});
    }
}

static char *name_depth(const Grid *grid, guint depth)
{
    const Recording *recording = grid->scene->recording;
    const Spot *first = tree_layout_spot(grid->layout, tree_layout_first_at(grid->layout, depth));
    const char *name = recording_level_name(recording, first->node);
    return name != NULL ? g_strdup(name) : report_count(depth);
}

static double ruler_width(const Painting *painting)
{
    guint widest = recording_level_name(painting->grid.scene->recording, 0) != NULL
                       ? 100
                       : MAX(10, painting->bottom);
    return round((10 + 7 * floor(log10(widest) + 1)) * view_text_scale(painting->context));
}

/* Draws the depths down the left edge of the view. */
static void draw_ruler(const Painting *painting, double width)
{
    const ViewContext *context = painting->context;
    const Palette *palette = context->palette;
    double zoom = view_text_scale(context), row = painting->grid.row * context->scale;
    guint stride = (guint)pow(10, ceil(log10(MAX(1, 20 * zoom / row))));

    for (guint depth = painting->top / stride * stride; depth < painting->bottom; depth += stride) {
        double y = view_point(context, (Point){0, depth * painting->grid.row +
                                                      painting->grid.card.height / 2})
                       .y;
        if (y < 6 * zoom || y > context->height - 6 * zoom) /* The edge would cut the number. */
            continue;
        g_autofree char *text = name_depth(&painting->grid, depth);
        view_write(painting->cr, context, text, (Rect){0, y - 8 * zoom, width, 16 * zoom},
                   (TextStyle){11 * zoom, palette->dim_text, .alignment = PANGO_ALIGN_CENTER});
    }
}

void tree_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene)
{
    Painting painting = {.grid = grid_of(scene), .cr = cr, .context = context};
    Rect window = view_window(context);
    double depths = tree_layout_depths(scene->layout);

    painting.grid.lags = TRUE;
    painting.top = (guint)CLAMP(floor(window.y / painting.grid.row), 0, depths);
    painting.bottom =
        (guint)CLAMP(floor((window.y + window.height) / painting.grid.row) + 2, 0, depths);
    painting.first = tree_layout_first_at(scene->layout, painting.top);
    painting.end = tree_layout_first_at(scene->layout, painting.bottom);

    double ruler = ruler_width(&painting);
    save_and_clip(cr, (Rect){ruler, 0, context->width - ruler, context->height});
    cairo_save(cr);
    if (is_drawn_as_dots(&painting))
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    else
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    draw_edges(&painting, FALSE);
    draw_current_path(&painting);
    draw_edges(&painting, TRUE);
    draw_meeting(&painting);
    if (recording_has(scene->recording, TRAIT_PLAN))
        draw_and_arcs(&painting);
    cairo_restore(cr);
    draw_nodes(&painting);
    if (scene->recording->trace->has_windows)
        draw_windows(&painting);
    name_roots(&painting);
    cairo_restore(cr);
    draw_ruler(&painting, ruler);
}

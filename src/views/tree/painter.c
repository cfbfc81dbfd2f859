#include "views/tree/painter.h"

#include "puzzle/wording/value-text.h"
#include "views/tree/caption.h"
#include "views/tree/ruler.h"
#include "views/tree/twin-links.h"

#include <glib/gi18n.h>
#include <math.h>

#define AND_ARC_RADIUS 18
#define LEAST_CARD_PIXELS 9
#define LEAST_CROSS_PIXELS 3
#define LONGEST_PATH_SHOWN 4000
#define TEXT_CLEARANCE 3
#define MEETING_SAG 14
#define HORIZON_NAME_WIDTH 200
#define ROOT_NAME_WIDTH 108

typedef struct {
    TreeGrid grid;
    cairo_t *cr;
    const ViewContext *context;
    guint top, bottom;  /* The depths that reach into the window; `bottom` is past them. */
    guint32 first, end; /* The range of the spots at those depths. */
} Painting;

static gboolean is_drawn_as_dots(const Painting *painting)
{
    return painting->grid.card.height * painting->context->scale < LEAST_CARD_PIXELS;
}

/* The place under a spot's text, and under that of its whole row, where its edges fan out. */
static Point fan_point(const TreeGrid *grid, const Spot *spot)
{
    Rect card = tree_card_area(grid, spot);
    return (Point){rect_centre(card).x, card.y + card.height + tree_grid_row(grid, spot->row).stem};
}

static void add_edge(const Painting *painting, const Spot *spot)
{
    const TreeGrid *grid = &painting->grid;
    const Spot *parent = tree_layout_spot(grid->layout, spot->parent);
    if (!tree_grid_in_view(grid, painting->context, spot, parent))
        return;
    Rect above = tree_card_area(grid, parent), below = tree_card_area(grid, spot);
    Point start = {rect_centre(above).x, above.y + above.height};
    Point to = view_point(painting->context, (Point){rect_centre(below).x, below.y});

    if (is_drawn_as_dots(painting)) {
        trace_line(painting->cr, view_point(painting->context, start), to);
        return;
    }
    guint lines = tree_grid_lines(grid, parent);
    Point fan = fan_point(grid, parent), from = view_point(painting->context, fan);
    start.y += lines > 0 ? node_card_lines_height(lines) + TEXT_CLEARANCE : 0;
    from.y = MAX(from.y, view_point(painting->context, start).y);
    trace_line(painting->cr, view_point(painting->context, start), from);
    /* A long edge comes down steeply at its end, or it could not be told from its neighbours. */
    double bend = (to.y - from.y) * CLAMP(fabs(spot->column - parent->column) / 4 - 0.2, 0, 0.7);
    cairo_curve_to(painting->cr, from.x, from.y + bend / 2, to.x, to.y - 1.3 * bend, to.x, to.y);
}

static void stroke(const Painting *painting, double weight, Colour colour)
{
    stroke_path(painting->cr, weight * CLAMP(painting->context->scale, 0.6, 2), colour);
}

/* Each edge is stroked alone, as cairo is slow to fill many crossing lines as a single shape. */
static void draw_edges(const Painting *painting, gboolean of_solution)
{
    const TreeGrid *grid = &painting->grid;
    const Palette *palette = painting->context->palette;
    for (guint32 i = MAX(painting->first, tree_layout_first_at(grid->layout, 1)); i < painting->end;
         i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        if ((tree_grid_node(grid, spot)->solved <= grid->scene->cursor) != of_solution ||
            !tree_grid_shows(grid, spot))
            continue;
        add_edge(painting, spot);
        if (cairo_has_current_point(painting->cr))
            stroke(painting, of_solution ? 3 : 1.2, of_solution ? palette->accent : palette->line);
    }
}

static double edge_angle(const TreeGrid *grid, Point fan, const Spot *child)
{
    Rect card = tree_card_area(grid, child);
    return atan2(card.y - fan.y, rect_centre(card).x - fan.x);
}

/* As in textbooks, an arc joins the edges of an AND node. */
static void draw_and_arcs(const Painting *painting)
{
    const TreeGrid *grid = &painting->grid;
    const Recording *recording = grid->scene->recording;
    for (guint32 i = MAX(painting->first, 1), end = i; i < painting->end; i = end) {
        guint32 parent = tree_layout_spot(grid->layout, i)->parent;
        const Spot *eldest = tree_layout_spot(grid->layout, i), *youngest = eldest;
        for (; end < painting->end && tree_layout_spot(grid->layout, end)->parent == parent; end++)
            youngest = tree_grid_shows(grid, tree_layout_spot(grid->layout, end))
                           ? tree_layout_spot(grid->layout, end)
                           : youngest;
        const Spot *spot = tree_layout_spot(grid->layout, parent);
        if (youngest == eldest || !recording_node_is_and(recording, spot->node) ||
            !tree_grid_in_view(grid, painting->context, spot, spot))
            continue;

        Point fan = fan_point(grid, spot), centre = view_point(painting->context, fan);
        cairo_new_path(painting->cr);
        cairo_arc(painting->cr, centre.x, centre.y, AND_ARC_RADIUS * painting->context->scale,
                  edge_angle(grid, fan, youngest), edge_angle(grid, fan, eldest));
        stroke(painting, 2, painting->context->palette->text);
    }
}

static void draw_current_path(const Painting *painting)
{
    const TreeGrid *grid = &painting->grid;
    const Spot *spot = tree_current_spot(grid->scene);
    if (spot == NULL)
        return;
    for (guint left = LONGEST_PATH_SHOWN;
         left > 0 && spot->parent != NO_SPOT && spot->row >= painting->top; left--) {
        if (spot->row < painting->bottom)
            add_edge(painting, spot);
        spot = tree_layout_spot(grid->layout, spot->parent);
    }
    stroke(painting, 2.2, painting->context->palette->highlight);
}

/* Draws the link where the two trees of a bidirectional search meet. */
static void draw_meeting(const Painting *painting)
{
    const TreeGrid *grid = &painting->grid;
    const Step *meeting = grid->scene->recording->meeting;
    if (meeting == NULL ||
        (grid->scene->spacing != NULL && (!tree_layout_has_spot(grid->layout, meeting->node) ||
                                          !tree_layout_has_spot(grid->layout, meeting->twin))) ||
        tree_grid_node(grid, tree_layout_spot(grid->layout, 0))->solved > grid->scene->cursor)
        return;
    Point from = view_point(
        painting->context,
        rect_centre(tree_card_area(grid, tree_layout_spot_of(grid->layout, meeting->node))));
    Point to = view_point(
        painting->context,
        rect_centre(tree_card_area(grid, tree_layout_spot_of(grid->layout, meeting->twin))));
    double sag =
        (grid->card.height / 2 + grid->stem + MEETING_SAG) / 0.75 * painting->context->scale;

    cairo_save(painting->cr);
    cairo_move_to(painting->cr, from.x, from.y);
    cairo_curve_to(painting->cr, from.x, MAX(from.y, to.y) + sag, to.x, MAX(from.y, to.y) + sag,
                   to.x, to.y);
    cairo_set_dash(painting->cr, (double[]){1, 6}, 2, 0);
    stroke(painting, 3, painting->context->palette->accent);
    cairo_restore(painting->cr);
}

/* Draws a band over the edge that crosses the depths that are left out. */
static void draw_gap(const Painting *painting, double left)
{
    const ViewContext *context = painting->context;
    const Palette *palette = context->palette;
    const DepthGap *gap = &painting->grid.layout->folds->gap;
    if (gap->end == 0)
        return;
    double top = tree_grid_row(&painting->grid, gap->first).top - TREE_GAP_HEIGHT -
                 (painting->grid.scene->spacing->headroom + 1);
    Rect band = {left, view_point(context, (Point){0, top}).y, context->width - left,
                 TREE_GAP_HEIGHT * context->scale};
    g_autofree char *text = tree_gap_name(gap);
    g_autofree char *label = g_strdup_printf("⋮  %s  ⋮", text);

    fill_rounded(painting->cr, band, 4, colour_mix(palette->paper, palette->text, 0.08));
    view_write(painting->cr, context, label, band,
               (TextStyle){NODE_TEXT_SIZE * context->scale, palette->text,
                           .alignment = PANGO_ALIGN_CENTER});
}

/* The first row of quiescence nodes, or the number of rows if there is none. */
static guint row_below_horizon(const TreeGrid *grid)
{
    guint row = 0;
    while (row < tree_layout_depths(grid->layout) &&
           tree_grid_node(grid,
                          tree_layout_spot(grid->layout, tree_layout_first_at(grid->layout, row)))
                   ->depth <= grid->layout->folds->round.limit)
        row++;
    return row;
}

/* Shades what lies below the horizon, under a dashed line. */
static void draw_horizon(const Painting *painting, double left)
{
    const TreeGrid *grid = &painting->grid;
    const ViewContext *context = painting->context;
    const Palette *palette = context->palette;
    guint row = row_below_horizon(grid);
    if (row == tree_layout_depths(grid->layout))
        return;
    double room = grid->scene->spacing != NULL ? grid->scene->spacing->headroom : TREE_WINDOW_ROOM;
    double y = round(view_point(context, (Point){0, tree_grid_row(grid, row).top - room}).y);
    double bottom =
        view_point(context,
                   (Point){0, tree_grid_row(grid, tree_layout_depths(grid->layout) - 1).top +
                                  grid->card.height + grid->foot})
            .y;
    double badges =
        view_point(context, (Point){0, tree_grid_row(grid, row).top - TREE_NUMBER_ROOM}).y;
    double zoom = view_text_scale(context);
    double name_top = badges - TREE_FOLD_HEIGHT * zoom;

    /* The name keeps its size in a window that is zoomed out, where it would reach the line. */
    if (grid->scene->spacing == NULL)
        name_top = MAX(name_top, y + 1);
    view_fill(painting->cr, (Rect){left, y, context->width - left, bottom - y},
              colour_mix(palette->paper, palette->text, 0.05));
    cairo_save(painting->cr);
    cairo_set_dash(painting->cr, (double[]){6, 4}, 2, 0);
    trace_line(painting->cr, (Point){left, y}, (Point){context->width, y});
    stroke(painting, 1.2, palette->dim_text);
    cairo_restore(painting->cr);
    view_write(
        painting->cr, context, _("horizon"),
        (Rect){left + TEXT_CLEARANCE, name_top, HORIZON_NAME_WIDTH * zoom, TREE_FOLD_HEIGHT * zoom},
        (TextStyle){11 * zoom, palette->dim_text, .alignment = PANGO_ALIGN_LEFT});
}

static void draw_crosses(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                         TreeIndex parent, Rect area)
{
    const Trace *trace = scene->recording->trace;
    Rect card = {round(area.x), round(area.y), round(area.width), round(area.height)};

    for (TreeIndex child = trace_node(trace, parent)->first_child;
         child != NO_TREE_NODE && trace_node(trace, child)->born <= scene->cursor;
         child = trace_node(trace, child)->next_sibling) {
        const TreeNode *node = trace_node(trace, child);
        Rect square = scene->board->thumbnail_square(scene->recording->start, node->move, card);
        if (!tree_node_is_dropped(node) || square.width < LEAST_CROSS_PIXELS)
            continue;
        draw_cross(cr, context->palette, square);
        if (child == scene->current_node)
            stroke_circle(cr, rect_centre(square), square.width * 0.85, square.width * 0.22,
                          context->palette->highlight);
    }
}

void tree_draw_node(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                    const NodeCard *card, Rect area, NodeLabels labels)
{
    node_card_draw(cr, context, card, area, labels);
    if (scene->layout->folds->showing == SHOW_CROSSES)
        draw_crosses(cr, context, scene, card->node, area);
}

static void draw_fold(const Painting *painting, const Spot *spot, gboolean is_current)
{
    const ViewContext *context = painting->context;
    const Palette *palette = context->palette;
    Rect area = view_rect(context, tree_fold_area(&painting->grid, spot));
    Colour backing =
        is_current ? palette->highlight : colour_mix(palette->paper, palette->text, 0.13);

    if (context->scale < LEAST_TREE_TEXT_SCALE) {
        fill_arrowhead(painting->cr, rect_centre(area), (Point){0, -1}, MAX(2, area.height),
                       is_current ? backing : palette->line);
        return;
    }
    g_autofree char *text = omitted_nodes_text(spot->folded);
    view_write(painting->cr, context, text, area,
               (TextStyle){11 * context->scale, is_current ? palette->paper : palette->text,
                           .alignment = PANGO_ALIGN_CENTER, .backing = backing});
}

static void draw_dot(const Painting *painting, const Spot *spot, Rect area, gboolean is_current)
{
    const Palette *palette = painting->context->palette;
    Mark mark = tree_node_mark(tree_grid_node(&painting->grid, spot), painting->grid.scene->cursor);
    Rect dot = {round(area.x), round(area.y), MAX(1, round(area.width)),
                MAX(1, round(area.height))};

    view_fill(painting->cr, dot, mark_colour(palette, mark));
    if (is_current)
        draw_halo(painting->cr, palette, (Frame){dot, 0, 0.8});
}

static void draw_nodes(const Painting *painting)
{
    const TreeGrid *grid = &painting->grid;
    const TreeScene *scene = grid->scene;
    const Spot *current = tree_current_spot(scene);
    gboolean hidden = tree_hides_current_node(scene);

    for (guint32 i = painting->first; i < painting->end; i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        if (!tree_grid_in_view(grid, painting->context, spot, spot) || !tree_grid_shows(grid, spot))
            continue;
        Rect area = view_rect(painting->context, tree_card_area(grid, spot));
        if (is_drawn_as_dots(painting)) {
            draw_dot(painting, spot, area, spot == current);
            continue;
        }
        NodeCard card = tree_node_card(scene, spot->node, spot == current && !hidden);
        double scale = painting->context->scale;
        tree_draw_node(painting->cr, painting->context, scene, &card, area,
                       (NodeLabels){scale, grid->pitch * scale,
                                    .lines = grid->is_brief ? LINES_BRIEF : LINES_ALL});
        if (spot->folded > 0)
            draw_fold(painting, spot, spot == current && hidden);
    }
}

/* Only a node on the current path has α and β, so each row has at most one such label. */
static void draw_windows(const Painting *painting, double left)
{
    const TreeGrid *grid = &painting->grid;
    const ViewContext *context = painting->context;
    const Recording *recording = grid->scene->recording;

    for (guint32 i = painting->first; context->scale >= LEAST_TREE_TEXT_SCALE && i < painting->end;
         i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        const MinimaxSnapshot *now =
            node_snapshot(recording->trace, spot->node, grid->scene->cursor);
        if (now == NULL || now->finished)
            continue;
        g_autofree char *text = window_text(position_game(recording->start), now);
        Rect area = view_rect(context, tree_window_area(grid, spot));
        if (grid->scene->spacing != NULL) {
            /* A picture cannot scroll, so the label slides sideways to stay in it. */
            double width = (tree_text_width(text) + area.height / context->scale) * context->scale;
            area.x = CLAMP(rect_centre(area).x - width / 2, left, context->width - width);
            area.width = width;
        }
        view_write(painting->cr, context, text, area,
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
         tree_has_two_roots(painting->grid.layout) && !is_drawn_as_dots(painting) && i < 2; i++) {
        double middle =
            tree_grid_column(&painting->grid, tree_layout_spot(painting->grid.layout, i)) *
            painting->grid.pitch;
        view_write(painting->cr, context, i == 0 ? _("from the start") : _("from the goal"),
                   view_rect(context, (Rect){middle - ROOT_NAME_WIDTH / 2.0, -TREE_WINDOW_ROOM,
                                             ROOT_NAME_WIDTH, 18}),
                   (TextStyle){12 * context->scale, context->palette->text, TRUE,
                               .alignment = PANGO_ALIGN_CENTER});
    }
}

void tree_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene)
{
    Painting painting = {.grid = tree_grid(scene), .cr = cr, .context = context};
    Rect window = view_window(context);
    double depths = tree_layout_depths(scene->layout);

    painting.grid.lags = TRUE;
    painting.bottom = (guint)depths;
    if (scene->spacing == NULL || scene->spacing->row_count == 0) {
        painting.top = (guint)CLAMP(floor(window.y / painting.grid.row), 0, depths);
        painting.bottom =
            (guint)CLAMP(floor((window.y + window.height) / painting.grid.row) + 2, 0, depths);
    }
    painting.first = tree_layout_first_at(scene->layout, painting.top);
    painting.end = tree_layout_first_at(scene->layout, painting.bottom);

    double ruler =
        round(view_text_scale(context) *
              (scene->spacing != NULL ? scene->spacing->ruler
                                      : tree_ruler_width(scene->recording, painting.bottom)));
    save_and_clip(cr, (Rect){ruler, 0, context->width - ruler, context->height});
    if (recording_uses_switch(scene->recording, SWITCH_QUIESCENCE))
        draw_horizon(&painting, ruler);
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
    tree_twin_links_draw(cr, context, &painting.grid, painting.first, painting.end);
    draw_gap(&painting, ruler);
    draw_nodes(&painting);
    if (scene->recording->trace->has_windows)
        draw_windows(&painting, ruler);
    name_roots(&painting);
    cairo_restore(cr);
    tree_ruler_draw(cr, context, &painting.grid, painting.top, painting.bottom, ruler);
}

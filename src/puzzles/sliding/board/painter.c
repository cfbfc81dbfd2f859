#include "puzzles/sliding/board/board.h"

#include "board/motion.h"
#include "board/pieces.h"
#include "puzzles/sliding/board/layout.h"

#define SLIDING_SHARE 0.75 /* See move_progress(). */

/* The board and the goal are drawn alike, each as a tray that goes from one grid to another. */
typedef struct {
    cairo_t *cr;
    const Scene *scene;
    Layer layer;
    const Tray *tray;
    Grid from;
    Grid to;
    const Grid *goal; /* NULL on the goal itself. */
    double amount;
    guint hinted; /* A cell, or NO_CELL. */
    PangoLayout *numbers;
} Painter;

static double corner(const Tray *tray)
{
    return tray->pitch * 0.11;
}

static gboolean is_cell(const Painter *painter, ItemId item, guint cell)
{
    return item == painter->tray->first_item + (ItemId)cell;
}

static gboolean is_lit(const Painter *painter, guint from, guint to)
{
    const InputState *input_state = &painter->scene->input_state;
    return (painter->scene->show_move && from != to) || painter->hinted == to ||
           is_cell(painter, input_state->selected, to) ||
           is_cell(painter, input_state->dragged, from);
}

static Colour resting_colour(const Painter *painter, guint tile, guint cell)
{
    const Palette *palette = painter->scene->palette;
    return painter->goal != NULL && painter->goal->tiles[cell] == tile ? palette->settled_piece
                                                                       : palette->piece;
}

static Colour face_colour(const Painter *painter, guint tile, guint from, guint to)
{
    Colour face = colour_mix(resting_colour(painter, tile, from), resting_colour(painter, tile, to),
                             painter->amount);
    if (is_cell(painter, painter->scene->input_state.hovered, to))
        return colour_mix(face, painter->scene->palette->accent, 0.1);
    return face;
}

static void draw_hint_arrow(const Painter *painter, Rect face)
{
    /* The tile goes the opposite way to the blank. */
    static const Point directions[DIRECTIONS] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    Point direction = directions[*painter->scene->hint];
    Rect ahead = rect_moved(face, direction.x * face.width * 0.75, direction.y * face.width * 0.75);
    fill_arrowhead(painter->cr, rect_centre(ahead), direction, face.width * 0.22,
                   painter->scene->palette->accent);
}

static void draw_tile(const Painter *painter, guint tile, guint from, guint to)
{
    const Palette *palette = painter->scene->palette;
    const Tray *tray = painter->tray;
    ItemId item = tray->first_item + (ItemId)from;
    Rect face = piece_area(painter->scene, item, tray_tile(tray, from), tray_tile(tray, to),
                           painter->amount);
    gboolean lit = is_lit(painter, from, to);
    double lift = MAX(1, tray->gap * 0.35) * (item == painter->scene->input_state.dragged ? 2 : 1);

    draw_lifted_piece(painter->cr, palette, face, corner(tray), painter->goal != NULL ? lift : 0,
                      lit ? palette->accent : face_colour(painter, tile, from, to));
    draw_centred_number(painter->cr, painter->numbers, tile, rect_centre(face),
                        lit ? palette->on_accent : palette->text);
    if (painter->hinted == to)
        draw_hint_arrow(painter, face);
}

typedef enum { TILE_STILL, TILE_MOVING, TILE_LIT } TileRank;

static void draw_tiles(const Painter *painter, TileRank rank)
{
    for (guint to = 0; to < grid_cells(&painter->to); to++) {
        guint tile = painter->to.tiles[to];
        guint from = grid_find(&painter->from, tile);
        if (tile != BLANK && rank == (is_lit(painter, from, to) ? TILE_LIT
                                      : from != to              ? TILE_MOVING
                                                                : TILE_STILL))
            draw_tile(painter, tile, from, to);
    }
}

static void draw_rings(const Painter *painter, RingKind kind)
{
    const Tray *tray = painter->tray;
    for (guint cell = 0; cell < grid_cells(&painter->to); cell++) {
        Ring ring = {tray_tile(tray, cell), corner(tray), tray->gap / 2,
                     .thickness = CLAMP(tray->gap * 0.45, 2, 4)};
        draw_item_rings(painter->cr, painter->scene, tray->first_item + (ItemId)cell, ring, kind);
    }
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Tray *tray = painter->tray;
    double radius = corner(tray) + tray->gap;

    draw_lifted_piece(painter->cr, scene->palette, tray->area, radius, 0, scene->palette->tray);
    if (painter->goal != NULL && scene_is_solved(scene))
        stroke_rounded(painter->cr, tray->area, radius, 3, scene->palette->success);
    draw_tiles(painter, TILE_STILL);
}

static void draw_moving(const Painter *painter)
{
    if (scene_is_dragging(painter->scene))
        draw_rings(painter, RING_TARGET);
    draw_tiles(painter, TILE_MOVING);
    draw_tiles(painter, TILE_LIT);
    /* The blank can be selected too, and has no tile to highlight. */
    draw_rings(painter, RING_SELECTION);
    if (painter->scene->editing)
        draw_rings(painter, RING_FOCUS);
}

static void draw_tray(Painter painter, const Tray *tray, Grid from, Grid to)
{
    double number_size = tray->pitch * (tray->pitch < 45 ? 0.47 : 0.41);
    g_autoptr(PangoLayout) numbers =
        lettering_new(painter.cr, painter.scene->font_family, number_size, PANGO_WEIGHT_BOLD);

    painter.numbers = numbers;
    painter.tray = tray;
    painter.from = grid_same_size(&from, &to) ? from : to;
    painter.to = to;
    (painter.layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}

void sliding_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    const SlidingRules *rules = sliding_rules(scene->to);
    SlidingLayout layout = sliding_layout(scene);
    Painter painter = {
        .cr = cr,
        .scene = scene,
        .layer = layer,
        .amount = ease(move_progress(scene, SLIDING_SHARE)),
        .hinted = NO_CELL,
    };

    if (layer == LAYER_STILL)
        draw_goal_title(cr, scene, layout.goal_title, CLAMP(scene->height / 32, 14, 20));
    draw_tray(painter, &layout.goal, sliding_rules(scene->from)->goal, rules->goal);

    painter.goal = &rules->goal;
    if (scene->hint != NULL)
        painter.hinted = rules->neighbour[sliding_blank(scene->to)][*scene->hint];
    draw_tray(painter, &layout.board, sliding_grid(scene->from), sliding_grid(scene->to));
}

#include "puzzles/sliding/board/board.h"

#include "board/motion.h"
#include "board/pieces.h"
#include "puzzles/sliding/board/layout.h"

#include <math.h>

#define SLIDING_SHARE 0.75 /* See move_progress(). */
#define LEAST_BADGE_SIZE 8
#define WHITE 0xffffffff
#define BADGE 0x14141ea8 /* White is legible on it, over any picture. */

/* The board and the goal are drawn alike, each as a tray that goes from one grid to another. */
typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Tray *tray;
    gboolean is_goal;
    Grid from;
    Grid to;
    double amount;
    guint hinted;                     /* A cell, or NO_CELL. */
    gboolean dragged[GRID_MAX_CELLS]; /* By cell of `from`. */
    Point drag;                       /* How far those tiles have been dragged. */
    PangoLayout *numbers;
} Painter;

static double corner(const Tray *tray)
{
    return tray->pitch * 0.09;
}

static gboolean is_lit(const Painter *painter, guint from, guint to)
{
    const Scene *scene = painter->scene;
    return (scene->show_move && from != to) || painter->hinted == to ||
           scene->input_state.selected == (ItemId)to || (scene->editing && painter->dragged[from]);
}

static Colour resting_colour(const Painter *painter, guint tile, guint cell)
{
    const Palette *palette = painter->scene->palette;
    return !painter->is_goal && !painter->scene->is_neutral &&
                   sliding_rules(painter->scene->to)->goal_cell[tile] == cell
               ? palette->settled_piece
               : palette->piece;
}

static gboolean is_hovered(const Painter *painter, guint cell)
{
    const Scene *scene = painter->scene;
    return scene->input_state.hovered == (ItemId)cell &&
           (scene->editing ||
            (scene->input_state.dragged == NO_ITEM && slide_from(scene->to, cell).length > 0));
}

static void draw_hint_arrow(const Painter *painter, Rect face)
{
    Point direction = slide_direction(*painter->scene->hint);
    Rect ahead = rect_moved(face, direction.x * face.width * 0.75, direction.y * face.width * 0.75);
    fill_arrowhead(painter->cr, rect_centre(ahead), direction, face.width * 0.22,
                   painter->scene->palette->accent);
}

/* Fills `area` with the part of the picture that begins at the cell `home`. */
static void fill_with_picture(const Painter *painter, Rect area, guint home, double opacity)
{
    cairo_t *cr = painter->cr;
    cairo_surface_t *picture = painter->scene->picture;
    Rect first = tray_tile(painter->tray, 0), part = tray_tile(painter->tray, home);
    double scale = tray_picture_size(painter->tray).x / cairo_image_surface_get_width(picture);

    trace_rounded(cr, area, corner(painter->tray));
    save_and_transform(cr, (Point){area.x - part.x + first.x, area.y - part.y + first.y}, scale,
                       scale);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    if (opacity == 1) {
        cairo_fill(cr);
    } else {
        cairo_clip(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
}

static double number_size(const Painter *painter)
{
    double pitch = painter->tray->pitch;
    if (painter->scene->picture != NULL)
        return MIN(pitch * 0.36, 7 + pitch * 0.07);
    return pitch * (pitch < 45 ? 0.47 : 0.41);
}

static void draw_badge(const Painter *painter, Rect face, guint tile, gboolean lit)
{
    const Palette *palette = painter->scene->palette;
    double size = number_size(painter), inset = floor(painter->tray->pitch * 0.04);
    Rect badge = {face.x + inset, face.y + inset, size * (tile < 10 ? 1.35 : 1.7), size * 1.35};
    if (size < LEAST_BADGE_SIZE)
        return;
    fill_rounded(painter->cr, badge, size * 0.45, lit ? palette->accent : BADGE);
    draw_centred_number(painter->cr, painter->numbers, tile, rect_centre(badge),
                        lit ? palette->on_accent : WHITE);
}

static void draw_picture_face(const Painter *painter, Rect face, guint tile, gboolean lit,
                              gboolean hovered)
{
    const Tray *tray = painter->tray;
    double thickness = CLAMP(tray->gap * 0.6, 2, 5);
    fill_with_picture(painter, face, sliding_rules(painter->scene->to)->goal_cell[tile], 1);
    if (hovered)
        fill_rounded(painter->cr, face, corner(tray), colour_faded(WHITE, 0.16));
    outline_piece(painter->cr, painter->scene->palette, face, corner(tray));
    if (lit)
        stroke_rounded(painter->cr, face, corner(tray), thickness, painter->scene->palette->accent);
    draw_badge(painter, face, tile, lit);
}

static void draw_tile(const Painter *painter, guint tile, guint from, guint to)
{
    const Palette *palette = painter->scene->palette;
    const Tray *tray = painter->tray;
    Point drag = painter->dragged[from] ? painter->drag : (Point){0};
    Rect face = rect_between(rect_moved(tray_tile(tray, from), drag.x, drag.y), tray_tile(tray, to),
                             painter->amount);
    gboolean lit = is_lit(painter, from, to), hovered = is_hovered(painter, to);
    double lift = painter->is_goal ? 0 : MAX(1, tray->gap * 0.35);
    Colour colour = colour_mix(resting_colour(painter, tile, from),
                               resting_colour(painter, tile, to), painter->amount);

    if (painter->scene->editing && painter->dragged[from])
        lift *= 2;
    if (painter->scene->picture != NULL) {
        fill_rounded(painter->cr, rect_moved(face, 0, lift), corner(tray), palette->shadow);
        draw_picture_face(painter, face, tile, lit, hovered);
    } else {
        draw_lifted_piece(painter->cr, palette, face, corner(tray), lift,
                          lit ? palette->accent
                              : colour_mix(colour, palette->accent, hovered ? 0.1 : 0));
        draw_centred_number(painter->cr, painter->numbers, tile, rect_centre(face),
                            lit ? palette->on_accent : palette->text);
    }
    if (painter->hinted == to && !painter->dragged[from])
        draw_hint_arrow(painter, face);
}

typedef enum { TILE_STILL, TILE_MOVING, TILE_LIT } TileRank;

static void draw_tiles(const Painter *painter, TileRank rank)
{
    for (guint to = 0; to < grid_cells(&painter->to); to++) {
        guint tile = painter->to.tiles[to];
        guint from = grid_find(&painter->from, tile);
        if (tile != BLANK && rank == (is_lit(painter, from, to)              ? TILE_LIT
                                      : from != to || painter->dragged[from] ? TILE_MOVING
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
        draw_item_rings(painter->cr, painter->scene, (ItemId)cell, ring, kind);
    }
}

/* A band of light crosses the area from its top left corner. */
static void draw_shine(const Painter *painter, Rect area, double amount)
{
    double reach = (area.width + area.height) / 2, half = reach * 0.2;
    double middle = lerp(-half, reach + half, amount);
    cairo_pattern_t *band =
        cairo_pattern_create_linear(area.x + middle - half, area.y + middle - half,
                                    area.x + middle + half, area.y + middle + half);
    for (int stop = 0; stop < 3; stop++)
        cairo_pattern_add_color_stop_rgba(band, stop / 2.0, 1, 1, 1, stop == 1 ? 0.55 : 0);
    trace_rounded(painter->cr, area, corner(painter->tray));
    cairo_set_source(painter->cr, band);
    cairo_fill(painter->cr);
    cairo_pattern_destroy(band);
}

static Rect picture_area(const Tray *tray)
{
    return rect_around(tray_tile(tray, 0), tray_tile(tray, tray->columns * tray->rows - 1));
}

/* Once the board is solved, the picture closes over the seams, the numbers and the gap. */
static void draw_finish(const Painter *painter)
{
    const Scene *scene = painter->scene;
    Rect whole = picture_area(painter->tray);
    double elapsed = scene->show_move      ? progress_within(scene->progress, SLIDING_SHARE, 1)
                     : scene->progress < 1 ? scene->from == scene->to
                                           : progress_within(1 - scene->finish_left, 0, 0.5);

    if (scene->picture != NULL && elapsed > 0)
        fill_with_picture(painter, whole, 0, ease(elapsed));
    if (scene->progress == 1 && scene->finish_left > 0)
        draw_shine(painter, whole, ease(1 - scene->finish_left));
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Tray *tray = painter->tray;
    double radius = corner(tray) + 2 * tray->gap;

    draw_lifted_piece(painter->cr, scene->palette, tray->area, radius, 0, scene->palette->tray);
    if (!painter->is_goal && scene_is_solved(scene))
        stroke_rounded(painter->cr, tray->area, radius, 3, scene->palette->success);
    /* The goal shows the whole picture, and shows its tiles over that only if they can be swapped.
     */
    gboolean has_whole = painter->is_goal && scene->picture != NULL;
    if (has_whole)
        fill_with_picture(painter, picture_area(tray), 0, scene->editing ? 0.4 : 1);
    if (!has_whole || scene->editing)
        draw_tiles(painter, TILE_STILL);
}

static void draw_moving(const Painter *painter)
{
    const Scene *scene = painter->scene;
    if (scene->editing && scene_is_dragging(scene))
        draw_rings(painter, RING_TARGET);
    draw_tiles(painter, TILE_MOVING);
    draw_tiles(painter, TILE_LIT);
    /* The blank can be selected too, and has no tile to highlight. */
    draw_rings(painter, RING_SELECTION);
    if (scene->editing)
        draw_rings(painter, RING_FOCUS);
    else if (!painter->is_goal && position_is_goal(scene->to) && !scene_is_dragging(scene))
        draw_finish(painter);
}

/* In Set Up the dragged tile goes anywhere. In Play it pushes the tiles between it and the gap. */
static void follow_drag(Painter *painter)
{
    const Scene *scene = painter->scene;
    guint held = (guint)scene->input_state.dragged;

    if (scene->editing) {
        painter->dragged[held] = TRUE;
        painter->drag = scene->input_state.drag;
        return;
    }
    Slide slide = slide_from(scene->from, held);
    Point direction = slide_direction(slide.move);
    double travel = slide_travel(slide, scene->input_state.drag, painter->tray->pitch);
    painter->drag = (Point){direction.x * travel, direction.y * travel};
    for (guint i = 0; i < slide.length; i++) {
        painter->dragged[held] = TRUE;
        held = sliding_rules(scene->from)->neighbour[held][move_reversed(slide.move)];
    }
}

static Grid grid_of(const Position *position, gboolean is_goal)
{
    return is_goal ? sliding_rules(position)->goal : sliding_grid(position);
}

static void draw_tray(cairo_t *cr, const Scene *scene, Layer layer, const Tray *tray,
                      gboolean is_goal)
{
    const SlidingRules *rules = sliding_rules(scene->to);
    gboolean resized = !grid_same_size(&rules->goal, &sliding_rules(scene->from)->goal);
    Painter painter = {
        .cr = cr,
        .scene = scene,
        .tray = tray,
        .is_goal = is_goal,
        .from = grid_of(resized ? scene->to : scene->from, is_goal),
        .to = grid_of(scene->to, is_goal),
        .amount = ease(move_progress(scene, SLIDING_SHARE)),
        .hinted = scene->hint != NULL ? rules->neighbour[sliding_blank(scene->to)][*scene->hint]
                                      : NO_CELL,
    };
    g_autoptr(PangoLayout) numbers =
        lettering_new(cr, scene->font_family, number_size(&painter), PANGO_WEIGHT_BOLD);

    painter.numbers = numbers;
    if (scene->input_state.dragged != NO_ITEM && !resized)
        follow_drag(&painter);
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}

void sliding_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    SlidingLayout layout = sliding_layout(scene);
    if (!scene->hides_goal && layer == LAYER_STILL) {
        Scene goal = *scene;
        goal.from = goal.to;
        goal.hint = NULL;
        goal.editing = FALSE;
        goal.input_state = NO_INPUT;
        draw_goal_title(cr, scene, layout.goal_title, CLAMP(scene->height / 32, 14, 20));
        draw_tray(cr, &goal, layer, &layout.goal, TRUE);
    }
    draw_tray(cr, scene, layer, &layout.board, FALSE);
}

void sliding_draw_goal(cairo_t *cr, const Scene *scene, Layer layer)
{
    Tray tray = tray_filling(scene);
    draw_tray(cr, scene, layer, &tray, TRUE);
}

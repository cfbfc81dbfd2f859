#include "puzzles/connect4/board/board.h"

#include "board/game/game-legend.h"
#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/pieces.h"
#include "puzzles/connect4/board/discs.h"
#include "puzzles/connect4/board/layout.h"
#include "puzzles/connect4/board/rack-frame.h"

#define GHOST_OPACITY 0.4
#define HINT_OPACITY 0.6

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    GamePainter game;
    RackLayout layout;
    RackMotion motion;
    Rack rack;     /* The rack in `to`. */
    Palette rings; /* Colours that show on the blue face. */
    double line;   /* The width of a plain line. */
} Painter;

static void draw_disc_at(const Painter *painter, MovingDisc disc)
{
    Point centre = rack_centre(&painter->layout, disc.column, disc.row);
    double size = painter->layout.pitch * 2 * HOLE_RADIUS;
    Rect pixels = {floor(centre.x - size / 2), floor(centre.y - size / 2), ceil(size) + 1,
                   ceil(size) + 1};

    begin_fade(painter->cr, pixels, disc.opacity);
    draw_disc(painter->cr, painter->palette, disc.player, centre, size);
    end_fade(painter->cr, disc.opacity);
}

static void draw_resting_discs(const Painter *painter)
{
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        for (Cells left = painter->motion.resting[player]; left != 0;) {
            Hole hole = cells_take(&left);
            draw_disc_at(painter, (MovingDisc){player, hole.column, hole.row, 1});
        }
    }
}

/* A white line with a dark edge shows on either colour of disc, and on the face. */
static void stroke_edged(const Painter *painter, double thickness)
{
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, thickness * 1.8);
    set_colour(cr, light_palette.text);
    cairo_stroke_preserve(cr);
    stroke_path(cr, thickness, light_palette.paper);
    cairo_restore(cr);
}

static void draw_fours(const Painter *painter)
{
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        trace_fours(painter->cr, painter->layout.holes, painter->motion.resting[player]);
    stroke_edged(painter, painter->layout.pitch * 0.13);
}

/* Rings the latest disc, and crosses it where a click would take it back. */
static void mark_latest(const Painter *painter)
{
    const Scene *scene = painter->scene;
    if (scene->progress < 1 || rack_moves(&painter->rack) == 0)
        return;
    Hole latest = rack_latest(&painter->rack);
    double radius = painter->layout.pitch * HOLE_RADIUS;
    Point centre = rack_centre(&painter->layout, latest.column, latest.row);
    Ring ring = {rect_centred(centre, 2 * radius, 2 * radius), radius, painter->line / 2,
                 painter->line, scene->taking_back ? RING_LATEST : 0};

    draw_ring(painter->cr, &painter->rings, ring, RING_LATEST);
    if (!offers_latest_disc(scene) || scene_pointed_item(scene) != LATEST_DISC)
        return;

    trace_cross(painter->cr, centre, painter->layout.pitch * 0.17);
    stroke_edged(painter, painter->layout.pitch * 0.08);
}

static gboolean has_room(const Rack *rack, guint column)
{
    return rack_height(rack, column) < FOUR_ROWS;
}

/* Draws a faint disc where it would land, and one above its column unless values are shown. */
static void draw_ghost(const Painter *painter, guint column, double opacity)
{
    const Scene *scene = painter->scene;
    Player player = rack_to_move(&painter->rack);
    if (scene->progress < 1 || !has_room(&painter->rack, column) || !game_in_progress(scene->to))
        return;
    draw_disc_at(painter,
                 (MovingDisc){player, column, rack_height(&painter->rack, column), opacity});
    if (!scene->shows_values)
        draw_disc_at(painter, (MovingDisc){player, column, WAITING_ROW + 0.04,
                                           opacity == GHOST_OPACITY ? 1 : opacity});
}

static void ring_column(const Painter *painter, ItemId column, RingKind kind)
{
    const RackLayout *layout = &painter->layout;
    if (column == NO_ITEM)
        return;
    Ring ring = {rack_cell(layout, column, FOUR_ROWS - 1), layout->pitch * 0.25, 0, painter->line,
                 RING_HINT | RING_BLAME};
    ring.area.height = layout->base.y + layout->base.height - ring.area.y - ring.thickness;
    draw_ring(painter->cr, &painter->rings, ring, kind);
}

static ItemId as_column(ItemId item)
{
    return item < FOUR_COLUMNS ? item : NO_ITEM;
}

static void draw_handling(const Painter *painter)
{
    const Scene *scene = painter->scene;
    ItemId pointed = as_column(scene_pointed_item(scene));

    if (pointed != NO_ITEM)
        draw_ghost(painter, (guint)pointed, GHOST_OPACITY);
    if (scene->hint != NULL) {
        draw_ghost(painter, *scene->hint, HINT_OPACITY);
        ring_column(painter, (ItemId)*scene->hint, RING_HINT);
    }
    ring_column(painter, as_column(scene->input_state.focused), RING_FOCUS);
    ring_column(painter, g_bit_nth_lsf(scene->input_state.at_fault, -1), RING_BLAME);
}

static void draw_values(const Painter *painter)
{
    double pitch = painter->layout.pitch;
    for (guint column = 0; column < FOUR_COLUMNS; column++) {
        Rect area = rect_grown(rack_cell(&painter->layout, column, WAITING_ROW),
                               -MAX(1, round(pitch * 0.04)));
        area.height = floor(pitch * 0.86);
        if (has_room(&painter->rack, column))
            draw_move_value(&painter->game, column, area);
    }
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    rack_draw_frame(&painter->game, &painter->layout, as_column(scene_pointed_item(scene)));
    draw_resting_discs(painter);
    draw_handling(painter);
    draw_fours(painter);
    mark_latest(painter);
    if (scene_has_move_values(scene))
        draw_values(painter);
    draw_game_legend(&painter->game, &painter->layout.room);
    if (painter->layout.room.panel.height > 0)
        connect4_draw_panel(&painter->game, painter->layout.room.panel);
}

static void draw_moving(const Painter *painter)
{
    for (guint i = 0; i < painter->motion.moving_count; i++) {
        MovingDisc disc = painter->motion.moving[i];
        cairo_save(painter->cr);
        if (disc.row != floor(disc.row))
            rack_clip_behind_face(painter->cr, &painter->layout, disc.column, disc.row);
        draw_disc_at(painter, disc);
        cairo_restore(painter->cr);
    }
}

void connect4_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    Painter painter = {cr,
                       scene,
                       scene->palette,
                       .game = {cr, scene, draw_disc, .estimate_decimals = 2},
                       .layout = connect4_layout(scene),
                       .motion = connect4_motion(scene),
                       .rack = rack_of(scene->to),
                       .rings = dark_palette};
    painter.line = CLAMP(painter.layout.pitch * 0.06, 1.5, 4);
    painter.rings.text = painter.rings.accent = painter.rings.highlight = scene->palette->on_accent;
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}

#include "puzzles/tictactoe/board/board.h"

#include "board/game/game-legend.h"
#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/pieces.h"
#include "puzzles/tictactoe/board/layout.h"
#include "puzzles/tictactoe/board/strokes.h"

#define GHOST_OPACITY 0.3
#define HINT_OPACITY 0.5
#define WINNER_TINT 0.14
/* In pitches. */
#define GAP 0.035
#define CORNER 0.1
#define MARK_SIZE 0.6
#define VALUE_WIDTH 0.76
#define VALUE_HEIGHT 0.48

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    GamePainter game;
    GameLayout layout;
    TictactoeMotion motion;
} Painter;

static double gap_width(const Painter *painter)
{
    return MAX(1, round(painter->layout.pitch * GAP));
}

static Rect tile_area(const Painter *painter, guint square)
{
    return rect_grown(tictactoe_square_area(painter->layout.field, square), -gap_width(painter));
}

static void draw_marks(const Painter *painter, Noughts noughts, double drawn, double opacity)
{
    Player owner;
    for (guint square = 0; square < NOUGHTS_SQUARES && opacity > 0; square++)
        if (noughts_owner(noughts, square, &owner))
            stroke_mark(painter->cr, owner, rect_centre(tile_area(painter, square)),
                        painter->layout.pitch * MARK_SIZE, drawn,
                        colour_faded(player_ink(painter->palette, owner), opacity));
}

/* Strikes through each line of three in `noughts` that `except` does not have. */
static void draw_wins(const Painter *painter, Noughts noughts, Noughts except, double drawn)
{
    for (const Squares *line = noughts_lines; line < noughts_lines + NOUGHTS_LINES; line++)
        if (noughts_has_line(noughts, *line) && !noughts_has_line(except, *line))
            stroke_line(painter->cr, painter->layout.field, *line, drawn,
                        MAX(3, painter->layout.pitch * 0.045), painter->palette->text);
}

/* A winning line takes the winner's colour. Green would call the user's loss a success. */
static Colour tile_colour(const Painter *painter, guint square)
{
    const Palette *palette = painter->palette;
    Colour plain = colour_mix(palette->piece, palette->tray, palette->dark ? 0.35 : 0);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        if (noughts_won_squares(painter->motion.resting, player) & square_bit(square))
            return colour_mix(plain, player_ink(palette, player), WINNER_TINT);
    return plain;
}

static void draw_tiles(const Painter *painter)
{
    double corner = painter->layout.pitch * CORNER, gap = gap_width(painter);

    fill_rounded(painter->cr, rect_grown(painter->layout.field, gap), corner + 2 * gap,
                 painter->palette->tray);
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        draw_lifted_piece(painter->cr, painter->palette, tile_area(painter, square), corner, 0,
                          tile_colour(painter, square));
}

/* Returns 0 if the square shows no preview of a mark. */
static double ghost_opacity(const Painter *painter, guint square)
{
    const Scene *scene = painter->scene;
    if (scene->hint != NULL && *scene->hint == square)
        return HINT_OPACITY;
    return scene_pointed_item(scene) == (ItemId)square && scene->input_state.dragged == NO_ITEM &&
                   (scene->editing || game_in_progress(scene->to))
               ? GHOST_OPACITY
               : 0;
}

/* A value moves down to make room for the preview of a mark above it. */
static void draw_empty_square(const Painter *painter, guint square, gboolean has_value)
{
    double pitch = painter->layout.pitch, ghost = ghost_opacity(painter, square);
    Point centre = rect_centre(tile_area(painter, square));
    Player due = position_to_move(painter->scene->to);
    Rect value = rect_centred(centre, pitch * VALUE_WIDTH, pitch * VALUE_HEIGHT);

    if (has_value)
        draw_move_value(&painter->game, square, rect_moved(value, 0, ghost > 0 ? pitch * 0.2 : 0));
    if (ghost > 0)
        stroke_mark(painter->cr, due, (Point){centre.x, centre.y - (has_value ? pitch * 0.28 : 0)},
                    pitch * (has_value ? 0.2 : MARK_SIZE), 1,
                    colour_faded(player_ink(painter->palette, due), has_value ? 2 * ghost : ghost));
}

static void draw_rings(const Painter *painter, guint square)
{
    const Scene *scene = painter->scene;
    double thickness = CLAMP(round(painter->layout.pitch * 0.025), 2, 4);
    Ring ring = {tile_area(painter, square), painter->layout.pitch * CORNER, -thickness / 2,
                 thickness, RING_HINT | RING_BLAME | (scene->taking_back ? RING_LATEST : 0)};

    if (scene->trail_length > 0 && *scene_last_move(scene) == square)
        draw_ring(painter->cr, painter->palette, ring, RING_LATEST);
    draw_item_rings(painter->cr, scene, (ItemId)square, ring,
                    RING_FOCUS | RING_TARGET | RING_BLAME);
    if (scene->hint != NULL && *scene->hint == square)
        draw_ring(painter->cr, painter->palette, ring, RING_HINT);
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    gboolean has_values = scene_has_move_values(scene) && !move_values_all_draw(scene->move_values);
    Player owner;

    draw_tiles(painter);
    for (guint square = 0; square < NOUGHTS_SQUARES; square++) {
        if (!noughts_owner(noughts_of(scene->to), square, &owner) &&
            (scene->progress == 1 || !noughts_owner(noughts_of(scene->from), square, &owner)))
            draw_empty_square(painter, square, has_values);
        draw_rings(painter, square);
    }
    draw_marks(painter, painter->motion.resting, 1, 1);
    draw_wins(painter, painter->motion.resting, (Noughts){0}, 1);
    draw_game_legend(&painter->game, &painter->layout);
    if (painter->layout.panel.height > 0)
        tictactoe_draw_panel(&painter->game, painter->layout.panel);
}

static void draw_moving(const Painter *painter)
{
    const TictactoeMotion *motion = &painter->motion;
    draw_marks(painter, motion->leaving, 1, motion->remains);
    draw_marks(painter, motion->arriving, motion->drawn, 1);
    if (motion->carries)
        stroke_mark(
            painter->cr, motion->carried, motion->dragged.centre, painter->layout.pitch * MARK_SIZE,
            1,
            colour_faded(player_ink(painter->palette, motion->carried), motion->dragged.opacity));
    draw_wins(painter, noughts_of(painter->scene->to), motion->resting, motion->struck);
}

void tictactoe_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    GameLayout layout = tictactoe_layout(scene);
    Painter painter = {
        cr,
        scene,
        scene->palette,
        .game = {cr, scene, draw_whole_mark, .tokens_are_names = TRUE, .estimate_decimals = 1},
        layout,
        tictactoe_motion(scene, layout.field)};
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}

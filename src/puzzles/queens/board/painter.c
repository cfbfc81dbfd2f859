#include "puzzles/queens/board/board.h"

#include "board/pieces.h"
#include "puzzles/queens/board/art.h"
#include "puzzles/queens/board/layout.h"

#include <math.h>

#define GHOST_OPACITY 0.45
#define SMALLEST_RING 12

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    QueensLayout layout;
    QueensMotion motion;
    RowSet placed;
    RowSet latest; /* The resting queen that the trail's last move placed, if any. */
    double line;   /* The width of a plain line. */
} Painter;

/* Placed queens are gold with a dark outline, and given ones are plain. */
static CrownColours crown_colours(const Painter *painter, gboolean placed)
{
    const Palette *palette = painter->palette;
    if (placed)
        return (CrownColours){0xf6c12bff, 0x4a3208ff, 0x4a3208ff};
    return (CrownColours){palette->text, palette->dark ? palette->tray : palette->text,
                          palette->paper};
}

static void ring_square(const Painter *painter, Square square, RingKind kind, gboolean dashed)
{
    Rect area = queens_square_area(&painter->layout, square);
    area = rect_grown(area, MAX(-painter->line / 2, (SMALLEST_RING - area.width) / 2));
    draw_ring(painter->cr, painter->palette,
              (Ring){area, area.width * 0.14, 0, painter->line, dashed ? kind : 0}, kind);
}

static void draw_ghost(const Painter *painter, Square square, RingKind kind)
{
    Colour colour = ring_colour(painter->palette, kind);
    if (!square_has_queen(&painter->motion.resting, square))
        draw_crown(painter->cr, queens_square_centre(&painter->layout, square),
                   painter->layout.pitch, (CrownColours){colour, colour, painter->palette->paper},
                   GHOST_OPACITY);
    ring_square(painter, square, kind, TRUE);
}

/* Draws the row, column and diagonals that a queen on the square attacks, or would attack. */
static void draw_lines(const Painter *painter, Square square)
{
    static const Point directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    Point centre = queens_square_centre(&painter->layout, square);
    double reach = painter->layout.field.width;
    gboolean held = square_has_queen(&painter->motion.resting, square);

    for (gsize i = 0; i < G_N_ELEMENTS(directions); i++) {
        cairo_move_to(painter->cr, centre.x - directions[i].x * reach,
                      centre.y - directions[i].y * reach);
        cairo_rel_line_to(painter->cr, 2 * directions[i].x * reach, 2 * directions[i].y * reach);
    }
    stroke_path(painter->cr, MAX(2, painter->layout.pitch * 0.14),
                colour_faded(painter->palette->accent, held ? 0.5 : 0.22));
    if (!held && painter->scene->progress == 1 && painter->scene->input_state.at_fault == 0)
        draw_crown(painter->cr, centre, painter->layout.pitch,
                   crown_colours(painter, !painter->scene->editing), 0.25);
}

/* A queen that a search has rejected, or is taking back, is not counted as attacking. */
static void draw_attacked(const Painter *painter)
{
    NumberRow attackers = painter->motion.resting;
    for (guint row = 0; row < attackers.length; row++)
        if (painter->latest & row_bit(row) &&
            (painter->scene->taking_back ||
             square_attackers(&attackers, square_of_queen(&attackers, row)) != 0))
            attackers.numbers[row] = 0;
    queens_draw_attacked(painter->cr, &painter->layout, painter->palette, &attackers);
}

/* Strokes the current path as lines of attack, and then circles the attacking queens. */
static void draw_attacks(const Painter *painter, RowSet rows)
{
    const NumberRow *resting = &painter->motion.resting;
    const Palette *palette = painter->palette;

    stroke_path(painter->cr, painter->line * 1.25, palette->danger);
    for (guint row = 0; row < resting->length; row++) {
        if (!(rows & row_bit(row)) || resting->numbers[row] == 0)
            continue;
        Point centre = queen_centre(&painter->layout, resting, row);
        trace_circle(painter->cr, centre, MAX(4.5, painter->layout.pitch * 0.46));
        set_colour(painter->cr, colour_mix(palette->paper, palette->danger, 0.3));
        cairo_fill_preserve(painter->cr);
        stroke_path(painter->cr, painter->line * 0.7, palette->danger);
    }
}

static void draw_refusal(const Painter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    const NumberRow *resting = &painter->motion.resting;
    if (input_state->at_fault == 0 || input_state->selected == NO_ITEM ||
        input_state->dragged != NO_ITEM)
        return;

    Square refused = square_of_item(resting->length, input_state->selected);
    Point target = queens_square_centre(&painter->layout, refused);
    for (guint row = 0; row < resting->length; row++)
        if (input_state->at_fault & row_bit(row) && resting->numbers[row] != 0)
            trace_line(painter->cr, queen_centre(&painter->layout, resting, row), target);
    draw_attacks(painter, input_state->at_fault);
    draw_ghost(painter, refused, RING_BLAME);
}

static void draw_resting_queens(const Painter *painter)
{
    const NumberRow *resting = &painter->motion.resting;
    for (guint row = 0; row < resting->length; row++) {
        if (resting->numbers[row] == 0)
            continue;
        Square square = square_of_queen(resting, row);
        Point centre = queens_square_centre(&painter->layout, square);
        gboolean latest = (painter->latest & row_bit(row)) != 0;
        gboolean leaving = latest && painter->scene->taking_back;

        if (latest && !leaving && !scene_is_solved(painter->scene) &&
            painter->scene->input_state.at_fault == 0)
            ring_square(painter, square,
                        square_attackers(resting, square) != 0 ? RING_BLAME : RING_LATEST, FALSE);
        centre.y -= leaving ? painter->layout.pitch * 0.14 : 0;
        draw_crown(painter->cr, centre, painter->layout.pitch,
                   crown_colours(painter, (painter->placed & row_bit(row)) != 0),
                   leaving ? GHOST_OPACITY : 1);
    }
}

static void draw_border(const Painter *painter, Rect area)
{
    double width = scene_is_solved(painter->scene) ? 4 : 2;
    stroke_rounded(painter->cr, rect_grown(area, width / 2), width / 2, width,
                   scene_is_solved(painter->scene) ? painter->palette->success
                                                   : painter->palette->line);
}

static void draw_still(const Painter *painter)
{
    Rect seen = painter->layout.visible;
    ItemId item = scene_pointed_item(painter->scene);
    Square pointed = square_of_item(painter->layout.size, MAX(item, 0));
    gboolean points = item != NO_ITEM && pointed.row < painter->layout.size;

    seen.width = round(seen.width);
    seen.height = round(seen.height);
    save_and_clip(painter->cr, seen);
    queens_draw_squares(painter->cr, &painter->layout, painter->palette);
    if (!scene_is_solved(painter->scene) && !painter->scene->is_neutral)
        draw_attacked(painter);
    if (points)
        draw_lines(painter, pointed);
    if (!painter->scene->is_neutral)
        draw_attacks(painter,
                     trace_conflicts(painter->cr, &painter->layout, &painter->motion.resting));
    draw_refusal(painter);
    draw_resting_queens(painter);
    if (painter->scene->hint != NULL)
        draw_ghost(painter, square_of_move(*painter->scene->hint), RING_HINT);
    if (points && painter->scene->input_state.focused != NO_ITEM)
        ring_square(painter, pointed, RING_FOCUS, FALSE);
    cairo_restore(painter->cr);

    draw_border(painter, seen);
    queens_draw_numbers(painter->cr, &painter->layout, painter->scene, points ? &pointed : NULL);
}

static void draw_flights(const Painter *painter)
{
    NumberRow ends = queens_columns(painter->scene->to);
    gboolean has_trail = painter->scene->trail_length > 0;

    for (guint i = 0; i < painter->motion.flight_count; i++) {
        const Flight *flight = &painter->motion.flights[i];
        /* The trail no longer says where a queen that is leaving came from. */
        gboolean placed = ends.numbers[flight->row] != 0
                              ? (painter->placed & row_bit(flight->row)) != 0
                              : has_trail;
        draw_crown(painter->cr, flight->centre, painter->layout.pitch * flight->scale,
                   crown_colours(painter, placed), flight->opacity);
    }
}

void queens_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    Painter painter = {cr, scene, scene->palette, queens_layout(scene),
                       .placed = scene_placed_pieces(scene, queens_move_row, QUEENS_LIFT)};
    const Move *last = scene_last_move(scene);

    painter.line = CLAMP(painter.layout.pitch * 0.06, 1.5, 4);
    painter.motion = queens_motion(scene, &painter.layout);
    if (last != NULL && !(*last & QUEENS_LIFT) &&
        square_has_queen(&painter.motion.resting, square_of_move(*last)))
        painter.latest = row_bit(queens_move_row(*last));

    if (layer == LAYER_STILL)
        draw_still(&painter);
    else
        draw_flights(&painter);
}

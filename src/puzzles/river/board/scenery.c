#include "puzzles/river/board/scenery.h"

#include "puzzles/river/board/sketch.h"

#include <math.h>

#define WOOD 0xb5763cff
#define PALE_WOOD 0xe3b578ff
#define DARK_WOOD 0x6b4122ff
#define LEAST_HEIGHT_FOR_TREES 36
#define STROKES_PER_CROSSING 2

typedef struct {
    Colour sky, haze, far_hills, near_hills, trees;
    Colour far_grass, grass, tufts, sand;
    Colour far_water, water, ripples;
} Landscape;

static const Landscape day = {
    .sky = 0xcfe8fbff,
    .haze = 0xf3f9fcff,
    .far_hills = 0xcfe4dfff,
    .near_hills = 0xb7dbb4ff,
    .trees = 0x8cc391ff,
    .far_grass = 0xcde8b0ff,
    .grass = 0xaed890ff,
    .tufts = 0x8fc274ff,
    .sand = 0xf1e3b8ff,
    .far_water = 0xb0dbf5ff,
    .water = 0x6db6ecff,
    .ripples = 0xffffff80,
};

static const Landscape dusk = {
    .sky = 0x1a2038ff,
    .haze = 0x3a3d5eff,
    .far_hills = 0x2f3b52ff,
    .near_hills = 0x2d4649ff,
    .trees = 0x223a39ff,
    .far_grass = 0x3f5f4cff,
    .grass = 0x486e50ff,
    .tufts = 0x5c8761ff,
    .sand = 0x7d7860ff,
    .far_water = 0x35547fff,
    .water = 0x1f4573ff,
    .ripples = 0xbcd8ff48,
};

/* In high contrast the hills, trees and tufts take the colour behind them, and so vanish. */
static Landscape bare_landscape(Colour sky, Colour grass, Colour sand, Colour water, Colour ripples)
{
    return (Landscape){sky, sky, sky, sky, sky, grass, grass, grass, sand, water, water, ripples};
}

static Landscape landscape_of(const Palette *palette)
{
    if (!palette->high_contrast)
        return palette->dark ? dusk : day;
    return palette->dark
               ? bare_landscape(0x000000ff, 0x0f1f14ff, 0xa8a7adff, 0x0c2447ff, 0x8cc0ff80)
               : bare_landscape(0xffffffff, 0xf0f7e8ff, 0x5a5860ff, 0xb0dbf5ff, 0x0b4aa880);
}

/* These are drawn on a grid 100 high, like the figures. */
static const Shape tree[] = {
    {FILLED, TINT, "M -5 0 L -5 -40 L 5 -40 L 5 0 Z O 0 -72 24 28 O -17 -46 21 20 O 17 -46 21 20"},
    {0},
};
static const Shape tuft[] = {
    {STROKED, TINT, "M -3 0 Q -4 -5 -7 -7 M 0 0 L 0 -10 M 3 0 Q 4 -5 7 -7"},
    {0},
};
static const Shape ripple[] = {
    {STROKED, TINT, "M -20 0 Q -10 6 0 0 Q 10 6 20 0"},
    {0},
};
static const Shape oar[] = {
    {OUTLINED, PALE_WOOD, "M -2 -16 L 2 -16 L 2 26 Q 7 30 6 50 Q 0 53 -6 50 Q -7 30 -2 26 Z"},
    {OUTLINED, DARK_WOOD, "O 0 0 4 4"},
    {0},
};

static const Shape seat_back[] = {
    {OUTLINED, PALE_WOOD,
     "M -20 -10 L -20 -46 Q -20 -58 -8 -58 L 8 -58 Q 20 -58 20 -46 L 20 -10 Z"},
    {FILLED, 0xc8503fff, "M -14 -10 L -14 -44 Q -14 -52 -6 -52 L 6 -52 Q 14 -52 14 -44 L 14 -10 Z"},
    {0},
};
static const Shape small_boat[] = {
    {OUTLINED, TINT, "M -58 -20 Q 0 -2 58 -20 Q 44 14 26 15 L -26 15 Q -44 14 -58 -20 Z"},
    {STROKED, WOOD, "M -44 -4 Q 0 8 44 -4"},
    {0},
};

static void draw_sketch_at(cairo_t *cr, const Shape *shapes, Point at, double size, Colour tint)
{
    save_and_transform(cr, at, size / 100, size / 100);
    sketch_draw(cr, shapes, tint);
    cairo_restore(cr);
}

/* Spreads points evenly over the area, but in no visible pattern. */
static Point scattered(Rect area, guint index)
{
    return (Point){area.x + area.width * fmod(0.31 + index * 0.7549, 1),
                   area.y + area.height * fmod(0.17 + index * 0.5698, 1)};
}

static void add_stop(cairo_pattern_t *fade, double offset, Colour colour)
{
    cairo_pattern_add_color_stop_rgb(fade, offset, (colour >> 24) / 255.0,
                                     (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0);
}

static void fill_fading(cairo_t *cr, Rect over, Colour top, Colour bottom)
{
    cairo_pattern_t *fade = cairo_pattern_create_linear(0, over.y, 0, over.y + over.height);
    add_stop(fade, 0, top);
    add_stop(fade, 1, bottom);
    cairo_set_source(cr, fade);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);
}

/* The hills fall away to the middle, where the river begins. */
static void draw_hills(cairo_t *cr, Rect sky, double height, double reach, Colour colour)
{
    double base = sky.y + sky.height;
    for (int side = -1; side <= 1; side += 2) {
        double edge = rect_centre(sky).x + side * sky.width / 2, span = -side * sky.width * reach;
        double peak = height * (side < 0 ? 1 : 0.85);
        cairo_move_to(cr, edge, base);
        cairo_line_to(cr, edge, base - peak * 0.6);
        cairo_curve_to(cr, edge + span * 0.35, base - peak * 1.5, edge + span * 0.6,
                       base - peak * 0.2, edge + span, base);
    }
    fill_path(cr, colour);
}

static void draw_sky(cairo_t *cr, const RiverLayout *layout, const Landscape *colours)
{
    static const double trees[][2] = {{0.2, 0.8}, {0.235, 1}, {0.79, 0.9}, {0.93, 1}, {0.96, 0.7}};
    Rect sky = layout->frame;
    sky.height = layout->river.y - sky.y;
    double under_headings = layout->river.y - layout->headings.y - layout->headings.height;
    double room = MIN(under_headings, sky.width * 0.2);

    cairo_rectangle(cr, sky.x, sky.y, sky.width, sky.height);
    fill_fading(cr, sky, colours->sky, colours->haze);
    draw_hills(cr, sky, room * 0.9, 0.5, colours->far_hills);
    draw_hills(cr, sky, room * 0.5, 0.36, colours->near_hills);
    for (gsize i = 0; i < G_N_ELEMENTS(trees) && room > LEAST_HEIGHT_FOR_TREES; i++)
        draw_sketch_at(cr, tree, (Point){sky.x + sky.width * trees[i][0], layout->river.y + 1},
                       room * 0.55 * trees[i][1], colours->trees);
}

/* The river narrows to the horizon. `extra` widens it, for the sand along its edges. */
static void trace_river(cairo_t *cr, const RiverLayout *layout, double extra)
{
    Rect river = layout->river;
    double middle = rect_centre(river).x, top = river.y, bottom = river.y + river.height;
    double dock = layout->dock[START_BANK].y, above = dock - top, below = bottom - dock;
    double half = river.width / 2 + extra, far = river.width * 0.2 + extra * 0.4;
    double near = half + layout->unit * 0.1, bend = layout->unit * 0.12;

    cairo_move_to(cr, middle - far, top);
    cairo_curve_to(cr, middle - far - bend, top + above * 0.35, middle - half + bend,
                   top + above * 0.3, middle - half, dock);
    cairo_curve_to(cr, middle - half - bend, dock + below * 0.4, middle - half + bend,
                   dock + below * 0.6, middle - near, bottom);
    cairo_line_to(cr, middle + near, bottom);
    cairo_curve_to(cr, middle + half - bend, dock + below * 0.7, middle + half + bend,
                   dock + below * 0.4, middle + half, dock);
    cairo_curve_to(cr, middle + half - bend, top + above * 0.4, middle + far + bend,
                   top + above * 0.3, middle + far, top);
    cairo_close_path(cr);
}

static gboolean is_open_grass(const RiverLayout *layout, Point point)
{
    double margin = layout->unit * 0.12;
    return !rect_contains(rect_grown(layout->river, 2 * margin), point) &&
           !rect_contains(rect_grown(layout->crowd[START_BANK], margin), point) &&
           !rect_contains(rect_grown(layout->crowd[FAR_BANK], margin), point);
}

static void draw_ground(cairo_t *cr, const RiverLayout *layout, const Landscape *colours)
{
    Rect river = layout->river;
    Rect ground = {layout->frame.x, river.y, layout->frame.width, river.height};
    Rect meadow = {ground.x, ground.y + ground.height * 0.12, ground.width, ground.height * 0.86};
    Rect stream = {river.x + river.width * 0.16, river.y + river.height * 0.2, river.width * 0.68,
                   river.height * 0.74};

    cairo_rectangle(cr, ground.x, ground.y, ground.width, ground.height);
    fill_fading(cr, ground, colours->far_grass, colours->grass);
    for (guint i = 0; i < 48; i++)
        if (is_open_grass(layout, scattered(meadow, i)))
            draw_sketch_at(cr, tuft, scattered(meadow, i), layout->unit, colours->tufts);
    trace_river(cr, layout, layout->unit * 0.14);
    fill_path(cr, colours->sand);
    trace_river(cr, layout, 0);
    fill_fading(cr, river, colours->far_water, colours->water);
    for (guint i = 0; i < 9; i++)
        draw_sketch_at(cr, ripple, scattered(stream, i), layout->unit * 0.8, colours->ripples);
}

void scenery_draw(cairo_t *cr, const RiverLayout *layout, const Palette *palette)
{
    Landscape colours = landscape_of(palette);
    cairo_save(cr);
    trace_rounded(cr, layout->frame, layout->corner);
    cairo_clip(cr);
    draw_sky(cr, layout, &colours);
    draw_ground(cr, layout, &colours);
    cairo_restore(cr);
    outline_piece(cr, palette, layout->frame, layout->corner);
}

/* The boat */

/* Traces the top edge of the hull from left to right. Its middle dips by `sag`. */
static void trace_gunwale(cairo_t *cr, Rect hull, double sag)
{
    double tip = hull.y - hull.height * 0.25, right = hull.x + hull.width;
    cairo_move_to(cr, hull.x, tip);
    cairo_curve_to(cr, hull.x + hull.height, hull.y + sag, right - hull.height, hull.y + sag, right,
                   tip);
}

void boat_draw_inside(cairo_t *cr, const RiverLayout *layout, const Motion *motion)
{
    Rect hull = motion->hull;
    trace_gunwale(cr, hull, -0.22 * layout->unit);
    cairo_line_to(cr, hull.x + hull.width - hull.height, hull.y + hull.height / 2);
    cairo_line_to(cr, hull.x + hull.height, hull.y + hull.height / 2);
    fill_path(cr, DARK_WOOD);
    for (guint seat = 0; seat < river_seats(layout->rules); seat++)
        draw_sketch_at(cr, seat_back, layout_seat(layout, hull, seat), layout->unit, 0);
}

static void draw_hull(cairo_t *cr, Rect hull, double unit)
{
    double right = hull.x + hull.width, keel = hull.y + hull.height * 0.85, end = unit * 0.42;
    trace_gunwale(cr, hull, 0.04 * unit);
    cairo_curve_to(cr, right - end * 0.1, keel - end * 0.4, right - end * 0.5, keel, right - end,
                   keel);
    cairo_line_to(cr, hull.x + end, keel);
    cairo_curve_to(cr, hull.x + end * 0.5, keel, hull.x + end * 0.1, keel - end * 0.4, hull.x,
                   hull.y - hull.height * 0.25);
    set_colour(cr, WOOD);
    cairo_fill_preserve(cr);
    stroke_path(cr, unit * 0.02, DARK_WOOD);

    trace_gunwale(cr, hull, 0.04 * unit);
    stroke_path(cr, unit * 0.055, PALE_WOOD);
}

static void draw_oar(cairo_t *cr, const RiverLayout *layout, const Motion *motion)
{
    double swing = sin(motion->rowing * STROKES_PER_CROSSING * 2 * G_PI) * 0.5;
    double between_seats = river_seats(layout->rules) % 2 == 1 ? 0.3 * layout->unit : 0;
    cairo_save(cr);
    cairo_translate(cr, rect_centre(motion->hull).x - between_seats, motion->hull.y);
    cairo_rotate(cr, 0.3 + (motion->heads_left ? -swing : swing));
    draw_sketch_at(cr, oar, (Point){0, 0}, layout->unit * 0.9, 0);
    cairo_restore(cr);
}

void boat_draw_side(cairo_t *cr, const RiverLayout *layout, const Motion *motion,
                    const Palette *palette)
{
    Rect hull = motion->hull;
    double unit = layout->unit, wash = 0.15 * unit * sin(motion->rowing * G_PI);
    Rect foam = {hull.x + 0.14 * unit - wash, hull.y + 0.26 * unit,
                 hull.width - 0.28 * unit + 2 * wash, 0.14 * unit};

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    fill_rounded(cr, foam, foam.height / 2, landscape_of(palette).ripples);
    draw_hull(cr, hull, unit);
    draw_oar(cr, layout, motion);
    cairo_restore(cr);
}

void scenery_draw_miniature(cairo_t *cr, Rect area, const Rect banks[2], Bank boat,
                            const Palette *palette)
{
    Landscape colours = landscape_of(palette);
    double shore = banks[boat].y + banks[boat].height, depth = area.y + area.height - shore;

    cairo_save(cr);
    trace_rounded(cr, area, depth / 3);
    cairo_clip(cr);
    fill_rounded(cr, area, 0, colour_mix(colours.far_water, day.water, 0.35));
    for (Bank bank = START_BANK; bank <= FAR_BANK; bank++)
        fill_rounded(cr, banks[bank], 0, colour_mix(colours.far_grass, palette->paper, 0.5));
    draw_sketch_at(cr, small_boat, (Point){rect_centre(banks[boat]).x, shore + depth * 0.52},
                   depth * 2.4, palette->dark ? PALE_WOOD : DARK_WOOD);
    cairo_restore(cr);
}

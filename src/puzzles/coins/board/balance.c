#include "puzzles/coins/board/balance.h"

#include "puzzles/coins/board/face.h"

#include <math.h>

#define RAYS 14

/* These, and the coordinates of the balance's parts, are in pan widths. */
#define NEEDLE 0.36
#define DISH_DEPTH 0.14

typedef struct {
    Colour shade, body, shine;
} Brass;

static Brass brass_of(const Palette *palette)
{
    return palette->dark ? (Brass){0x8f6c2eff, 0xc29a4bff, 0xe6c880ff}
                         : (Brass){0x9a7026ff, 0xcb9f45ff, 0xecd08aff};
}

static Colour wood_of(const Palette *palette)
{
    return palette->dark ? 0x6b4a32ff : 0x865e3cff;
}

void draw_coin_table(cairo_t *cr, const Palette *palette, const CoinsLayout *layout)
{
    Colour felt = palette->dark ? 0x22382fff : 0xcfe3d4ff;
    double rim = round(CLAMP(layout->pitch * 0.08, 1, 7)), radius = layout->pitch * 0.28;

    fill_rounded(cr, layout->table, radius, wood_of(palette));
    fill_rounded(cr, rect_grown(layout->table, -rim), MAX(0, radius - rim), felt);
    for (guint coin = 0; coin < layout->coins; coin++)
        fill_disc(cr, rect_grown(coins_home(layout, coin), -1),
                  colour_mix(felt, 0x000000ff, palette->dark ? 0.25 : 0.08));
}

/* Fills a strip of the flared pillar. `left` and `right` run from -1 to 1 across its width. */
static void fill_pillar(cairo_t *cr, double foot, double left, double right, Colour colour)
{
    cairo_move_to(cr, 0.026 * left, 0);
    cairo_line_to(cr, 0.04 * left, foot - 0.2);
    cairo_curve_to(cr, 0.04 * left, foot - 0.06, 0.1 * left, foot - 0.04, 0.22 * left,
                   foot - 0.025);
    cairo_line_to(cr, 0.22 * left, foot);
    cairo_line_to(cr, 0.22 * right, foot);
    cairo_line_to(cr, 0.22 * right, foot - 0.025);
    cairo_curve_to(cr, 0.1 * right, foot - 0.04, 0.04 * right, foot - 0.06, 0.04 * right,
                   foot - 0.2);
    cairo_line_to(cr, 0.026 * right, 0);
    fill_path(cr, colour);
}

static void draw_dial(cairo_t *cr, const Palette *palette)
{
    const double spread = 0.33, tick = 0.16;
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, NEEDLE + 0.05, G_PI_2 - spread, G_PI_2 + spread);
    cairo_arc_negative(cr, 0, 0, NEEDLE - 0.06, G_PI_2 + spread, G_PI_2 - spread);
    cairo_close_path(cr);
    set_colour(cr, 0xfaf3e0ff);
    cairo_fill_preserve(cr);
    for (int i = -1; i <= 1; i++) {
        cairo_move_to(cr, NEEDLE * sin(i * tick), NEEDLE * cos(i * tick));
        cairo_rel_line_to(cr, 0.05 * sin(i * tick), 0.05 * cos(i * tick));
    }
    stroke_path(cr, 0.012, brass_of(palette).shade);
}

void draw_balance_stand(cairo_t *cr, const Palette *palette, const Balance *balance)
{
    Brass brass = brass_of(palette);
    double foot = (balance->plinth.y + 1 - balance->pivot.y) / balance->pan_width;
    double radius = balance->plinth.height * 0.3;
    Rect skirt = balance->plinth;

    save_and_transform(cr, balance->pivot, balance->pan_width, balance->pan_width);
    fill_pillar(cr, foot, -1, 1, brass.body);
    fill_pillar(cr, foot, 0.45, 1, brass.shade);
    fill_pillar(cr, foot, -0.6, -0.25, brass.shine);
    fill_rounded(cr, (Rect){-0.06, foot - 0.23, 0.12, 0.036}, 0.018, brass.shade);
    fill_rounded(cr, (Rect){-0.014, -0.13, 0.028, 0.13}, 0, brass.shade);
    fill_circle(cr, (Point){0, -0.135}, 0.034, brass.body);
    draw_dial(cr, palette);
    cairo_restore(cr);

    skirt.y += radius;
    skirt.height -= radius;
    fill_rounded(cr, balance->plinth, radius, wood_of(palette));
    fill_rounded(cr, skirt, 0, wood_of(palette));
}

static void fill_bowl(cairo_t *cr, double depth, Colour colour)
{
    cairo_move_to(cr, -0.49, 0);
    cairo_curve_to(cr, -0.36, depth * 4 / 3, 0.36, depth * 4 / 3, 0.49, 0);
    fill_path(cr, colour);
}

static void draw_pan(cairo_t *cr, const Palette *palette, const Balance *balance, Pan pan,
                     double tilt)
{
    Brass brass = brass_of(palette);
    Point dish = balance_dish(balance, pan, tilt);
    double hook = (balance_hook(balance, pan, tilt).y - dish.y) / balance->pan_width;

    save_and_transform(cr, dish, balance->pan_width, balance->pan_width);
    cairo_move_to(cr, -0.49, 0);
    cairo_curve_to(cr, -0.49, hook * 0.45, -0.25, hook * 0.88, 0, hook + 0.07);
    cairo_curve_to(cr, 0.25, hook * 0.88, 0.49, hook * 0.45, 0.49, 0);
    trace_line(cr, (Point){0, hook}, (Point){0, hook + 0.075});
    stroke_path(cr, MAX(0.011, 1 / balance->pan_width), brass.shade);
    fill_bowl(cr, DISH_DEPTH, brass.shade);
    fill_bowl(cr, DISH_DEPTH * 0.75, brass.body);
    fill_rounded(cr, (Rect){-0.515, -0.004, 1.03, 0.028}, 0.014, brass.shine);
    fill_circle(cr, (Point){0, hook}, 0.034, brass.shade);
    fill_circle(cr, (Point){0, hook}, 0.018, brass.shine);
    cairo_restore(cr);
}

static void fill_beam(cairo_t *cr, double arm, double top, double bottom, Colour colour)
{
    cairo_move_to(cr, -arm, top * 0.3);
    cairo_curve_to(cr, -arm / 2, top * 0.3, -arm / 4, top, 0, top);
    cairo_curve_to(cr, arm / 4, top, arm / 2, top * 0.3, arm, top * 0.3);
    cairo_line_to(cr, arm, bottom * 0.4);
    cairo_line_to(cr, 0, bottom);
    cairo_line_to(cr, -arm, bottom * 0.4);
    fill_path(cr, colour);
}

void draw_balance_beam(cairo_t *cr, const Palette *palette, const Balance *balance, double tilt)
{
    Brass brass = brass_of(palette);
    Point end = balance_hook(balance, RIGHT_PAN, tilt);
    double dx = end.x - balance->pivot.x, dy = end.y - balance->pivot.y;
    double arm = hypot(dx, dy) / balance->pan_width;

    save_and_transform(cr, balance->pivot, balance->pan_width, balance->pan_width);
    cairo_rotate(cr, atan2(dy, dx));
    cairo_move_to(cr, -0.018, 0);
    cairo_line_to(cr, -0.006, NEEDLE + 0.02);
    cairo_line_to(cr, 0.006, NEEDLE + 0.02);
    cairo_line_to(cr, 0.018, 0);
    fill_path(cr, 0xa51d2dff);
    fill_beam(cr, arm, -0.05, 0.036, brass.shade);
    fill_beam(cr, arm, -0.05, 0.012, brass.body);
    fill_circle(cr, (Point){0, 0}, 0.066, brass.shade);
    fill_circle(cr, (Point){0, 0}, 0.05, brass.shine);
    fill_circle(cr, (Point){0, 0}, 0.02, brass.shade);
    cairo_restore(cr);
    draw_pan(cr, palette, balance, LEFT_PAN, tilt);
    draw_pan(cr, palette, balance, RIGHT_PAN, tilt);
}

void draw_rays(cairo_t *cr, const Palette *palette, Rect coin, double spread)
{
    double half = G_PI / RAYS / 2;
    save_and_transform(cr, rect_centre(coin), coin.width, coin.width);
    for (int ray = 0; ray < RAYS; ray++) {
        double angle = 4 * half * ray + spread;
        cairo_move_to(cr, 0, 0);
        cairo_arc(cr, 0, 0, 0.5 + spread * (ray % 2 == 0 ? 0.36 : 0.24), angle - half,
                  angle + half);
    }
    fill_path(cr, colour_faded(palette->warning, 0.5));
    cairo_restore(cr);
}

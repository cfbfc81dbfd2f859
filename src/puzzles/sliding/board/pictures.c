/* Places are fractions of the width and the height, so that a picture spreads over a board of any
 * shape. Colours change both across and down, so that no two tiles look alike. */
#include "puzzles/sliding/board/pictures.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    cairo_t *cr;
    double width, height;
    double unit; /* The size of things that must keep their proportions is a fraction of this. */
} Canvas;

static double unit_of(double width, double height)
{
    return MIN(sqrt(width * height), 1.7 * MIN(width, height));
}

static Point at(const Canvas *canvas, double x, double y)
{
    return (Point){x * canvas->width, y * canvas->height};
}

/* Spreads the whole numbers evenly but irregularly over 0 to 1, differently for each `salt`. */
static double scatter(guint index, guint salt)
{
    static const double steps[] = {0.7548776662, 0.5698402910, 0.4142135624};
    return fmod(0.37 + index * steps[salt], 1);
}

/* Fills the path with a gradient. The list of colours ends with 0. */
static void fill_gradient(cairo_t *cr, Point from, Point to, const Colour *colours)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    guint count = 0;
    while (colours[count] != 0)
        count++;
    for (guint i = 0; i < count; i++)
        cairo_pattern_add_color_stop_rgba(gradient, i / (count - 1.0), (colours[i] >> 24) / 255.0,
                                          (colours[i] >> 16 & 255) / 255.0,
                                          (colours[i] >> 8 & 255) / 255.0,
                                          (colours[i] & 255) / 255.0);
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

#define COLOURS(...) ((const Colour[]){__VA_ARGS__, 0})

static void fill_sky(const Canvas *canvas, double horizon, const Colour *down, const Colour *across)
{
    cairo_rectangle(canvas->cr, 0, 0, canvas->width, canvas->height);
    fill_gradient(canvas->cr, at(canvas, 0, 0), at(canvas, 0, horizon), down);
    cairo_rectangle(canvas->cr, 0, 0, canvas->width, canvas->height);
    fill_gradient(canvas->cr, at(canvas, 0, 0), at(canvas, 1, 0), across);
}

static void draw_sun(const Canvas *canvas, Point centre, double radius, Colour colour)
{
    for (int halo = 6; halo > 0; halo--)
        fill_circle(canvas->cr, centre,
                    canvas->unit * radius * (1 + halo * halo * 0.06 + halo * 0.2),
                    colour_faded(colour, 0.11));
    fill_circle(canvas->cr, centre, canvas->unit * radius, colour);
}

static void draw_cloud(const Canvas *canvas, Point centre, double size, Colour colour)
{
    double r = size * canvas->unit;
    trace_rounded(canvas->cr, rect_centred(centre, 4.4 * r, r), r / 2);
    trace_circle(canvas->cr, point_moved(centre, (Point){-0.7 * r, -0.55 * r}), 0.9 * r);
    trace_circle(canvas->cr, point_moved(centre, (Point){0.65 * r, -0.35 * r}), 0.7 * r);
    fill_path(canvas->cr, colour);
}

static void draw_birds(const Canvas *canvas, Point first, guint count, Colour colour)
{
    for (guint i = 0; i < count; i++) {
        double r = canvas->unit * (0.024 - 0.003 * i);
        save_and_transform(canvas->cr,
                           point_moved(first, (Point){i * 0.05 * canvas->unit,
                                                      (scatter(i, 1) - 0.5) * 0.09 * canvas->unit}),
                           r, r);
        cairo_move_to(canvas->cr, -1, -0.3);
        cairo_curve_to(canvas->cr, -0.6, -0.6, -0.2, -0.4, 0, 0);
        cairo_curve_to(canvas->cr, 0.2, -0.5, 0.6, -0.7, 1, -0.5);
        stroke_path_round(canvas->cr, 0.2, colour);
        cairo_restore(canvas->cr);
    }
}

typedef struct {
    double level, slope, swell, waves, phase;
} Hill;

static Point on_hill(const Canvas *canvas, Hill hill, double x)
{
    return at(canvas, x,
              hill.level + hill.slope * x +
                  hill.swell * sin(2 * G_PI * x * hill.waves + hill.phase));
}

static void trace_hill(const Canvas *canvas, Hill hill)
{
    cairo_move_to(canvas->cr, 0, canvas->height);
    for (int i = 0; i <= 80; i++) {
        Point point = on_hill(canvas, hill, i / 80.0);
        cairo_line_to(canvas->cr, point.x, point.y);
    }
    cairo_line_to(canvas->cr, canvas->width, canvas->height);
    cairo_close_path(canvas->cr);
}

static void fill_hill(const Canvas *canvas, Hill hill, const Colour *across)
{
    trace_hill(canvas, hill);
    fill_gradient(canvas->cr, at(canvas, 0, 0), at(canvas, 1, 0), across);
}

static void fill_triangle(cairo_t *cr, Point a, Point b, Point c, Colour colour)
{
    trace_line(cr, a, b);
    cairo_line_to(cr, c.x, c.y);
    fill_path(cr, colour);
}

static void draw_flower(cairo_t *cr, Point centre, double radius, Colour petals, Colour heart)
{
    for (int petal = 0; petal < 5; petal++) {
        double angle = centre.x + petal * 2 * G_PI / 5;
        trace_circle(
            cr,
            point_moved(centre, (Point){radius * 0.58 * cos(angle), radius * 0.58 * sin(angle)}),
            radius * 0.46);
    }
    fill_path(cr, petals);
    fill_circle(cr, centre, radius * 0.24, heart);
}

/* Mount Fuji */

#define SHORE 0.68

static void trace_mountain(const Canvas *canvas)
{
    save_and_transform(canvas->cr, (Point){0, 0}, canvas->width, canvas->height);
    cairo_move_to(canvas->cr, -0.1, SHORE);
    cairo_curve_to(canvas->cr, 0.18, 0.6, 0.32, 0.43, 0.41, 0.27);
    cairo_line_to(canvas->cr, 0.45, 0.278);
    cairo_line_to(canvas->cr, 0.48, 0.268);
    cairo_line_to(canvas->cr, 0.53, 0.275);
    cairo_curve_to(canvas->cr, 0.62, 0.44, 0.78, 0.61, 1.08, SHORE);
    cairo_close_path(canvas->cr);
    cairo_restore(canvas->cr);
}

static void draw_mountain(const Canvas *canvas)
{
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    trace_mountain(canvas);
    cairo_clip_preserve(cr);
    fill_gradient(cr, at(canvas, 0.1, 0), at(canvas, 0.9, 0),
                  COLOURS(0x23306eff, 0x46509eff, 0xa9609cff));
    cairo_move_to(cr, 0, 0);
    for (guint i = 0; i <= 14; i++) {
        Point edge = at(canvas, 0.26 + i * 0.03, i % 2 == 0 ? 0.39 : 0.42 + 0.06 * scatter(i, 2));
        cairo_line_to(cr, edge.x, edge.y);
    }
    cairo_line_to(cr, canvas->width, 0);
    fill_gradient(cr, at(canvas, 0.33, 0), at(canvas, 0.6, 0),
                  COLOURS(0xc9d6f7ff, 0xffffffff, 0xffdcd2ff));
    cairo_restore(cr);
}

static void draw_lake(const Canvas *canvas)
{
    cairo_t *cr = canvas->cr;
    Rect lake = {0, SHORE * canvas->height, canvas->width, (1 - SHORE) * canvas->height};

    save_and_clip(cr, lake);
    fill_sky(canvas, 1, COLOURS(0x7fd4d8ff, 0x7fd4d8ff, 0x7fd4d8ff, 0x14548cff),
             COLOURS(0x1c2c8070, 0x2090b001, 0xffb07060));
    cairo_save(cr);
    cairo_translate(cr, 0, lake.y * 1.6);
    cairo_scale(cr, 1, -0.6);
    trace_mountain(canvas);
    cairo_restore(cr);
    fill_path(cr, 0x23306e48);
    for (guint i = 0; i < 46; i++) {
        double x = scatter(i, 0), depth = scatter(i, 1),
               length = canvas->unit * (0.03 + 0.07 * depth);
        fill_rounded(
            cr, rect_centred(at(canvas, x, lerp(SHORE, 1, depth)), length, canvas->unit * 0.006),
            canvas->unit * 0.003, x > 0.68 ? 0xffe2a0d0 : 0xffffff58);
    }
    cairo_restore(cr);
}

static void draw_torii(const Canvas *canvas, Point foot, double size)
{
    cairo_t *cr = canvas->cr;
    save_and_transform(cr, foot, size * canvas->unit, size * canvas->unit);
    for (int side = -1; side <= 1; side += 2) {
        fill_rounded(cr, (Rect){side * 0.32 - 0.05, 0, 0.1, 0.22}, 0.03, 0xe8402a50);
        fill_rounded(cr, (Rect){side * 0.32 - 0.05, -0.9, 0.1, 0.9}, 0, 0xe8402aff);
        fill_rounded(cr, (Rect){side * 0.32 - 0.065, -0.1, 0.13, 0.11}, 0.01, 0x2a2038ff);
    }
    cairo_rectangle(cr, -0.48, -0.68, 0.96, 0.08);
    cairo_rectangle(cr, -0.04, -0.86, 0.08, 0.2);
    fill_path(cr, 0xe8402aff);
    for (int beam = 0; beam < 2; beam++) {
        double reach = 0.54 + 0.06 * beam, y = -0.92 - 0.07 * beam;
        cairo_move_to(cr, -reach, y);
        cairo_curve_to(cr, -0.25, y + 0.08, 0.25, y + 0.08, reach, y);
        stroke_path(cr, 0.08, beam == 0 ? 0xe8402aff : 0x2a2038ff);
    }
    cairo_restore(cr);
}

static void draw_boat(const Canvas *canvas, Point keel, double size)
{
    cairo_t *cr = canvas->cr;
    save_and_transform(cr, keel, size * canvas->unit, size * canvas->unit);
    fill_triangle(cr, (Point){0.03, -1}, (Point){0.03, -0.2}, (Point){0.5, -0.2}, 0xfff8ecff);
    fill_triangle(cr, (Point){-0.03, -0.85}, (Point){-0.03, -0.2}, (Point){-0.38, -0.2},
                  0xffc94dff);
    cairo_move_to(cr, -0.5, -0.15);
    cairo_curve_to(cr, -0.35, 0.1, 0.35, 0.1, 0.55, -0.15);
    fill_path(cr, 0x3a2a40ff);
    cairo_restore(cr);
}

static void draw_cherry_branch(const Canvas *canvas)
{
    static const double twigs[][4] = {{-0.02, 0.2, 0.17, 0.12}, {0.17, 0.12, 0.44, 0.07},
                                      {0.05, 0.17, 0.16, 0.3},  {0.12, 0.14, 0.2, 0.02},
                                      {0.24, 0.11, 0.31, 0.18}, {0, 0.2, 0.04, 0.4}};
    for (guint i = 0; i < G_N_ELEMENTS(twigs); i++) {
        trace_line(canvas->cr, at(canvas, twigs[i][0], twigs[i][1]),
                   at(canvas, twigs[i][2], twigs[i][3]));
        stroke_path_round(canvas->cr, canvas->unit * (i == 0 ? 0.018 : 0.009), 0x3a2238ff);
    }
    for (guint i = 0; i < 36; i++) {
        const double *twig = twigs[i % G_N_ELEMENTS(twigs)];
        double along = 0.25 + 0.8 * scatter(i, 0), aside = (scatter(i, 2) - 0.5) * 0.07;
        draw_flower(
            canvas->cr,
            at(canvas, lerp(twig[0], twig[2], along), lerp(twig[1], twig[3], along) + aside),
            canvas->unit * (0.016 + 0.014 * scatter(i, 1)),
            colour_mix(0xff9ec4ff, 0xfff0f5ff, scatter(i, 2)), 0xd8447cff);
    }
}

static void draw_fuji(cairo_t *cr, double width, double height)
{
    const Canvas *canvas = &(Canvas){cr, width, height, unit_of(width, height)};
    fill_sky(canvas, SHORE, COLOURS(0x3f55b4ff, 0xb484c8ff, 0xffa89cff, 0xffe0a0ff),
             COLOURS(0x20308060, 0xff90a001, 0xffb05070));
    draw_sun(canvas, at(canvas, 0.81, 0.3), 0.09, 0xfff0b8ff);
    draw_cloud(canvas, at(canvas, 0.62, 0.13), 0.035, 0xffe4ecdd);
    draw_birds(canvas, at(canvas, 0.79, 0.1), 4, 0x3a2a50ff);
    draw_cloud(canvas, at(canvas, 0.14, 0.5), 0.045, 0xffe9f0e8);
    draw_mountain(canvas);
    draw_cloud(canvas, at(canvas, 0.79, 0.53), 0.04, 0xfff6e4f0);
    fill_hill(canvas, (Hill){0.645, 0, 0.018, 2.2, 4}, COLOURS(0x174a52ff, 0x2a7a62ff, 0x7c9a4cff));
    draw_lake(canvas);
    draw_torii(canvas, at(canvas, 0.19, 0.92), 0.25);
    draw_boat(canvas, at(canvas, 0.56, 0.88), 0.14);
    draw_boat(canvas, at(canvas, 0.86, 0.77), 0.07);
    fill_hill(canvas, (Hill){1.55, -0.66, 0.02, 2, 1}, COLOURS(0x123c40ff, 0x1f6650ff));
    for (guint i = 0; i < 7; i++)
        draw_flower(cr, at(canvas, 0.87 + 0.12 * scatter(i, 0), 0.95 + 0.045 * scatter(i, 1)),
                    canvas->unit * 0.014, 0xffe27aff, 0xe8802aff);
    draw_cherry_branch(canvas);
}

/* Balloons */

static void trace_envelope(cairo_t *cr, double width)
{
    cairo_move_to(cr, -0.22 * width, 1.3);
    cairo_curve_to(cr, -0.5 * width, 0.85, -width, 0.55, -width, 0);
    cairo_curve_to(cr, -width, -0.56, -0.56 * width, -1, 0, -1);
    cairo_curve_to(cr, 0.56 * width, -1, width, -0.56, width, 0);
    cairo_curve_to(cr, width, 0.55, 0.5 * width, 0.85, 0.22 * width, 1.3);
    cairo_close_path(cr);
}

static void draw_balloon(const Canvas *canvas, Point centre, double radius, Colour one,
                         Colour other)
{
    static const double stripes[] = {1, 0.82, 0.54, 0.19};
    cairo_t *cr = canvas->cr;

    save_and_transform(cr, centre, radius * canvas->unit, radius * canvas->unit);
    for (int side = -1; side <= 1; side += 2)
        trace_line(cr, (Point){side * 0.2, 1.3}, (Point){side * 0.13, 1.55});
    stroke_path(cr, 0.025, 0x4a3020ff);
    fill_rounded(cr, (Rect){-0.17, 1.52, 0.34, 0.26}, 0.06, 0x8a5428ff);
    for (guint i = 0; i < G_N_ELEMENTS(stripes); i++) {
        trace_envelope(cr, stripes[i]);
        fill_path(cr, i % 2 == 0 ? one : other);
    }
    trace_envelope(cr, 1);
    fill_gradient(cr, (Point){-0.9, -0.7}, (Point){1, 0.6},
                  COLOURS(0xffffff58, 0xffffff01, 0x20104058));
    cairo_restore(cr);
}

static void draw_tree(const Canvas *canvas, Point foot, double size, Colour colour)
{
    double r = size * canvas->unit;
    fill_rounded(canvas->cr, (Rect){foot.x - r * 0.12, foot.y - r, r * 0.24, r * 1.2}, 0,
                 0x5a3c24ff);
    fill_circle(canvas->cr, (Point){foot.x, foot.y - r * 1.4}, r * 0.8, colour);
    fill_circle(canvas->cr, (Point){foot.x - r * 0.2, foot.y - r * 1.6}, r * 0.45, 0xffffff24);
}

static void draw_house(const Canvas *canvas, Point foot, double size)
{
    cairo_t *cr = canvas->cr;
    save_and_transform(cr, foot, size * canvas->unit, size * canvas->unit);
    fill_rounded(cr, (Rect){-0.5, -0.55, 1, 0.7}, 0.02, 0xfff6e6ff);
    fill_triangle(cr, (Point){-0.66, -0.52}, (Point){0, -1.08}, (Point){0.66, -0.52}, 0xd8432fff);
    fill_rounded(cr, (Rect){-0.32, -0.28, 0.24, 0.43}, 0.03, 0x6a4428ff);
    fill_rounded(cr, (Rect){0.08, -0.32, 0.26, 0.24}, 0.03, 0x4a90d0ff);
    cairo_restore(cr);
}

/* Rows of crops run towards a point on the horizon. */
static void draw_field(const Canvas *canvas, Hill hill, double vanishing, const Colour *across)
{
    fill_hill(canvas, hill, across);
    cairo_save(canvas->cr);
    trace_hill(canvas, hill);
    cairo_clip(canvas->cr);
    for (int row = -16; row < 26; row++)
        fill_triangle(canvas->cr, at(canvas, vanishing, 0.55), at(canvas, row * 0.11, 1),
                      at(canvas, row * 0.11 + 0.045, 1), 0x20301024);
    cairo_restore(canvas->cr);
}

static void draw_rainbow(const Canvas *canvas)
{
    static const Colour bands[] = {0xff5a5a80, 0xffa63c80, 0xffe85080,
                                   0x62d67880, 0x4aa0ff80, 0x9a6cf080};
    save_and_transform(canvas->cr, at(canvas, 0.98, 0.78), canvas->width, canvas->height);
    for (guint i = 0; i < G_N_ELEMENTS(bands); i++) {
        trace_circle(canvas->cr, (Point){0, 0}, 0.5 - i * 0.018);
        stroke_path(canvas->cr, 0.018, bands[i]);
    }
    cairo_restore(canvas->cr);
}

static void draw_balloons(cairo_t *cr, double width, double height)
{
    const Canvas *canvas = &(Canvas){cr, width, height, unit_of(width, height)};
    Hill meadow = {0.76, -0.03, 0.03, 0.9, 3.6};

    fill_sky(canvas, 0.72, COLOURS(0x2f86e0ff, 0x8fd0f8ff, 0xfdf2d8ff),
             COLOURS(0xfff0b050, 0xffffff01, 0x5040d048));
    draw_sun(canvas, at(canvas, 0.1, 0.1), 0.065, 0xfff3a0ff);
    draw_rainbow(canvas);
    draw_cloud(canvas, at(canvas, 0.62, 0.09), 0.04, 0xffffffe8);
    draw_cloud(canvas, at(canvas, 0.1, 0.33), 0.042, 0xffffffe8);
    draw_cloud(canvas, at(canvas, 0.92, 0.52), 0.035, 0xffffffe8);
    draw_birds(canvas, at(canvas, 0.25, 0.07), 3, 0x24406aff);
    fill_hill(canvas, (Hill){0.67, 0, 0.03, 2.3, 1}, COLOURS(0x86b4d4ff, 0x8486ccff));
    fill_hill(canvas, meadow, COLOURS(0xa6d65cff, 0x3c9c5cff));
    for (guint i = 0; i < 6; i++)
        draw_tree(canvas, on_hill(canvas, meadow, 0.6 + i * 0.07), 0.022 + 0.012 * scatter(i, 0),
                  i == 3 ? 0xe8862cff : 0x1f7448ff);
    draw_house(canvas, on_hill(canvas, meadow, 0.15), 0.085);
    draw_field(canvas, (Hill){0.8, 0.1, 0.02, 1, 4}, 0.1, COLOURS(0xffd94aff, 0xf09a30ff));
    draw_field(canvas, (Hill){1.06, -0.27, 0.025, 1, 1}, 0.9, COLOURS(0xe86aa8ff, 0x7a54d0ff));
    for (guint i = 0; i < 9; i++)
        draw_flower(cr, at(canvas, 0.02 + 0.27 * scatter(i, 0), 0.9 + 0.09 * scatter(i, 1)),
                    canvas->unit * 0.02, i % 3 == 0 ? 0xffffffff : 0xe8382cff, 0x50281cff);
    draw_balloon(canvas, at(canvas, 0.16, 0.5), 0.065, 0x12a08cff, 0xeafff4ff);
    draw_balloon(canvas, at(canvas, 0.7, 0.5), 0.05, 0xff8a1eff, 0x28407cff);
    draw_balloon(canvas, at(canvas, 0.83, 0.17), 0.095, 0x7a3cc8ff, 0xff9ed0ff);
    draw_balloon(canvas, at(canvas, 0.43, 0.31), 0.18, 0xe8382cff, 0xffd84aff);
}

/* Stained glass */

#define LEAD 0x241c34ff

/* The hue goes round the window once, and the glass darkens outwards. */
static Colour glass_colour(double turn, double depth)
{
    static const Colour hues[] = {0xf03a3aff, 0xff8c1aff, 0xffd61eff, 0x6cd03cff,
                                  0x14c4b0ff, 0x2a8cf4ff, 0x6a50e8ff, 0xd840c0ff};
    guint count = G_N_ELEMENTS(hues);
    double place = fmod(turn, 1) * count;
    Colour hue = colour_mix(hues[(guint)place], hues[((guint)place + 1) % count], fmod(place, 1));
    return depth < 0 ? colour_mix(hue, 0xffffffff, -depth) : colour_mix(hue, LEAD, depth);
}

/* A pointed petal that reaches from `base` to `tip` along the x axis. */
static void trace_petal(cairo_t *cr, double base, double tip, double half_width)
{
    double length = tip - base;
    cairo_move_to(cr, base, 0);
    cairo_curve_to(cr, base + length * 0.4, -half_width, base + length * 0.8, -half_width, tip, 0);
    cairo_curve_to(cr, base + length * 0.8, half_width, base + length * 0.4, half_width, base, 0);
}

/* Draws a ring of petals that reach out to `radius`, each with a paler pane inside. */
static void draw_petals(const Canvas *canvas, double radius, guint count, double offset,
                        double depth)
{
    cairo_t *cr = canvas->cr;
    double half_width = radius * tan(G_PI / count) * 1.15;

    for (guint i = 0; i < count; i++) {
        double turn = (i + offset) / count;
        for (int inner = 0; inner < 2; inner++) {
            save_and_transform(cr, at(canvas, 0.5, 0.5), canvas->width, canvas->height);
            cairo_rotate(cr, 2 * G_PI * turn);
            if (inner)
                trace_petal(cr, radius * 0.55, radius * 0.92, half_width * 0.42);
            else
                trace_petal(cr, radius * 0.25, radius, half_width);
            cairo_restore(cr);
            set_colour(cr, glass_colour(turn + 0.03 * inner, depth - 0.45 * inner));
            cairo_fill_preserve(cr);
            stroke_path(cr, canvas->unit * (inner ? 0.003 : 0.007), LEAD);
        }
    }
}

static void draw_stained_glass(cairo_t *cr, double width, double height)
{
    static const struct {
        double radius;
        guint petals;
        double depth;
    } rings[] = {{0.95, 24, 0.45}, {0.71, 24, 0.25}, {0.58, 24, -0.25}, {0.47, 12, 0.1},
                 {0.35, 12, -0.3}, {0.24, 12, 0.05}, {0.14, 6, -0.4}};
    const Canvas *canvas = &(Canvas){cr, width, height, unit_of(width, height)};

    /* It is drawn afresh for each frame of a resize, and its 228 panes must fit in that time. */
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 0.3);
    fill_rounded(cr, (Rect){0, 0, width, height}, 0, LEAD);
    for (guint i = 0; i < G_N_ELEMENTS(rings); i++)
        draw_petals(canvas, rings[i].radius, rings[i].petals, i % 2 * 0.5, rings[i].depth);
    cairo_restore(cr);
    fill_circle(cr, at(canvas, 0.5, 0.5), MIN(width, height) * 0.045, 0xfff6d0ff);
    stroke_circle(cr, at(canvas, 0.5, 0.5), MIN(width, height) * 0.045, canvas->unit * 0.007, LEAD);
}

const BoardPicture sliding_pictures[] = {
    {"fuji", N_("Mount Fuji"), draw_fuji},
    {"balloons", N_("Balloons"), draw_balloons},
    {"stained-glass", N_("Stained Glass"), draw_stained_glass},
    {0},
};

#include "puzzles/coins/board/face.h"

#define INK 0x33260fff
#define SMALLEST_WITH_BEAD 30

/* These are in diameters. */
#define MARK_OFFSET 0.335
#define MARK_HEIGHT 0.17

Colour suspicion_colour(const Palette *palette, Suspicion suspicion)
{
    static const Colour on_light[] = {0x9a9996ff, 0xc64600ff, 0x1a5fb4ff, 0xb07800ff};
    static const Colour on_dark[] = {0x8a898eff, 0xffa064ff, 0x8cbcf5ff, 0xf5c842ff};
    static const Colour strong[] = {0x5a5860ff, 0x963300ff, 0x0d4ea8ff, 0x6e5000ff};
    if (palette->high_contrast && !palette->dark)
        return strong[suspicion];
    return (palette->dark ? on_dark : on_light)[suspicion];
}

static Colour metal_of(const Palette *palette, Suspicion suspicion)
{
    static const Colour metals[] = {0xf0efecff, 0xffab70ff, 0xa5cdf7ff, 0xf9d55bff};
    return suspicion == GENUINE && palette->dark ? 0x5e5c64ff : metals[suspicion];
}

static Colour ink_of(const Palette *palette, Suspicion suspicion)
{
    return suspicion != GENUINE ? INK : palette->dark ? 0xdeddddff : palette->dim_text;
}

Colour coin_ink(const Palette *palette, CoinFace face)
{
    return colour_mix(ink_of(palette, face.was), ink_of(palette, face.is), face.changed);
}

void fill_disc(cairo_t *cr, Rect place, Colour colour)
{
    fill_circle(cr, rect_centre(place), place.width / 2, colour);
}

void fill_weight_mark(cairo_t *cr, Point centre, Suspicion weight, double height, Colour colour)
{
    fill_arrowhead(cr, centre, (Point){0, weight == HEAVIER ? 1 : -1}, height, colour);
}

static void draw_slash(cairo_t *cr, Point centre, Point reach, double thickness, double drawn,
                       Colour colour)
{
    cairo_move_to(cr, centre.x - reach.x, centre.y + reach.y);
    cairo_rel_line_to(cr, 2 * reach.x * drawn, -2 * reach.y * drawn);
    stroke_path(cr, thickness, colour);
}

static void draw_mark(cairo_t *cr, Rect place, CoinFace face, Suspicion weight)
{
    double size = place.width;
    gboolean struck_alone = face.struck == weight && face.is != GENUINE;
    double was = (face.was & weight) != 0, is = face.is & weight ? 1 : struck_alone ? 0.22 : 0;
    Point centre = rect_centre(place);

    centre.y += (weight == HEAVIER ? MARK_OFFSET : -MARK_OFFSET) * size;
    if (was > 0 || is > 0)
        fill_weight_mark(cr, centre, weight, MARK_HEIGHT * size,
                         colour_faded(INK, lerp(was, is, face.changed)));
    if (struck_alone)
        draw_slash(cr, centre, (Point){0.17 * size, 0.08 * size}, MAX(1, size * 0.05), face.changed,
                   light_palette.danger);
}

static void draw_metal(cairo_t *cr, Rect place, Colour metal)
{
    double size = place.width;
    fill_disc(cr, place, colour_mix(metal, INK, 0.36));
    if (size >= SMALLEST_WITH_BEAD)
        fill_disc(cr, rect_grown(place, -size * 0.03), colour_mix(metal, 0xffffffff, 0.4));
    fill_disc(cr, rect_grown(place, size >= SMALLEST_WITH_BEAD ? -size * 0.07 : -1), metal);
}

void draw_coin_sample(cairo_t *cr, const Palette *palette, Rect place, Suspicion suspicion)
{
    draw_metal(cr, place, metal_of(palette, suspicion));
    for (Suspicion weight = HEAVIER; weight <= LIGHTER; weight++) {
        Rect half = rect_moved(place, 0, place.height * (weight == HEAVIER ? 0.2 : -0.2));
        if (suspicion & weight)
            fill_weight_mark(cr, rect_centre(half), weight, place.height * 0.28, INK);
    }
}

void draw_coin_face(cairo_t *cr, const Palette *palette, Rect place, CoinFace face)
{
    double size = place.width;
    Colour metal =
        colour_mix(metal_of(palette, face.was), metal_of(palette, face.is), face.changed);

    draw_metal(cr, place, face.lit ? colour_mix(metal, 0xffffffff, 0.3) : metal);
    outline_piece(cr, palette, place, MIN(size, place.height) / 2);
    draw_mark(cr, place, face, HEAVIER);
    draw_mark(cr, place, face, LIGHTER);
    if (face.struck != GENUINE && face.is == GENUINE)
        draw_slash(cr, rect_centre(place), (Point){0.35 * size, 0.35 * size}, MAX(1.2, size * 0.06),
                   face.changed, colour_faded(palette->danger, 0.6));
}

void draw_coin_number(cairo_t *cr, PangoLayout *lettering, Rect place, guint coin, Colour colour)
{
    lettering_resize(lettering, MAX(place.width * 0.4, MIN(place.width * 0.52, 11)));
    draw_centred_number(cr, lettering, coin + 1, rect_centre(place), colour);
}

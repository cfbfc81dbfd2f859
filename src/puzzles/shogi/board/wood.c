#include "puzzles/shogi/board/wood.h"

#include <math.h>

#define DARK_WOOD 0x3a2410ff
#define GRAIN_LINES 46 /* Across a square slab. */

Colour wood_colour(const Palette *palette)
{
    return palette->high_contrast ? palette->tray : palette->dark ? 0x77542fff : 0xe8c07cff;
}

Colour wood_ink(const Palette *palette)
{
    return palette->high_contrast ? palette->text : palette->dark ? 0xf7e8ccff : 0x4a3114ff;
}

/* A number from 0 to 1 that looks random, and is the same on every frame. */
static double scatter(guint line, guint use)
{
    guint32 hash = (line * 4 + use + 1) * 2654435761U;
    return ((hash ^ hash >> 15) * 2246822519U >> 16) / 65536.0;
}

/* The lines run down a slab at the origin, and keep clear of its corners so as to need no clip. */
static void draw_grain(cairo_t *cr, double width, double length, double radius, Colour colour)
{
    double room = width - 2 * radius;
    guint lines = (guint)MIN(GRAIN_LINES * width / length, room / 4);
    for (guint i = 0; i < lines; i++) {
        double pitch = room / lines, x = radius + (i + scatter(i, 0)) * pitch;
        double sway = pitch * (0.9 * sin(i * 0.23) + 0.5 * scatter(i, 1)) * sin(G_PI * i / lines);
        cairo_move_to(cr, x, 0);
        cairo_curve_to(cr, x + 2 * sway, length * 0.35, x - sway, length * 0.6, x + sway / 2,
                       length);
        stroke_path(cr, pitch * (0.06 + 0.3 * scatter(i, 2) * scatter(i, 1)),
                    colour_faded(colour, 0.04 + 0.09 * scatter(i, 3)));
    }
}

void draw_wood(cairo_t *cr, const Palette *palette, Rect area, double radius, double shade)
{
    if (palette->high_contrast) {
        fill_rounded(cr, area, radius, wood_colour(palette));
        outline_piece(cr, palette, area, radius);
        return;
    }
    Colour colour = colour_mix(wood_colour(palette), DARK_WOOD, shade);
    gboolean lies_across = area.width > area.height;

    fill_rounded(cr, (Rect){area.x, area.y + area.height - 2 * radius, area.width, 2 * radius + 3},
                 radius, colour_mix(colour, DARK_WOOD, 0.4));
    fill_rounded(cr, area, radius, colour);
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y + lies_across * area.height);
    cairo_rotate(cr, lies_across ? -G_PI_2 : 0);
    draw_grain(cr, MIN(area.width, area.height), MAX(1, MAX(area.width, area.height)), radius,
               palette->dark ? 0x1c0e00ff : 0x6b3d0cff);
    cairo_restore(cr);
}

#include "paint/palette.h"

#include <math.h>

const Palette light_palette = {
    .text = 0x3d3846ff,
    .dim_text = 0x6a6870ff,
    .tray = 0xdeddd9ff,
    .piece = 0xffffffff,
    .settled_piece = 0xe6f6ecff,
    .shadow = 0x00000026,
    .accent = 0x3584e4ff,
    .on_accent = 0xffffffff,
    .success = 0x26a269ff,
    .danger = 0xc01c28ff,
    .warning = 0xd98e04ff,
    .paper = 0xffffffff,
    .line = 0xb9b8b4ff,
    .highlight = 0x9141acff,
    .series = {0x1c71d8ff, 0xe66100ff, 0x26a269ff, 0x9141acff, 0xc88800ff, 0x2190a4ff},
};

const Palette dark_palette = {
    .dark = TRUE,
    .text = 0xf6f5f4ff,
    .dim_text = 0xa9a8acff,
    .tray = 0x161618ff,
    .piece = 0x48474dff,
    .settled_piece = 0x36564aff,
    .shadow = 0x00000080,
    .accent = 0x3584e4ff,
    .on_accent = 0xffffffff,
    .success = 0x2ec27eff,
    .danger = 0xff7b63ff,
    .warning = 0xf5c211ff,
    .paper = 0x1e1e1eff,
    .line = 0x68676dff,
    .highlight = 0xdc8addff,
    .series = {0x3584e4ff, 0xed6b0cff, 0x2aa870ff, 0xa859c0ff, 0xc88800ff, 0x2a9fb4ff},
};

const Palette strong_light_palette = {
    .high_contrast = TRUE,
    .text = 0x000000ff,
    .dim_text = 0x333138ff,
    .tray = 0xdeddd9ff,
    .piece = 0xffffffff,
    .settled_piece = 0xc4f0d4ff,
    .shadow = 0x00000080,
    .accent = 0x0b4aa8ff,
    .on_accent = 0xffffffff,
    .success = 0x0a6136ff,
    .danger = 0xa30f1bff,
    .warning = 0x804d00ff,
    .paper = 0xffffffff,
    .line = 0x5a5860ff,
    .highlight = 0x741c94ff,
    .series = {0x0d4ea8ff, 0x963300ff, 0x0a6136ff, 0x782c94ff, 0x6e5000ff, 0x005c6bff},
};

const Palette strong_dark_palette = {
    .dark = TRUE,
    .high_contrast = TRUE,
    .text = 0xffffffff,
    .dim_text = 0xe0dfe3ff,
    .tray = 0x000000ff,
    .piece = 0x303036ff,
    .settled_piece = 0x0f4229ff,
    .shadow = 0x000000c0,
    .accent = 0x8cc0ffff,
    .on_accent = 0x000000ff,
    .success = 0x6be59aff,
    .danger = 0xffa08fff,
    .warning = 0xffd83dff,
    .paper = 0x1e1e1eff,
    .line = 0xa8a7adff,
    .highlight = 0xf0a8f2ff,
    .series = {0x7ab5ffff, 0xffa057ff, 0x62dc94ff, 0xdca0f0ff, 0xf2ce45ff, 0x66d6e8ff},
};

static double channel(Colour colour, guint index)
{
    return (colour >> (24 - 8 * index)) & 0xff;
}

Colour colour_mix(Colour from, Colour to, double amount)
{
    Colour mixed = 0;
    for (guint i = 0; i < 4; i++)
        mixed = mixed << 8 |
                (Colour)lround(channel(from, i) + (channel(to, i) - channel(from, i)) * amount);
    return mixed;
}

void set_colour(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgba(cr, channel(colour, 0) / 255, channel(colour, 1) / 255,
                          channel(colour, 2) / 255, channel(colour, 3) / 255);
}

Colour colour_faded(Colour colour, double opacity)
{
    return colour_mix(colour & 0xffffff00, colour, opacity);
}

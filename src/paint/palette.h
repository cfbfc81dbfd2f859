/* The colours that every board shares. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBBAA */
typedef guint32 Colour;

enum { SERIES_LENGTH = 6 };

typedef struct {
    gboolean dark;
    gboolean high_contrast; /* Pieces have outlines, and scenery is left plain. */
    Colour text;
    Colour dim_text;
    Colour tray;
    Colour piece;
    Colour settled_piece; /* A piece that is already in its goal place. */
    Colour shadow;
    Colour accent;
    Colour on_accent;
    Colour success;
    Colour danger;
    Colour warning;
    Colour paper;                 /* The background of a diagram. */
    Colour line;                  /* The edges and rules of a diagram. */
    Colour highlight;             /* The current node, or the latest move. */
    Colour series[SERIES_LENGTH]; /* These tell pieces apart. `on_accent` is legible on each. */
} Palette;

extern const Palette light_palette;
extern const Palette dark_palette;
/* In these, text has a contrast of 7:1 or more, and coloured text and lines 4.5:1. */
extern const Palette strong_light_palette;
extern const Palette strong_dark_palette;

Colour colour_mix(Colour from, Colour to, double amount);
Colour colour_faded(Colour colour, double opacity);
void set_colour(cairo_t *cr, Colour colour);

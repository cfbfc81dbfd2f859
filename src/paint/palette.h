/* The colours that every board shares. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBBAA */
typedef guint32 Colour;

enum { SERIES_LENGTH = 6 };

typedef struct {
    gboolean dark;
    gboolean high_contrast; /* Pieces have outlines, and scenery gives way to them. */
    Colour text;
    Colour dim_text;
    Colour tray;
    Colour piece;
    Colour settled_piece; /* One that is where the goal wants it. */
    Colour shadow;
    Colour accent;
    Colour on_accent;
    Colour success;
    Colour danger;
    Colour warning;
    Colour paper;                 /* Behind a view of the search. */
    Colour line;                  /* Its edges and rules. */
    Colour spotlight;             /* What is in hand. */
    Colour series[SERIES_LENGTH]; /* To tell pieces apart; `on_accent` reads on each. */
} Palette;

extern const Palette light_palette;
extern const Palette dark_palette;
/* Text has a contrast of 7:1 or more, coloured text and lines 4.5:1. */
extern const Palette strong_light_palette;
extern const Palette strong_dark_palette;

Colour colour_mix(Colour from, Colour to, double amount);
Colour colour_faded(Colour colour, double opacity);
void set_colour(cairo_t *cr, Colour colour);

/* What the boards of two-player games draw with. */
#pragma once

#include "board/board.h"

/* A player's mark or disc, `size` across. */
typedef void (*TokenPainter)(cairo_t *cr, const Palette *palette, Player player, Point centre,
                             double size);

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    TokenPainter draw_token;
} Scribe;

typedef struct {
    double size;
    PangoWeight weight;
    Colour colour;
    double align; /* From 0 at the left to 1 at the right. */
} ScribeStyle;

double scribe_measure(const Scribe *scribe, const char *text, ScribeStyle style);

/* The style, made smaller until the text is no wider than that. */
ScribeStyle scribe_fit(const Scribe *scribe, const char *text, double width, ScribeStyle style);

/* One line, made smaller if the area is too narrow for it. */
void scribe_write(const Scribe *scribe, const char *text, Rect area, ScribeStyle style);

/* The same after the player's token. */
double scribe_measure_with_token(const Scribe *scribe, const char *text, ScribeStyle style);
void scribe_write_with_token(const Scribe *scribe, Player player, const char *text, Rect area,
                             ScribeStyle style);

void scribe_stroke_dashed(const Scribe *scribe, Rect area, double radius, double thickness,
                          Colour colour);

/* What the boards of two-player games draw with. */
#pragma once

#include "boards/board.h"

/* A player's mark or disc, `size` across. */
typedef void (*TokenPainter)(cairo_t *cr, const Palette *palette, Player player, Point centre,
                             double size);

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    TokenPainter draw_token;
} Pen;

typedef struct {
    double size;
    PangoWeight weight;
    Colour colour;
    double align; /* From 0 at the left to 1 at the right. */
} TextStyle;

double pen_measure(const Pen *pen, const char *text, TextStyle style);

/* The style, made smaller until the text is no wider than that. */
TextStyle pen_fit(const Pen *pen, const char *text, double width, TextStyle style);

/* One line, made smaller if the area is too narrow for it. */
void pen_write(const Pen *pen, const char *text, Rect area, TextStyle style);

/* The same after the player's token. */
double pen_measure_with_token(const Pen *pen, const char *text, TextStyle style);
void pen_write_with_token(const Pen *pen, Player player, const char *text, Rect area,
                          TextStyle style);

void pen_stroke_dashed(const Pen *pen, Rect area, double radius, double thickness, Colour colour);

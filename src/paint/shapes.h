/* Geometry, shapes and lettering for any cairo surface. */
#pragma once

#include "paint/palette.h"

#include <pango/pangocairo.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Rect;

Point rect_centre(Rect rect);
gboolean rect_contains(Rect rect, Point point);
Rect rect_moved(Rect rect, double dx, double dy);
Rect rect_scaled(Rect rect, double factor); /* About the origin. */
Rect rect_grown(Rect rect, double margin);
Rect rect_within(Rect rect, Rect bounds); /* The two overlap. */
Rect rect_around(Rect a, Rect b);
Rect rect_between(Rect from, Rect to, double amount);

/* Slow at both ends of 0 to 1. */
double ease(double progress);

void fill_rounded(cairo_t *cr, Rect rect, double radius, Colour colour);
void stroke_rounded(cairo_t *cr, Rect rect, double radius, double thickness, Colour colour);
/* Only in high contrast, where no piece is told from its ground by its fill alone. */
void outline_piece(cairo_t *cr, const Palette *palette, Rect rect, double radius);
/* The paper that a diagram lies on. */
void draw_paper(cairo_t *cr, const Palette *palette, Rect rect);
void fill_circle(cairo_t *cr, Point centre, double radius, Colour colour);
void stroke_circle(cairo_t *cr, Point centre, double radius, double thickness, Colour colour);

/* It points along `direction`, a unit vector. */
void fill_arrowhead(cairo_t *cr, Point centre, Point direction, double size, Colour colour);

/* One font at one size in pixels, for many labels. `family` may be NULL. */
PangoLayout *lettering_new(cairo_t *cr, const char *family, double size, PangoWeight weight);
double lettering_size(PangoLayout *lettering);
void lettering_resize(PangoLayout *lettering, double size);
/* Sets the text, shrinks it towards `least` until it fits the room, and returns its width. */
double lettering_fit(PangoLayout *lettering, const char *text, double room, double least);
/* By its baseline, so that every script and every string sits on the same line. */
void draw_lettering(cairo_t *cr, PangoLayout *lettering, double left, double middle, Colour colour);
void draw_centred(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                  Colour colour);

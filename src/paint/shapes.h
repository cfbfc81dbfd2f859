/* Shapes and lettering for any cairo surface. */
#pragma once

#include "paint/geometry.h"
#include "paint/palette.h"

#include <pango/pangocairo.h>

/* Each of these calls cairo_save(), and the caller must call cairo_restore(). */
void save_and_clip(cairo_t *cr, Rect area);
void save_and_transform(cairo_t *cr, Point origin, double scale_x, double scale_y);

/* Whatever is drawn within `area` between these two calls is faded as one picture. */
void begin_fade(cairo_t *cr, Rect area, double opacity);
void end_fade(cairo_t *cr, double opacity);

/* The functions named trace_ add to the current path, and those named _path paint and clear it. */
void trace_line(cairo_t *cr, Point from, Point to);
void trace_cross(cairo_t *cr, Point centre, double arm);
void trace_circle(cairo_t *cr, Point centre, double radius);
void trace_rounded(cairo_t *cr, Rect rect, double radius);
void fill_path(cairo_t *cr, Colour colour);
void stroke_path(cairo_t *cr, double thickness, Colour colour);
void stroke_path_round(cairo_t *cr, double thickness, Colour colour); /* With round caps. */
/* The line is solid if `dash` is 0. */
void stroke_path_dashed(cairo_t *cr, double thickness, double dash, double gap, Colour colour);

void fill_rounded(cairo_t *cr, Rect rect, double radius, Colour colour);
void stroke_rounded(cairo_t *cr, Rect rect, double radius, double thickness, Colour colour);
/* Draws only in high contrast, where a fill alone must not be what sets a piece apart. */
void outline_piece(cairo_t *cr, const Palette *palette, Rect rect, double radius);
/* Draws the background of a diagram. */
void draw_paper(cairo_t *cr, const Palette *palette, Rect rect);
void fill_circle(cairo_t *cr, Point centre, double radius, Colour colour);
void stroke_circle(cairo_t *cr, Point centre, double radius, double thickness, Colour colour);

/* The arrowhead points along `direction`, a unit vector. */
void fill_arrowhead(cairo_t *cr, Point centre, Point direction, double size, Colour colour);

/* A lettering is a PangoLayout with one font, sized in pixels. `family` may be NULL. */
PangoLayout *lettering_new(cairo_t *cr, const char *family, double size, PangoWeight weight);
double lettering_size(PangoLayout *lettering);
void lettering_resize(PangoLayout *lettering, double size);

/* Each of these sets the text and returns its width. */
double lettering_width(PangoLayout *lettering, const char *text);
/* Shrinks the font, no further than to `least`, until the text is no wider than `room`. */
double lettering_fit(PangoLayout *lettering, const char *text, double room, double least);
/* The same, but a text that is still too wide is cut short with an ellipsis. */
double lettering_fit_or_cut(PangoLayout *lettering, const char *text, double room, double least);

void draw_lettering_at(cairo_t *cr, PangoLayout *lettering, Point top_left, Colour colour);
/* Places the text by its baseline, so that every script and every string sits on the same line. */
void draw_lettering(cairo_t *cr, PangoLayout *lettering, double left, double middle, Colour colour);
void draw_centred(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                  Colour colour);
void draw_centred_number(cairo_t *cr, PangoLayout *lettering, guint number, Point centre,
                         Colour colour);
/* Narrows the text to `width` if need be. It is centred on its capitals, so baselines line up. */
void draw_squeezed(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                   double width, Colour colour);

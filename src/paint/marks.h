/* The four marks of a search, the same wherever they are drawn. Each has a shape of its own as well
 * as a colour: a heavy frame, a shaded inside, a dashed frame and a slash. */
#pragma once

#include "paint/shapes.h"
#include "search/trace/mark.h"

/* A radius of half the height makes a circle or a pill. `weight` is the width of a plain line. */
typedef struct {
    Rect area;
    double radius;
    double weight;
} Frame;

Colour mark_colour(const Palette *palette, Mark mark);

/* The first draws the part of a mark that goes under a frame's contents, the second the rest. */
void draw_mark_under(cairo_t *cr, const Palette *palette, Frame frame, Mark mark);
void draw_mark_over(cairo_t *cr, const Palette *palette, Frame frame, Mark mark);

/* Draws the ring round a search's current node. */
void draw_halo(cairo_t *cr, const Palette *palette, Frame frame);

/* The colour and the dashes of the link from a repeated node to its twin. */
Colour twin_colour(const Palette *palette);
void stroke_twin_link(cairo_t *cr, const Palette *palette, double weight);

/* Crosses out the square of a rejected move. */
void draw_cross(cairo_t *cr, const Palette *palette, Rect square);

/* The size of a visit number's text, as a share of its pill's height. */
#define VISIT_NUMBER_TEXT_SHARE 0.7

/* Draws a visit number in a pill of this height. It reads "#3", so that it cannot be taken for a
 * node's name or cost. */
void draw_visit_number(cairo_t *cr, const Palette *palette, const char *font_family, guint number,
                       Point centre, double height, Mark mark);
double visit_number_width(guint number, double height);

/* These draw a legend's samples of a visit number and of the link to a twin. */
void draw_visit_key(cairo_t *cr, const Palette *palette, Rect area);
void draw_twin_key(cairo_t *cr, const Palette *palette, Rect area);

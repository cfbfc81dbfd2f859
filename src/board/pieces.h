/* How every board draws its pieces, and the rings and highlights that say what is happening. */
#pragma once

#include "board/board.h"

/* What a ring means, which decides its colour. These are flags. */
typedef enum {
    RING_LATEST = 1 << 0, /* The latest move, or the current node of a search. */
    RING_HOVER = 1 << 1,
    RING_SELECTION = 1 << 2,
    RING_FOCUS = 1 << 3,
    RING_AREA_FOCUS = 1 << 4, /* A fainter focus, round an area larger than a piece. */
    RING_HINT = 1 << 5,
    RING_TARGET = 1 << 6, /* Where the dragged piece would be dropped. */
    RING_BLAME = 1 << 7,
} RingKind;

/* A line that runs `gap` outside a rounded rectangle, or inside it if that is negative. */
typedef struct {
    Rect area;
    double radius, gap, thickness;
    guint dashed; /* The kinds that are dashed. */
} Ring;

Colour ring_colour(const Palette *palette, RingKind kind);
void draw_ring(cairo_t *cr, const Palette *palette, Ring ring, RingKind kind);
/* Draws those of `kinds` that the scene gives the item: selection, focus, target and blame. Only
 * an item that fits in an ItemSet may ask for blame. */
void draw_item_rings(cairo_t *cr, const Scene *scene, ItemId item, Ring ring, guint kinds);

/* Shows where a hint would put a piece. */
void draw_hint_outline(cairo_t *cr, const Palette *palette, Rect area, double radius,
                       double thickness);
/* Highlights the area that the held piece would go to. */
void draw_target_area(cairo_t *cr, const Palette *palette, Rect area, double radius);

/* A flat piece whose shadow falls `lift` below it. With a lift of 0 it has none. */
void draw_lifted_piece(cairo_t *cr, const Palette *palette, Rect area, double radius, double lift,
                       Colour colour);
/* A thick piece, with the lowest `side` of its height shaded. Returns its face. */
Rect draw_thick_piece(cairo_t *cr, Rect area, double radius, double side, Colour colour);

void draw_squeezed_number(cairo_t *cr, PangoLayout *lettering, guint number, Point centre,
                          double width, Colour colour);

void draw_goal_title(cairo_t *cr, const Scene *scene, Point centre, double size);

/* The colour of a piece, a little lighter if the pointer is over it and not dragging. */
Colour piece_colour(const Scene *scene, Colour colour, gboolean hovered);
/* The colour of what pieces stand on: grey if `colour` is 0, and greener once they are solved. */
Colour base_colour(const Palette *palette, Colour colour, gboolean solved);

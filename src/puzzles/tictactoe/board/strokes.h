/* Crosses, noughts and the lines through them, as a pen would draw them. */
#pragma once

#include "puzzles/tictactoe/board/layout.h"

Colour player_ink(const Palette *palette, Player player);

/* `drawn` is how much of the mark has been drawn so far, from 0 to 1. */
void stroke_mark(cairo_t *cr, Player player, Point centre, double size, double drawn,
                 Colour colour);
void draw_whole_mark(cairo_t *cr, const Palette *palette, Player player, Point centre, double size);

/* Strikes through one of `noughts_lines`, a little beyond the centres of its end squares. */
void stroke_line(cairo_t *cr, Rect field, Squares line, double drawn, double thickness,
                 Colour colour);

/* Draws the two lines across and the two down, on whole pixels. */
void stroke_grid(cairo_t *cr, Rect field, double thickness, Colour colour);

gboolean noughts_has_line(Noughts noughts, Squares line);

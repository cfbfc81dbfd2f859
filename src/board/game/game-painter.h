/* Draws the text and the players' tokens on the board of a two-player game. */
#pragma once

#include "board/board.h"

/* Draws a player's mark or disc, `size` across. */
typedef void (*TokenPainter)(cairo_t *cr, const Palette *palette, Player player, Point centre,
                             double size);

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    TokenPainter draw_token;
    gboolean tokens_are_names; /* As X and O are, so a name needs no token beside it. */
    guint estimate_decimals;
} GamePainter;

typedef struct {
    double size;
    PangoWeight weight;
    Colour colour;
    double align; /* From 0 at the left to 1 at the right. */
} GameTextStyle;

double game_painter_measure(const GamePainter *painter, const char *text, GameTextStyle style);

/* Returns the style, made smaller until the text is no wider than `width`. */
GameTextStyle game_painter_fit(const GamePainter *painter, const char *text, double width,
                               GameTextStyle style);

/* Writes one line, made smaller if the area is too narrow for it. */
void game_painter_write(const GamePainter *painter, const char *text, Rect area,
                        GameTextStyle style);

/* These put the player's token before the text. */
double game_painter_measure_with_token(const GamePainter *painter, const char *text,
                                       GameTextStyle style);
void game_painter_write_with_token(const GamePainter *painter, Player player, const char *text,
                                   Rect area, GameTextStyle style);

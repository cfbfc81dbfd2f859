/* Draws one five-sided piece, with kanji or letters as piece_style() says. */
#pragma once

#include "paint/shapes.h"
#include "puzzles/shogi/rules/pieces.h"

/* How a piece lies. */
typedef struct {
    Point centre;
    double size; /* The side of the square that it stands on. */
    double turn; /* 0 points up and 1 points down. */
    double tilt; /* From 0 when it lies flat to 1 when it stands on its edge, as it flips. */
    double lift; /* From 0 on the board to 1 when it is held. */
} PiecePose;

/* If `is_turned`, Gote is at the bottom. */
static inline PiecePose piece_pose(ShogiPiece piece, Point centre, double size, gboolean is_turned)
{
    return (PiecePose){centre, size, .turn = (piece_owner(piece) == PLAYER_MIN) != is_turned};
}

void shogi_draw_piece(cairo_t *cr, const Palette *palette, ShogiPiece piece, PiecePose pose);

/* For squares of about 24 pixels or fewer, where a piece's direction is hard to see. Sente's pieces
 * are dark and Gote's are light, as their tokens are. */
void shogi_draw_small_piece(cairo_t *cr, const Palette *palette, ShogiPiece piece, PiecePose pose);

/* A TokenPainter: ☗ for Sente and ☖ for Gote. */
void shogi_draw_token(cairo_t *cr, const Palette *palette, Player player, Point centre,
                      double size);

/* Shows the evaluation of the position on the board. */
#pragma once

#include "board/game/game-painter.h"
#include "puzzles/shogi/rules/pieces.h"

/* Draws the terms, and heat maps of where a piece is worth most beside each king. `piece` is the
 * one that the user points at or has selected, or NO_PIECE. If `is_turned`, Gote is at the bottom.
 * A small panel leaves out the maps, and then the terms. */
void shogi_draw_panel(const GamePainter *painter, Rect panel, ShogiPiece piece, gboolean is_turned);

/* Says the terms, the total and each map's best square. It says nothing unless the game goes on. */
void shogi_describe_panel(const Scene *scene, ShogiPiece piece, GString *speech);

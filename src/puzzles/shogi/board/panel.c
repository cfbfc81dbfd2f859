#include "puzzles/shogi/board/panel.h"

#include "board/game/evaluation-panel.h"

void shogi_draw_panel(const GamePainter *painter, Rect panel, G_GNUC_UNUSED ShogiPiece piece,
                      G_GNUC_UNUSED gboolean is_turned)
{
    draw_evaluation_panel(painter, panel, "", "");
}

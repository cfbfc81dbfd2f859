#include "puzzles/tictactoe/board/board.h"

#include "board/game/evaluation-panel.h"
#include "board/game/game-status.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/tictactoe/board/strokes.h"

#include <glib/gi18n.h>

#define LABEL_HEIGHT 22
#define NARROWEST_IN_FULL 110

/* Draws the player's open lines, and the other player's marks that block the rest. */
static void draw_open_lines(const GamePainter *painter, Noughts noughts, Player player, Rect field)
{
    const Palette *palette = painter->scene->palette;
    Player other = other_player(player);

    stroke_grid(painter->cr, field, 1, colour_faded(palette->line, 0.6));
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (noughts.marks[other] & square_bit(square))
            stroke_mark(painter->cr, other, rect_centre(tictactoe_square_area(field, square)),
                        field.width * 0.18, 1, colour_faded(palette->dim_text, 0.7));
    for (guint i = 0; i < NOUGHTS_LINES; i++)
        if ((noughts.marks[other] & noughts_lines[i]) == 0)
            stroke_line(painter->cr, field, noughts_lines[i], 1, MAX(1.5, field.width * 0.03),
                        player_ink(palette, player));
}

static void draw_term(const GamePainter *painter, Noughts noughts, Player player, Rect area)
{
    guint open = noughts_open_lines(noughts, player);
    /* Translators: the second is short for "5 open lines". */
    g_autofree char *label = g_strdup_printf(area.width >= NARROWEST_IN_FULL
                                                 ? ngettext("%u open line", "%u open lines", open)
                                                 : _("%u open"),
                                             open);
    GameTextStyle style = panel_style(painter, LABEL_HEIGHT, 0.5);
    double side = 3 * floor(MIN(area.width - 12, area.height - LABEL_HEIGHT - 6) / 3);
    double top = area.y + (area.height - LABEL_HEIGHT - side) / 2;

    draw_open_lines(painter, noughts, player,
                    (Rect){round(rect_centre(area).x - side / 2), round(top), side, side});
    game_painter_write_with_token(painter, player, label,
                                  (Rect){area.x, top + side + 2, area.width, LABEL_HEIGHT}, style);
}

void tictactoe_draw_panel(const GamePainter *painter, Rect panel)
{
    const Position *position = scene_described_position(painter->scene);
    const Game *game = position_game(position);
    Noughts noughts = noughts_of(position);
    g_autofree char *value =
        fixed_value_text(game->evaluate(position_problem(position)->space.rules, position->state),
                         painter->estimate_decimals);
    g_autofree char *sum =
        g_strdup_printf("(%u − %u) ÷ %d", noughts_open_lines(noughts, PLAYER_MAX),
                        noughts_open_lines(noughts, PLAYER_MIN), NOUGHTS_EVALUATION_SCALE);
    Rect terms = draw_evaluation_panel(painter, panel, sum, value);

    terms.width /= 2;
    draw_term(painter, noughts, PLAYER_MAX, terms);
    draw_term(painter, noughts, PLAYER_MIN, rect_moved(terms, terms.width, 0));
}

#include "puzzles/shogi/board/board.h"

#include "puzzles/shogi/board/piece-painter.h"
#include "puzzles/shogi/board/wood.h"
#include "puzzles/shogi/rules/problem.h"

#define PITCH 16
#define SIDE (SHOGI_SIDE * PITCH)
#define STAND 18
#define MARGIN 3

Thumbnail shogi_thumbnail(G_GNUC_UNUSED const Position *position)
{
    return (Thumbnail){SIDE + 2 * STAND, SIDE + 2 * MARGIN, 5};
}

static Rect square_area(guint square)
{
    return (Rect){STAND + square_column(square) * PITCH, MARGIN + square_row(square) * PITCH, PITCH,
                  PITCH};
}

static void draw_squares(cairo_t *cr, const Palette *palette, const ShogiGame *game)
{
    fill_rounded(cr, (Rect){STAND, MARGIN, SIDE, SIDE}, 0,
                 colour_mix(wood_colour(palette), 0xffffffff, palette->dark ? 0.12 : 0.3));
    for (guint i = 0; i <= SHOGI_SIDE; i++) {
        trace_line(cr, (Point){STAND + i * PITCH, MARGIN},
                   (Point){STAND + i * PITCH, MARGIN + SIDE});
        trace_line(cr, (Point){STAND, MARGIN + i * PITCH},
                   (Point){STAND + SIDE, MARGIN + i * PITCH});
    }
    stroke_path(cr, 0.6, colour_faded(wood_ink(palette), 0.45));
    if (game->length == 0)
        return;
    Move move = game->played[game->length - 1].move;
    fill_rounded(cr, rect_grown(square_area(move_to(move)), 1), 2, palette->highlight);
    if (!move_is_drop(move))
        fill_circle(cr, rect_centre(square_area(move_from(move))), PITCH * 0.2, palette->highlight);
}

/* Each hand starts at its player's end. Its pieces overlap if there are many. */
static void draw_hand(cairo_t *cr, const Palette *palette, const ShogiPosition *position,
                      Player player)
{
    double inward = player == PLAYER_MAX ? -1 : 1;
    Point centre = {STAND + SIDE / 2.0 - inward * (SIDE + STAND) / 2,
                    MARGIN + SIDE / 2.0 - inward * (SIDE - PITCH) / 2};
    guint pieces = 0;

    for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++)
        pieces += position->hands[player][type];
    for (PieceType type = PIECE_GOLD; type >= PIECE_PAWN; type--) {
        ShogiPiece piece = piece_of(player, type);
        for (guint left = position->hands[player][type]; left > 0; left--) {
            shogi_draw_small_piece(cr, palette, piece, piece_pose(piece, centre, PITCH - 2, FALSE));
            centre.y += inward * MIN(PITCH - 1, (SIDE - PITCH) / MAX(1, pieces - 1.0));
        }
    }
}

void shogi_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          G_GNUC_UNUSED const char *font_family)
{
    ShogiGame game = shogi_game_of(position);

    save_and_scale_thumbnail(cr, area, shogi_thumbnail(position));
    draw_squares(cr, palette, &game);
    for (guint square = 0; square < SHOGI_SQUARES; square++) {
        ShogiPiece piece = game.position.squares[square];
        if (piece != NO_PIECE)
            shogi_draw_small_piece(
                cr, palette, piece,
                piece_pose(piece, rect_centre(square_area(square)), PITCH, FALSE));
    }
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        draw_hand(cr, palette, &game.position, player);
    cairo_restore(cr);
}

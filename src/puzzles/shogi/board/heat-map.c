#include "puzzles/shogi/board/heat-map.h"

#include "board/game/evaluation-panel.h"
#include "board/game/move-value-label.h"
#include "puzzles/shogi/board/piece-painter.h"

#include <math.h>

/* The text keeps its contrast on a square with this much colour. */
#define STRONGEST_COLOUR 0.6
/* A square without a number has a sign if its points are this share of the range. */
#define NOTABLE_SHARE 0.35
#define LARGEST_SMALL_PIECE 24

enum { SERIES_GAIN, SERIES_LOSS }; /* Indices into the palette's series. */

HeatMap heat_map_new(const Weights *weights, const ShogiPosition *position, Player king_owner,
                     ShogiPiece piece)
{
    HeatMap map = {piece_of(king_owner, PIECE_KING), .king_square = position->kings[king_owner]};

    map.possible = ALL_SQUARES & ~square_bit(map.king_square);
    if (piece_type(piece) == PIECE_PAWN)
        map.possible &= ~last_rank(piece_owner(piece));
    map.best = squares_first(map.possible);
    for (Squares rest = map.possible; rest != 0;) {
        guint square = squares_take(&rest);
        map.points[square] = shogi_place_worth(weights, position, king_owner, piece, square);
        if (map.points[square] > map.points[map.best])
            map.best = square;
    }
    return map;
}

int heat_map_range(const HeatMap *map)
{
    int range = 0;
    for (guint square = 0; square < SHOGI_SQUARES; square++)
        range = MAX(range, abs(map->points[square]));
    return range;
}

/* Several squares may tie, but none is best if the king's place makes no difference. */
static gboolean is_best(const HeatMap *map, guint square)
{
    return (map->possible & square_bit(square)) != 0 &&
           map->points[square] == map->points[map->best] && heat_map_range(map) > 0;
}

static Rect cell_of(Rect area, guint square, gboolean is_turned)
{
    guint seen = square_seen_by(is_turned ? PLAYER_MIN : PLAYER_MAX, square);
    double side = area.width / SHOGI_SIDE;
    return (Rect){area.x + square_column(seen) * side, area.y + square_row(seen) * side, side,
                  side};
}

/* Every number has the same size, at which the widest fits. It may be too small to use. */
static GameTextStyle number_style(const GamePainter *painter, int range, double side)
{
    g_autofree char *widest = panel_format_number(-range);
    GameTextStyle style = {floor(CLAMP(side * 0.36, PANEL_LEAST_TEXT, 13)), PANGO_WEIGHT_NORMAL,
                           painter->scene->palette->text, 0.5};
    return game_painter_fit(painter, widest, side - 2, style);
}

static void draw_sign(const GamePainter *painter, Rect cell, gboolean is_plus)
{
    Point centre = rect_centre(cell);
    double arm = cell.width * 0.2;

    trace_line(painter->cr, (Point){centre.x - arm, centre.y}, (Point){centre.x + arm, centre.y});
    if (is_plus)
        trace_line(painter->cr, (Point){centre.x, centre.y - arm},
                   (Point){centre.x, centre.y + arm});
    stroke_path(painter->cr, 1.2, painter->scene->palette->text);
}

static void draw_king(const GamePainter *painter, const HeatMap *map, Rect cell, gboolean is_turned)
{
    PiecePose pose = piece_pose(map->king, rect_centre(cell), cell.width, is_turned);
    (cell.width <= LARGEST_SMALL_PIECE ? shogi_draw_small_piece : shogi_draw_piece)(
        painter->cr, painter->scene->palette, map->king, pose);
}

void heat_map_draw(const GamePainter *painter, const HeatMap *map, Rect area, int range,
                   gboolean is_turned)
{
    const Palette *palette = painter->scene->palette;
    double side = area.width / SHOGI_SIDE;
    GameTextStyle style = number_style(painter, range, side);
    gboolean has_numbers = style.size >= PANEL_LEAST_TEXT;

    for (Squares rest = map->possible; rest != 0;) {
        guint square = squares_take(&rest);
        int points = map->points[square];
        double share = (double)abs(points) / MAX(1, range);
        Rect cell = cell_of(area, square, is_turned);

        fill_rounded(painter->cr, rect_grown(cell, -0.5), 2,
                     colour_mix(palette->paper,
                                palette->series[points > 0 ? SERIES_GAIN : SERIES_LOSS],
                                STRONGEST_COLOUR * share));
        if (has_numbers) {
            g_autofree char *text = panel_format_number(points);
            panel_write(painter, text, cell, style);
        } else if (is_best(map, square)) {
            draw_best_star(painter, rect_centre(cell), side * 0.36);
        } else if (share >= NOTABLE_SHARE) {
            draw_sign(painter, cell, points > 0);
        }
    }
    stroke_rounded(painter->cr, area, 2, 1, palette->line);
    for (guint square = 0; has_numbers && square < SHOGI_SQUARES; square++)
        if (is_best(map, square))
            stroke_rounded(painter->cr, cell_of(area, square, is_turned), 2, 2, palette->text);
    draw_king(painter, map, cell_of(area, map->king_square, is_turned), is_turned);
}

#include "board/game/move-value-label.h"

#include "board/game/game-status.h"
#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

#define SMALLEST_WORDS 10
#define LARGEST_WORDS 20
#define STAR_POINTS 5

gboolean scene_has_move_values(const Scene *scene)
{
    return scene->shows_values && scene_described_position(scene) == scene->to &&
           game_in_progress(scene->to);
}

static double corner_of(Rect area)
{
    return MIN(area.width, area.height) * 0.2;
}

static GameTextStyle words_style(const GamePainter *painter, Rect area, PangoWeight weight)
{
    double size = CLAMP(MIN(area.height * 0.32, area.width * 0.25), SMALLEST_WORDS, LARGEST_WORDS);
    return (GameTextStyle){floor(size), weight, painter->scene->palette->text, 0.5};
}

static void draw_waiting(const GamePainter *painter, Rect area)
{
    Point centre = rect_centre(area);
    double radius = CLAMP(area.width * 0.03, 1, 2.5);
    for (int dot = -1; dot <= 1; dot++)
        fill_circle(painter->cr, (Point){centre.x + dot * radius * 4, centre.y}, radius,
                    colour_faded(painter->scene->palette->dim_text, 0.45));
}

static void draw_winner(const GamePainter *painter, Player winner, Rect line, GameTextStyle style)
{
    /* Translators: it follows a picture of the winner's mark, in very little room. */
    const char *wins = C_("value of a move", "wins");
    while (style.size > SMALLEST_WORDS &&
           game_painter_measure_with_token(painter, wins, style) > line.width)
        style.size--;
    if (game_painter_measure_with_token(painter, wins, style) <= line.width)
        game_painter_write_with_token(painter, winner, wins, line, style);
    else
        painter->draw_token(painter->cr, painter->scene->palette, winner, rect_centre(line),
                            line.height);
}

/* Says how many moves the win takes, in the longest form that fits the line. */
static char *wait_text(const GamePainter *painter, guint moves, Rect line, GameTextStyle style)
{
    /* Translators: under "wins". */
    g_autofree char *full = g_strdup_printf(ngettext("in %u move", "in %u moves", moves), moves);
    /* Translators: short for "in 5 moves". */
    g_autofree char *brief = g_strdup_printf(C_("value of a move", "in %u"), moves);
    if (game_painter_measure(painter, full, style) <= line.width)
        return g_steal_pointer(&full);
    if (game_painter_measure(painter, brief, style) <= line.width)
        return g_steal_pointer(&brief);
    return g_strdup_printf("%u", moves);
}

static void draw_win(const GamePainter *painter, Value value, Rect area)
{
    GameTextStyle bold = words_style(painter, area, PANGO_WEIGHT_BOLD), plain = bold;
    double height = MIN(area.height * 0.42, bold.size * 1.3);
    double margin = floor(area.width * 0.06);
    Rect upper = {area.x + margin, rect_centre(area).y - height, area.width - 2 * margin, height};
    Rect lower = rect_moved(upper, 0, height + 1);

    plain.weight = PANGO_WEIGHT_NORMAL;
    plain.size = MAX(SMALLEST_WORDS, bold.size * 0.8);
    g_autofree char *wait = wait_text(painter, value_moves_to_win(value), lower, plain);
    draw_winner(painter, value_winner(value), upper, bold);
    game_painter_write(painter, wait, lower, plain);
}

static void draw_proved(const GamePainter *painter, const MoveValue *move, Rect area)
{
    const Palette *palette = painter->scene->palette;
    fill_rounded(
        painter->cr, area, corner_of(area),
        colour_faded(move->best ? palette->success : palette->text, move->best ? 0.18 : 0.09));
    if (move->best)
        stroke_rounded(painter->cr, area, corner_of(area), 2, palette->success);
    if (move->evaluation.value != 0)
        draw_win(painter, move->evaluation.value, area);
    else
        game_painter_write(painter, C_("value of a move", "Draw"), rect_grown(area, -2),
                           words_style(painter, area, PANGO_WEIGHT_BOLD));
}

static void draw_estimate(const GamePainter *painter, const MoveValue *move, Rect area)
{
    const Palette *palette = painter->scene->palette;
    g_autofree char *text = value_text(position_game(painter->scene->to), move->evaluation.value);
    GameTextStyle style =
        words_style(painter, area, move->best ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

    double dash = move->best ? 4 : 3;

    /* All estimates get the same size, however many digits each has. */
    style.size *= 1.15;
    style = game_painter_fit(painter, "+0.00", ceil(area.width * 0.92), style);
    trace_rounded(painter->cr, rect_grown(area, move->best ? 0 : -0.5), corner_of(area));
    stroke_path_dashed(painter->cr, move->best ? 2 : 1, dash, dash,
                       move->best ? palette->success : palette->line);
    game_painter_write(painter, text, area, style);
}

static void draw_star(const GamePainter *painter, Rect area)
{
    double radius = CLAMP(area.width * 0.13, 5, 11);
    Point centre = {area.x + area.width - radius * 0.4, area.y};

    fill_circle(painter->cr, centre, radius, painter->scene->palette->success);
    for (int corner = 0; corner < 2 * STAR_POINTS; corner++) {
        double reach = radius * (corner % 2 == 0 ? 0.8 : 0.35), angle = corner * G_PI / STAR_POINTS;
        cairo_line_to(painter->cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    fill_path(painter->cr, painter->scene->palette->paper);
}

void draw_move_value(const GamePainter *painter, Move move, Rect area)
{
    const MoveValue *value = move_values_lookup(painter->scene->move_values, move);
    if (value == NULL) {
        if (painter->scene->values_pending)
            draw_waiting(painter, area);
        return;
    }
    area = (Rect){round(area.x), round(area.y), round(area.width), round(area.height)};
    if (value->evaluation.proved ||
        value_is_win(position_game(painter->scene->to), value->evaluation.value))
        draw_proved(painter, value, area);
    else
        draw_estimate(painter, value, area);
    if (value->best)
        draw_star(painter, area);
}

char *describe_with_value(const Scene *scene, Move move, const char *words)
{
    const MoveValue *value =
        scene->shows_values ? move_values_lookup(scene->move_values, move) : NULL;
    if (value == NULL)
        return g_strdup(words);
    g_autofree char *text = evaluation_text(scene->to, &value->evaluation);
    /* Translators: a square or a column, and then the value of the move there. */
    return g_strdup_printf(value->best ? _("%s. %s. A best move") : _("%s. %s"), words, text);
}

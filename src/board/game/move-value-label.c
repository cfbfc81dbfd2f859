#include "board/game/move-value-label.h"

#include "board/game/game-status.h"
#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

#define SMALLEST_WORDS 10
#define LARGEST_WORDS 18
#define STAR_POINTS 5

gboolean scene_has_move_values(const Scene *scene)
{
    return scene->shows_values && scene_described_position(scene) == scene->to &&
           game_in_progress(scene->to);
}

gboolean move_value_is_estimate(const Scene *scene, const MoveValue *move)
{
    return !move->evaluation.proved &&
           !value_is_win(position_game(scene->to), move->evaluation.value);
}

static GameTextStyle words_style(const GamePainter *painter, Rect area, gboolean stands_out)
{
    const Palette *palette = painter->scene->palette;
    double size = CLAMP(MIN(area.height * 0.3, area.width * 0.25), SMALLEST_WORDS, LARGEST_WORDS);
    return (GameTextStyle){floor(size), stands_out ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                           stands_out ? palette->text : palette->dim_text, 0.5};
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

/* This and the next two return the top of what they write. */
static double draw_win(const GamePainter *painter, Value value, Rect area, GameTextStyle style)
{
    GameTextStyle plain = style;
    double height = MIN(area.height * 0.42, style.size * 1.3);
    Rect upper = {area.x, rect_centre(area).y - height, area.width, height};
    Rect lower = rect_moved(upper, 0, height + 1);

    plain.weight = PANGO_WEIGHT_NORMAL;
    plain.size = MAX(SMALLEST_WORDS, style.size * 0.8);
    g_autofree char *wait = wait_text(painter, value_moves_to_win(value), lower, plain);
    draw_winner(painter, value_winner(value), upper, style);
    game_painter_write(painter, wait, lower, plain);
    return upper.y;
}

static double draw_line(const GamePainter *painter, const char *text, Rect area,
                        GameTextStyle style)
{
    game_painter_write(painter, text, area, style);
    return rect_centre(area).y - style.size * 0.65;
}

static double draw_estimate(const GamePainter *painter, Value value, Rect area, GameTextStyle style)
{
    g_autofree char *text =
        fixed_estimate_text(position_game(painter->scene->to), value, painter->estimate_decimals);

    /* All estimates get the same size, however many digits each has. */
    style.size *= 1.15;
    return draw_line(painter, text, area,
                     game_painter_fit(painter, "+0.00", ceil(area.width * 0.92), style));
}

void draw_best_star(const GamePainter *painter, Point centre, double radius)
{
    cairo_new_path(painter->cr);
    for (int corner = 0; corner < 2 * STAR_POINTS; corner++) {
        double reach = radius * (corner % 2 == 0 ? 1 : 0.45), angle = corner * G_PI / STAR_POINTS;
        cairo_line_to(painter->cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    fill_path(painter->cr, painter->scene->palette->text);
}

void draw_move_value(const GamePainter *painter, Move move, Rect area)
{
    const Scene *scene = painter->scene;
    const MoveValue *found = move_values_lookup(scene->move_values, move);
    if (found == NULL && scene->values_pending)
        draw_waiting(painter, area);
    if (found == NULL || move_values_all_draw(scene->move_values))
        return;

    area = (Rect){round(area.x), round(area.y), round(area.width), round(area.height)};
    gboolean starred = found->best && move_values_differ(scene->move_values);
    GameTextStyle style = words_style(painter, area, starred);
    Value value = found->evaluation.value;
    double top = move_value_is_estimate(scene, found) ? draw_estimate(painter, value, area, style)
                 : value != 0                         ? draw_win(painter, value, area, style)
                              : draw_line(painter, C_("value of a move", "Draw"), area, style);
    double radius = CLAMP(area.width * 0.12, 3, 7);
    if (starred)
        draw_best_star(painter, (Point){rect_centre(area).x, top - radius}, radius);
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

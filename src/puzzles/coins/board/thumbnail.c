/* The nodes of a decision tree: a weighing is a wide balance, an outcome is a small one beside the
 * suspects, and a verdict is one large coin. */
#include "puzzles/coins/board/board.h"

#include "puzzles/coins/board/face.h"
#include "puzzles/coins/board/layout.h"
#include "puzzles/coins/words.h"

#include <glib/gi18n.h>

#define WIDTH 84
#define HEIGHT 46
#define TEXT_SIZE 14
#define LINE_HEIGHT 13
#define PAN_WIDTH 36
#define OUTCOME_WIDTH 27
#define NARROWEST_LETTER 5.1 /* The average width of a squeezed letter. */

typedef struct {
    cairo_t *cr;
    const Palette *palette;
    const char *font_family;
    Belief belief;
} Painter;

Thumbnail coins_thumbnail(G_GNUC_UNUSED const Position *position)
{
    return (Thumbnail){WIDTH, HEIGHT, 6};
}

/* Lines are broken by counting letters, so that a node reads the same at every zoom. */
static GStrv lines_of(guint64 coins, double width, guint most_lines)
{
    g_autofree char *list = coins_list(coins);
    g_auto(GStrv) runs = g_strsplit(list, ", ", -1);
    g_autoptr(GString) text = g_string_new(runs[0]);
    glong room = (glong)(width / NARROWEST_LETTER), used = g_utf8_strlen(text->str, -1);
    guint lines = 1, count = __builtin_popcountll(coins);

    for (guint i = 1; i < g_strv_length(runs); i++) {
        glong length = g_utf8_strlen(runs[i], -1);
        gboolean breaks = used + 1 + length > room;
        g_string_append_printf(text, "%c%s", breaks ? '\n' : ',', runs[i]);
        used = breaks ? length : used + 1 + length;
        lines += breaks;
    }
    if (lines > most_lines)
        g_string_printf(text, ngettext("%u coin", "%u coins", count), count);
    return g_strsplit(text->str, "\n", -1);
}

/* `centre` is the centre of the last line. */
static void draw_lines(const Painter *painter, GStrv lines, Point centre, double width)
{
    g_autoptr(PangoLayout) text =
        lettering_new(painter->cr, painter->font_family, TEXT_SIZE, PANGO_WEIGHT_SEMIBOLD);
    for (guint line = g_strv_length(lines); line-- > 0;) {
        draw_squeezed(painter->cr, text, lines[line], centre, width, painter->palette->text);
        centre.y -= LINE_HEIGHT;
    }
}

/* The dish takes the colours of the coins on it. */
static void draw_load(const Painter *painter, Pan pan, double middle)
{
    const Belief *belief = &painter->belief;
    guint64 load = coins_on(belief, pan);
    g_auto(GStrv) lines = lines_of(load, PAN_WIDTH, 2);
    Rect dish = {middle - PAN_WIDTH / 2.0, 30.5, 0, 3};

    draw_lines(painter, lines, (Point){middle, 22.5}, PAN_WIDTH);
    for (Suspicion kind = GENUINE; kind <= EITHER; kind++) {
        dish.x += dish.width;
        dish.width = (double)PAN_WIDTH *
                     __builtin_popcountll(load & coins_suspected(belief, kind)) /
                     MAX(1, __builtin_popcountll(load));
        if (dish.width > 0)
            fill_rounded(painter->cr, dish, 0, suspicion_colour(painter->palette, kind));
    }
}

static void draw_weighing(const Painter *painter)
{
    const double left = 21.5, right = WIDTH - left, beam = 36.5, fulcrum = 6.5;
    cairo_t *cr = painter->cr;

    draw_load(painter, LEFT_PAN, left);
    draw_load(painter, RIGHT_PAN, right);
    fill_rounded(cr, (Rect){WIDTH / 2.0 - 0.5, 7, 1, beam - 7}, 0, painter->palette->line);
    cairo_move_to(cr, left, 33.5);
    cairo_line_to(cr, left, beam);
    cairo_line_to(cr, right, beam);
    cairo_line_to(cr, right, 33.5);
    stroke_path(cr, 2.2, painter->palette->text);
    fill_arrowhead(cr, (Point){WIDTH / 2.0, beam + fulcrum / 2}, (Point){0, -1}, fulcrum,
                   painter->palette->text);
}

static void draw_outcome(const Painter *painter)
{
    const Point pivot = {14.5, 17};
    const double arm = 7, cord = 7, post = 18;
    cairo_t *cr = painter->cr;
    double drop = 4.5 * tilt_of(painter->belief.phase);

    for (int side = -1; side <= 1; side += 2) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, pivot.x + side * arm, pivot.y + side * drop + cord, 4.4, 0, G_PI);
    }
    fill_path(cr, painter->palette->dim_text);
    cairo_move_to(cr, pivot.x - arm, pivot.y - drop + cord);
    cairo_rel_line_to(cr, 0, -cord);
    cairo_rel_line_to(cr, 2 * arm, 2 * drop);
    cairo_rel_line_to(cr, 0, cord);
    cairo_move_to(cr, pivot.x, pivot.y - 2);
    cairo_line_to(cr, pivot.x, pivot.y + post);
    cairo_rel_move_to(cr, -4, 0);
    cairo_rel_line_to(cr, 8, 0);
    stroke_path(cr, 1.6, painter->palette->dim_text);
}

static void draw_suspects_of(const Painter *painter, Suspicion kind, Rect row, guint most_lines)
{
    const double indent = 12, mark = 5.5;
    g_auto(GStrv) lines =
        lines_of(coins_suspected(&painter->belief, kind), row.width - indent, most_lines);
    Point centre = rect_centre(row);

    for (Suspicion weight = HEAVIER; weight <= LIGHTER; weight++) {
        double apart = kind != EITHER ? 0 : weight == HEAVIER ? 3.6 : -3.6;
        if (kind & weight)
            fill_weight_mark(painter->cr, (Point){row.x + 6, centre.y + apart}, weight, mark,
                             suspicion_colour(painter->palette, kind));
    }
    centre.x += indent / 2;
    centre.y += (g_strv_length(lines) - 1) * LINE_HEIGHT / 2.0;
    draw_lines(painter, lines, centre, row.width - indent);
}

static void draw_suspects(const Painter *painter, Rect room)
{
    guint kinds = 0;
    for (Suspicion kind = HEAVIER; kind <= EITHER; kind++)
        kinds += coins_suspected(&painter->belief, kind) != 0;

    room.height /= MAX(1, kinds);
    for (Suspicion kind = HEAVIER; kind <= EITHER; kind++) {
        if (coins_suspected(&painter->belief, kind) != 0) {
            draw_suspects_of(painter, kind, room, kinds == 1 ? 3 : 1);
            room.y += room.height;
        }
    }
}

static void draw_verdict(const Painter *painter, Rect room)
{
    Suspicion weight = coins_suspected(&painter->belief, HEAVIER) != 0 ? HEAVIER : LIGHTER;
    g_autofree char *number = coins_list(coins_suspected(&painter->belief, weight));
    g_autoptr(PangoLayout) text =
        lettering_new(painter->cr, painter->font_family, 21, PANGO_WEIGHT_BOLD);
    Point centre = rect_centre(room);
    Colour colour = suspicion_colour(painter->palette, weight);
    Rect coin = {centre.x - 26, centre.y - 17, 34, 34};

    fill_disc(painter->cr, coin, colour);
    draw_squeezed(painter->cr, text, number, rect_centre(coin), 26, painter->palette->paper);
    fill_weight_mark(painter->cr, (Point){centre.x + 17.5, centre.y}, weight, 10, colour);
}

void coins_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family)
{
    Painter painter = {cr, palette, font_family, coins_belief(position)};
    Phase phase = painter.belief.phase;
    gboolean weighed = phase >= PHASE_LEFT_HEAVY && phase <= PHASE_RIGHT_HEAVY;
    Rect room = {weighed ? OUTCOME_WIDTH : 15, 3, WIDTH - OUTCOME_WIDTH - 3, HEIGHT - 6};

    /* Tiny letters snap to pixels, and could stray over the edge. */
    save_and_clip(cr, area);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / WIDTH, area.height / HEIGHT);
    if (weighed)
        draw_outcome(&painter);
    if (phase == PHASE_CHOSEN)
        draw_weighing(&painter);
    else if (belief_cases(&painter.belief) == 1)
        draw_verdict(&painter, room);
    else
        draw_suspects(&painter, room);
    cairo_restore(cr);
}

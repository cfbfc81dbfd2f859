#include "puzzles/coins/board/controls.h"

#include "board/pieces.h"
#include "puzzles/coins/board/face.h"

#include <glib/gi18n.h>

#define ON_WOOD 0xfaf3e0ff

static void draw_weighing_count(cairo_t *cr, const CoinsMotion *motion)
{
    const Scene *scene = motion->scene;
    Rect plinth = motion->layout.balance.plinth;
    guint weighings = 0;
    for (guint i = 0; i < scene->trail_length; i++)
        weighings += coins_move_kind(scene->trail[i]) == COINS_WEIGH;
    if (weighings == 0)
        return;

    g_autoptr(PangoLayout) text =
        lettering_new(cr, scene->font_family, MAX(9, plinth.height * 0.58), PANGO_WEIGHT_BOLD);
    g_autofree char *words = position_puzzle(scene->to)->and_or.describe_cost(weighings);
    g_autofree char *number = g_strdup_printf("%u", weighings);
    draw_centred(cr, text, lettering_width(text, words) < plinth.width - 4 ? words : number,
                 rect_centre(plinth), ON_WOOD);
}

static void draw_key(cairo_t *cr, const CoinsMotion *motion)
{
    static const Suspicion order[] = {EITHER, HEAVIER, LIGHTER, GENUINE};
    const char *names[] = {_("Genuine"), _("May be heavier"), _("May be lighter"), _("Either")};
    const Palette *palette = motion->scene->palette;
    Rect key = motion->layout.key;
    double size = motion->layout.text_size, sample = size * 1.5, gap = size * 0.4;
    g_autoptr(PangoLayout) text =
        lettering_new(cr, motion->scene->font_family, size * 0.94, PANGO_WEIGHT_NORMAL);
    double widths[G_N_ELEMENTS(order)] = {0}, words = 0, rest = -2 * gap;

    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        if ((order[i] & ~motion->to.known_weight) == 0) {
            words += widths[i] = lettering_width(text, names[order[i]]);
            rest += sample + 3 * gap;
        }
    }
    double squeeze = MIN(1, (key.width - rest) / words);
    Point at = {rect_centre(key).x - (rest + words * squeeze) / 2, rect_centre(key).y};
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        double width = widths[i] * squeeze;
        if (width == 0)
            continue;
        draw_coin_sample(cr, palette, (Rect){at.x, at.y - sample / 2, sample, sample}, order[i]);
        draw_squeezed(cr, text, names[order[i]], (Point){at.x + sample + gap + width / 2, at.y},
                      width, palette->dim_text);
        at.x += sample + width + 3 * gap;
    }
}

void draw_secret_ring(cairo_t *cr, const Palette *palette, Rect coin, Suspicion weight)
{
    double thickness = MAX(2, coin.width * 0.075), badge = MAX(9, coin.width * 0.42);
    Rect corner = {coin.x + coin.width - badge * 0.7,
                   weight == HEAVIER ? coin.y + coin.height - badge * 0.8 : coin.y - badge * 0.2,
                   badge, badge};
    stroke_circle(cr, rect_centre(coin), coin.width / 2 + thickness * 0.4, thickness,
                  palette->highlight);
    fill_disc(cr, corner, palette->highlight);
    fill_weight_mark(cr,
                     rect_centre(rect_moved(corner, 0, badge * (weight == HEAVIER ? 0.06 : -0.06))),
                     weight, badge * 0.38, palette->paper);
}

char *coins_describe_secret(const Belief *belief)
{
    return g_strdup_printf(belief->weight == HEAVIER
                               ? _("Solve must find coin %u, which is heavier")
                               : _("Solve must find coin %u, which is lighter"),
                           belief->false_coin + 1);
}

static void draw_secret(cairo_t *cr, const CoinsMotion *motion, PangoLayout *text)
{
    const Belief *belief = &motion->to;
    Rect row = motion->layout.controls;
    g_autofree char *words = !secret_is_possible(belief)
                                 ? g_strdup(_("Click the coin for Solve to find"))
                                 : coins_describe_secret(belief);
    draw_squeezed(cr, text, words, rect_centre(row), row.width, motion->scene->palette->highlight);
}

static gboolean is_useful(const Belief *belief, Control control)
{
    guint left = belief_coins_on(belief, LEFT_PAN), right = belief_coins_on(belief, RIGHT_PAN);
    if (control == BUTTON_WEIGH)
        return left > 0 && left == right && belief->phase <= PHASE_CHOSEN;
    if (control == BUTTON_CLEAR)
        return left + right > 0;
    return belief->phase != PHASE_NAMED && belief->known_weight & guess_weight(control);
}

static gboolean is_hinted(const Move *hint, Control control)
{
    if (hint == NULL || control == BUTTON_CLEAR)
        return FALSE;
    return control == BUTTON_WEIGH ? coins_move_kind(*hint) == COINS_WEIGH
                                   : coins_move_kind(*hint) == COINS_NAME &&
                                         coins_move_detail(*hint) == guess_weight(control);
}

static void draw_guess_label(cairo_t *cr, PangoLayout *text, Rect area, Suspicion weight,
                             Colour colour)
{
    const char *full = weight == HEAVIER ? _("Name as Heavier") : _("Name as Lighter");
    const char *brief = weight == HEAVIER ? _("Heavier") : _("Lighter");
    double mark = area.height * 0.26, indent = mark * 2.3, room = area.width - indent - mark;
    gboolean roomy = MAX(lettering_width(text, _("Name as Heavier")),
                         lettering_width(text, _("Name as Lighter"))) <= room;
    double width = MIN(room, lettering_width(text, roomy ? full : brief));
    Point centre = rect_centre(area);

    fill_weight_mark(cr, (Point){centre.x - (width + indent) / 2 + mark * 0.8, centre.y}, weight,
                     mark, colour);
    draw_squeezed(cr, text, roomy ? full : brief, (Point){centre.x + indent / 2, centre.y}, room,
                  colour);
}

static void draw_control(cairo_t *cr, const CoinsMotion *motion, PangoLayout *text, Control control)
{
    const Scene *scene = motion->scene;
    const Palette *palette = scene->palette;
    ItemId item = control_item(motion->to.coins, control);
    Rect area = coins_control_area(&motion->layout, control);
    gboolean guess = control >= BUTTON_HEAVIER, useful = is_useful(&motion->to, control);
    gboolean filled = scene->input_state.selected == item || (control == BUTTON_WEIGH && useful);
    double radius = area.height * (guess ? 0.2 : 0.5);
    Colour tint = guess    ? suspicion_colour(palette, guess_weight(control))
                  : filled ? palette->accent
                           : palette->text;
    Colour ink = !filled ? colour_faded(tint, useful                   ? 1
                                              : palette->high_contrast ? 0.75
                                                                       : 0.5)
                 : guess ? palette->paper
                         : palette->on_accent;
    double hover = scene->input_state.hovered == item ? 0.12 : 0;

    fill_rounded(cr, area, radius, colour_faded(tint, filled ? 1 - hover : 0.1 + hover));
    if (useful)
        outline_piece(cr, palette, area, radius);
    if (guess) {
        stroke_rounded(cr, rect_grown(area, -0.5), radius, 1,
                       colour_faded(tint, useful ? 0.6 : 0.2));
        draw_guess_label(cr, text, area, guess_weight(control), ink);
    } else {
        draw_squeezed(cr, text, control == BUTTON_WEIGH ? _("Weigh") : _("Clear Pans"),
                      rect_centre(area), area.width - radius, ink);
    }
    draw_item_rings(cr, scene, item, (Ring){area, radius, 1, .thickness = 2}, RING_FOCUS);
    if (is_hinted(scene->hint, control)) {
        Point above = {rect_centre(area).x, area.y - area.height * 0.16};
        draw_ring(cr, palette, (Ring){area, radius, 2.5, .thickness = 2}, RING_HINT);
        fill_arrowhead(cr, above, (Point){0, 1}, area.height * 0.3, palette->accent);
    }
}

void coins_draw_controls(cairo_t *cr, const CoinsMotion *motion)
{
    g_autoptr(PangoLayout) text =
        lettering_new(cr, motion->scene->font_family, motion->layout.text_size, PANGO_WEIGHT_BOLD);
    draw_weighing_count(cr, motion);
    if (motion->layout.key.height > 0)
        draw_key(cr, motion);
    if (shows_secret(motion->scene))
        draw_secret(cr, motion, text);
    for (Control control = 0; control < CONTROLS && scene_takes_moves(motion->scene); control++)
        draw_control(cr, motion, text, control);
}

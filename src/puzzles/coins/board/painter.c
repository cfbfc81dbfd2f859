#include "puzzles/coins/board/board.h"

#include "board/motion.h"
#include "board/pieces.h"
#include "puzzles/coins/board/balance.h"
#include "puzzles/coins/board/controls.h"
#include "puzzles/coins/board/face.h"

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    CoinsMotion motion;
    PangoLayout *numbers;
} Painter;

static double line_width(Rect coin)
{
    return CLAMP(coin.width * 0.07, 1.5, 4);
}

static Ring ring_round(Rect coin)
{
    return (Ring){coin, coin.width / 2, line_width(coin) * 0.3, .thickness = line_width(coin)};
}

static void draw_coin(const Painter *painter, guint coin)
{
    const CoinsMotion *motion = &painter->motion;
    const Scene *scene = painter->scene;
    Rect place = coins_place_now(motion, coin);
    CoinFace face = {
        .was = motion->from.suspicion[coin],
        .is = motion->to.suspicion[coin],
        .changed = motion->marks_changed,
        .struck = motion->unweighed.suspicion[coin] & ~motion->to.suspicion[coin],
        .lit = scene->input_state.hovered == (ItemId)coin && scene->input_state.dragged == NO_ITEM,
    };
    /* The still layer must not depend on the progress. */
    if (!coins_coin_moves(motion, coin)) {
        face.changed = 1;
        place = coins_place_at_rest(motion, coin);
    }
    if (is_found(&motion->to, coin))
        draw_rays(painter->cr, scene->palette, place,
                  is_found(&motion->from, coin) ? 1 : ease(scene->progress));
    draw_coin_face(painter->cr, scene->palette, place, face);
    draw_coin_number(painter->cr, painter->numbers, place, coin, coin_ink(scene->palette, face));
}

static void draw_ghost(const Painter *painter, guint coin)
{
    Rect place = rect_grown(coins_place_hinted(&painter->motion, coin), -1);
    const Palette *palette = painter->scene->palette;
    draw_hint_outline(painter->cr, palette, place, place.width / 2, line_width(place) * 0.6);
    draw_coin_number(painter->cr, painter->numbers, place, coin, palette->accent);
}

static gboolean is_coin(const Painter *painter, ItemId item)
{
    return item != NO_ITEM && (guint)item < painter->motion.to.coins;
}

/* Highlights the pan that the dragged coin would go to. */
static void draw_drop_target(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Balance *balance = &painter->motion.layout.balance;
    if (!is_coin(painter, scene->input_state.dragged) || !scene_is_dragging(scene))
        return;

    Pan pan = coins_drop_target(&painter->motion);
    if (pan != OFF_THE_PANS)
        draw_target_area(painter->cr, scene->palette,
                         rect_grown(balance_reach(balance, pan), -0.06 * balance->pan_width),
                         balance->pan_width * 0.1);
}

static void draw_marks(const Painter *painter, guint coin)
{
    const CoinsMotion *motion = &painter->motion;
    const Scene *scene = painter->scene;
    const Belief *to = &motion->to;
    Rect place = coins_place_now(motion, coin);
    gboolean to_move = motion->hinted.pan[coin] != to->pan[coin];
    gboolean to_name = scene->hint != NULL && coins_move_kind(*scene->hint) == COINS_NAME &&
                       coins_move_coin(*scene->hint) == coin;

    if (to_move || to_name)
        draw_ring(painter->cr, scene->palette, ring_round(place), RING_HINT);
    if (shows_secret(scene) && coin == to->false_coin && secret_is_possible(to) &&
        to->phase != PHASE_NAMED)
        draw_secret_ring(painter->cr, scene->palette, place, to->weight);
    draw_item_rings(painter->cr, scene, (ItemId)coin, ring_round(place), RING_BLAME);
    draw_item_rings(painter->cr, scene, (ItemId)coin,
                    ring_round(rect_grown(place, line_width(place))), RING_FOCUS);
}

void coins_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    g_autoptr(PangoLayout) numbers = lettering_new(cr, scene->font_family, 1, PANGO_WEIGHT_BOLD);
    Painter painter = {cr, scene, coins_motion(scene), numbers};
    const CoinsMotion *motion = &painter.motion;
    const Balance *balance = &motion->layout.balance;
    gboolean moving = layer == LAYER_MOVING;
    ItemId dragged = scene->input_state.dragged;

    if (moving) {
        draw_drop_target(&painter);
    } else {
        draw_coin_table(cr, scene->palette, &motion->layout);
        draw_balance_stand(cr, scene->palette, balance);
        coins_draw_controls(cr, motion);
    }
    if (coins_beam_moves(motion) == moving)
        draw_balance_beam(cr, scene->palette, balance, motion->tilt);
    for (guint coin = 0; coin < motion->to.coins; coin++)
        if (coins_coin_moves(motion, coin) == moving && (ItemId)coin != dragged)
            draw_coin(&painter, coin);
    if (!moving)
        return;
    for (guint coin = 0; coin < motion->to.coins; coin++)
        if (motion->hinted.pan[coin] != motion->to.pan[coin])
            draw_ghost(&painter, coin);
    if (is_coin(&painter, dragged))
        draw_coin(&painter, dragged);
    for (guint coin = 0; coin < motion->to.coins; coin++)
        draw_marks(&painter, coin);
}

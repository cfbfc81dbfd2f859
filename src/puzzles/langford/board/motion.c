#include "puzzles/langford/board/motion.h"

#include <math.h>

#define PILE_STEP 0.8 /* In card heights. The card below stays legible. */

/* A search lays its pairs from left to right, on top of those that were given. */
static guint order_laid(const CardRow *card_row, CardSet late, guint card)
{
    return (late & card_bit(card) ? 1U << 16 : 0) + langford_move(card, card_row->of[card].left);
}

static guint count_below(const CardRow *card_row, CardSet late, guint card, guint slot)
{
    guint below = 0, past_end = 2 * card_row->pairs + 1;
    for (guint other = 1; other <= card_row->pairs; other++) {
        Pair pair = card_row->of[other];
        below += (pair.left == slot || MIN(pair.right, past_end) == MIN(slot, past_end)) &&
                 order_laid(card_row, late, other) < order_laid(card_row, late, card);
    }
    return below;
}

static CardPlace place_card(const LangfordLayout *layout, const CardRow *card_row, CardSet late,
                            guint card, PairSide side)
{
    Pair pair = card_row->of[card];
    CardPlace place = {.slot = side == LEFT_CARD ? pair.left : pair.right};
    if (place.slot == 0) {
        place.area = langford_tray_card(layout, card, side == LEFT_CARD || pair.left != 0);
        return place;
    }

    /* A pile rises by less with each card, so it stays within the room for arcs. */
    double step = MIN(layout->card_height * PILE_STEP, layout->arc_height * 0.75);
    place.level = count_below(card_row, late, card, place.slot);
    double rise = layout->arc_height * (1 - pow(1 - step / layout->arc_height, place.level));
    place.area = rect_moved(langford_slot_card(layout, place.slot), 0, -round(rise));
    return place;
}

static void place_all(const LangfordLayout *layout, const CardRow *card_row, CardSet late,
                      PairPlace *places)
{
    for (guint card = 1; card <= card_row->pairs; card++)
        for (PairSide side = 0; side < CARDS_IN_PAIR; side++)
            places[card].cards[side] = place_card(layout, card_row, late, card, side);
}

static CardSet cards_changed(const CardRow *before, const CardRow *after)
{
    CardSet changed = 0;
    for (guint card = 1; card <= after->pairs; card++)
        if (before->of[card].left != after->of[card].left ||
            before->of[card].right != after->of[card].right)
            changed |= card_bit(card);
    return changed;
}

static void raise_pair(const LangfordLayout *layout, PairPlace *pair)
{
    double rise = round(MIN(layout->card_height * 0.3, layout->arc_height * 0.4));
    for (PairSide side = 0; side < CARDS_IN_PAIR; side++)
        pair->cards[side].area.y -= rise;
}

LangfordMotion langford_motion(const Scene *scene, const LangfordLayout *layout)
{
    LangfordMotion motion = {scene, layout, langford_card_row(scene->from),
                             langford_card_row(scene->to),
                             .laid = scene_placed_pieces(scene, langford_move_card, LANGFORD_LIFT)};

    if (motion.before.pairs != motion.after.pairs)
        motion.before = (CardRow){.pairs = motion.after.pairs};
    place_all(layout, &motion.before, motion.laid | cards_changed(&motion.before, &motion.after),
              motion.from);
    place_all(layout, &motion.after, motion.laid, motion.to);
    if (scene->progress < 1)
        motion.dragged = item_card(&motion.before, scene->input_state.dragged);
    if (scene->taking_back && scene->trail_length > 0) {
        motion.taken_back = langford_move_card(*scene_last_move(scene));
        raise_pair(layout, &motion.to[motion.taken_back]);
    }
    return motion;
}

gboolean langford_pair_moves(const LangfordMotion *motion, guint card)
{
    gboolean differs = FALSE;
    for (PairSide side = 0; side < CARDS_IN_PAIR; side++) {
        const CardPlace *from = &motion->from[card].cards[side];
        const CardPlace *to = &motion->to[card].cards[side];
        differs |= from->slot != to->slot || from->level != to->level;
    }
    return motion->scene->progress < 1 && (differs || card == motion->dragged);
}

/* The offset from the dragged card to its partner. Over the row, it follows the row's wrapping. */
static Point partner_offset(const LangfordMotion *motion, int span)
{
    int slot = (int)item_slot(&motion->before, motion->scene->input_state.hovered);
    if (slot == 0 || slot + span < 1 || slot + span > 2 * (int)motion->before.pairs)
        return (Point){span * motion->layout->pitch, 0};
    Rect held = langford_slot_card(motion->layout, (guint)slot);
    Rect partner = langford_slot_card(motion->layout, (guint)(slot + span));
    return (Point){partner.x - held.x, partner.y - held.y};
}

static Rect carried(const LangfordMotion *motion, PairSide side)
{
    const InputState *input_state = &motion->scene->input_state;
    guint over = item_slot(&motion->before, input_state->hovered);
    Landing landing = landing_of(&motion->before, input_state->dragged, over);
    PairSide held = landing.left == (int)over ? LEFT_CARD : RIGHT_CARD;
    guint origin = item_slot(&motion->before, input_state->dragged);
    Point centre =
        rect_centre(origin != 0 ? langford_slot_card(motion->layout, origin)
                                : langford_tray_card(motion->layout, landing.card, TRUE));
    Rect card = langford_slot_card(motion->layout, 1);
    int span = landing.right - landing.left;
    Point offset =
        side == held ? (Point){0, 0} : partner_offset(motion, held == LEFT_CARD ? span : -span);

    return rect_centred(point_moved(point_moved(centre, input_state->drag), offset), card.width,
                        card.height);
}

Rect langford_card_now(const LangfordMotion *motion, guint card, PairSide side)
{
    Rect start =
        card == motion->dragged ? carried(motion, side) : motion->from[card].cards[side].area;
    return rect_between(start, motion->to[card].cards[side].area, ease(motion->scene->progress));
}

#include "puzzles/langford/board/slots.h"

G_STATIC_ASSERT((gsize)2 * MOST_PAIRS <= 8 * sizeof(ItemSet));

guint item_slot(const Spread *spread, ItemId item)
{
    return item != NO_ITEM && (guint)item < 2 * spread->pairs ? (guint)item + 1 : 0;
}

guint item_tray_card(const Spread *spread, ItemId item)
{
    int card = item + 1 - 2 * (int)spread->pairs;
    return card >= 1 && card <= (int)spread->pairs ? (guint)card : 0;
}

guint item_card(const Spread *spread, ItemId item)
{
    guint slot = item_slot(spread, item), card = item_tray_card(spread, item);
    if (slot != 0)
        return spread_card_at(spread, slot);
    return card != 0 && spread->of[card].right == 0 ? card : 0;
}

Landing landing_of(const Spread *spread, ItemId held, guint slot)
{
    guint card = item_card(spread, held), origin = item_slot(spread, held);
    Pair pair = spread->of[card];
    int span = (int)card + 1;
    /* From the tray, a lone card's partner may go on either side of it. */
    gboolean holds_right =
        origin != 0 ? origin == pair.right : pair.left != 0 && slot == pair.left + card + 1;
    int left = holds_right ? (int)slot - span : (int)slot;
    return (Landing){card, left, left + span};
}

gboolean landing_is_in_row(const Spread *spread, Landing landing)
{
    return landing.left >= 1 && landing.right <= 2 * (int)spread->pairs;
}

ItemSet landing_obstacles(const Spread *spread, Landing landing)
{
    ItemSet held = 0;
    for (guint card = 1; card <= spread->pairs; card++)
        if (card != landing.card)
            held |= slot_bit(spread->of[card].left) | slot_bit(spread->of[card].right);
    return held & (slot_bit((guint)MAX(0, landing.left)) | slot_bit((guint)landing.right));
}

gboolean pair_is_misspaced(const Spread *spread, guint card)
{
    Pair pair = spread->of[card];
    return pair.right != 0 && pair.right != pair.left + card + 1;
}

Position *position_with_spread(const Position *position, const Spread *spread)
{
    g_autofree void *state = g_malloc(position_problem(position)->space.state_size);
    langford_pack(spread, state);
    return position_with_state(position, state);
}

#include "puzzles/langford/board/slots.h"

G_STATIC_ASSERT((gsize)2 * MOST_PAIRS <= 8 * sizeof(ItemSet));

guint item_slot(const CardRow *card_row, ItemId item)
{
    return item != NO_ITEM && (guint)item < 2 * card_row->pairs ? (guint)item + 1 : 0;
}

guint item_tray_card(const CardRow *card_row, ItemId item)
{
    int card = item + 1 - 2 * (int)card_row->pairs;
    return card >= 1 && card <= (int)card_row->pairs ? (guint)card : 0;
}

guint item_card(const CardRow *card_row, ItemId item)
{
    guint slot = item_slot(card_row, item), card = item_tray_card(card_row, item);
    if (slot != 0)
        return card_row_card_at(card_row, slot);
    return card != 0 && card_row->of[card].right == 0 ? card : 0;
}

Landing landing_of(const CardRow *card_row, ItemId held, guint slot)
{
    guint card = item_card(card_row, held), origin = item_slot(card_row, held);
    Pair pair = card_row->of[card];
    int span = (int)card + 1;
    /* From the tray, a lone card's partner may go on either side of it. */
    gboolean holds_right =
        origin != 0 ? origin == pair.right : pair.left != 0 && slot == pair.left + card + 1;
    int left = holds_right ? (int)slot - span : (int)slot;
    return (Landing){card, left, left + span};
}

gboolean landing_is_in_row(const CardRow *card_row, Landing landing)
{
    return landing.left >= 1 && landing.right <= 2 * (int)card_row->pairs;
}

ItemSet landing_obstacles(const CardRow *card_row, Landing landing)
{
    ItemSet held = 0;
    for (guint card = 1; card <= card_row->pairs; card++)
        if (card != landing.card)
            held |= slot_bit(card_row->of[card].left) | slot_bit(card_row->of[card].right);
    return held & (slot_bit((guint)MAX(0, landing.left)) | slot_bit((guint)landing.right));
}

gboolean pair_is_misspaced(const CardRow *card_row, guint card)
{
    Pair pair = card_row->of[card];
    return pair.right != 0 && pair.right != pair.left + card + 1;
}

Position *position_with_spread(const Position *position, const CardRow *card_row)
{
    g_autofree void *state = g_malloc(position_problem(position)->space.state_size);
    langford_pack(card_row, state);
    return position_with_state(position, state);
}

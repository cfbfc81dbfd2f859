#include "boards/langford/langford-practice.h"

#include "boards/langford/langford-slots.h"
#include "search/constraints.h"

/* A lone card does not close a gap, as the search still has to find its partner. */
static guint first_gap(const Spread *spread)
{
    guint64 held = 0;
    guint slot = 1;
    for (guint card = 1; card <= spread->pairs; card++)
        if (spread->of[card].right != 0)
            held |= slot_bit(spread->of[card].left) | slot_bit(spread->of[card].right);
    while (held & slot_bit(slot))
        slot++;
    return slot;
}

static gboolean is_consistent(const Position *position)
{
    return position_problem(position)->constraints->is_consistent(position->instance,
                                                                  position->state);
}

/* A pair that spoiled a sound row has been rejected, and the next one takes its place. */
static Spread without_rejected(const Scene *scene)
{
    Spread spread = langford_spread(scene->to), before = spread;
    if (scene->trail_length == 0)
        return spread;
    before.of[langford_move_card(scene->trail[scene->trail_length - 1])] = (Pair){0};
    g_autoptr(Position) parent = position_with_spread(scene->to, &before);
    return scene->taking_back || (!is_consistent(scene->to) && is_consistent(parent)) ? before
                                                                                      : spread;
}

static Position *with_pair(const Scene *scene, Spread spread, guint card, guint slot)
{
    if (card > spread.pairs || spread.of[card].right != 0 || slot > 2 * spread.pairs)
        return NULL;
    spread.of[card] = langford_move_pair(langford_move(card, slot));
    return position_with_spread(scene->to, &spread);
}

static Position *with_next_number(const Scene *scene, guint slot)
{
    Spread spread = langford_spread(scene->to);
    guint next = 1;
    for (guint i = 0; i < scene->trail_length; i++) {
        guint card = langford_move_card(scene->trail[i]);
        guint left = langford_move_pair(scene->trail[i]).left;
        if (left >= slot)
            spread.of[card] = (Pair){0};
        if (left == slot)
            next = card + 1;
    }
    while (next <= spread.pairs && spread.of[next].right != 0)
        next++;
    return with_pair(scene, spread, next, slot);
}

Position *langford_item_position(const Scene *scene, ItemId item)
{
    Spread spread = without_rejected(scene);
    guint slot = item_slot(&spread, item);
    return slot != 0 ? with_next_number(scene, slot)
                     : with_pair(scene, spread, item_tray_card(&spread, item), first_gap(&spread));
}

/* The board's items are the slots of the row, and then each number's place in the tray. Only slots
 * are ever blamed, and they all fit in an ItemSet. */
#pragma once

#include "board/layout.h"
#include "puzzles/langford/rules.h"

/* A bit for each number. */
typedef guint64 CardSet;

static inline CardSet card_bit(guint card)
{
    return (CardSet)1 << card;
}

/* The colours repeat, so each round is a different shade, and 7 is not mistaken for 1. */
static inline Colour card_face(const Palette *palette, guint card)
{
    guint lap = (card - 1) / SERIES_LENGTH % 3;
    return colour_mix(palette->series[(card - 1) % SERIES_LENGTH], palette->on_accent ^ 0xffffff00,
                      lap == 0 ? 0 : 0.6 - 0.2 * lap);
}

static inline ItemId item_of_slot(guint slot)
{
    return (ItemId)slot - 1;
}

static inline ItemId item_in_tray(guint pairs, guint card)
{
    return (ItemId)(2 * pairs + card - 1);
}

/* Returns 0 unless the item is a slot. */
guint item_slot(const CardRow *card_row, ItemId item);

/* The number whose place in the tray the item is; 0 if it is none. */
guint item_tray_card(const CardRow *card_row, ItemId item);

/* The number of the card that lies at the item, in the row or the tray; 0 if none does. */
guint item_card(const CardRow *card_row, ItemId item);

/* Where a pair would go. Either slot may be off the row. */
typedef struct {
    guint card;
    int left, right;
} Landing;

/* Where a pair lands when the card at `held` goes to `slot`. The tray gives the left card. */
Landing landing_of(const CardRow *card_row, ItemId held, guint slot);

gboolean landing_is_in_row(const CardRow *card_row, Landing landing);

/* The slots that the landing needs but other pairs hold, as items. */
ItemSet landing_obstacles(const CardRow *card_row, Landing landing);

gboolean pair_is_misspaced(const CardRow *card_row, guint card);

/* Another state of the same instance. */
Position *position_with_spread(const Position *position, const CardRow *card_row);

/* The layout of the river. The items are the figures, then the boat, then in Play its button. */
#pragma once

#include "board/layout.h"
#include "puzzles/river/rules.h"

typedef enum { START_BANK, FAR_BANK } Bank;

typedef struct {
    const RiverRules *rules;
    double unit; /* The height of a figure. */
    Rect frame;
    double corner; /* The radius of the frame's corners. */
    Rect headings; /* Two lines of text at the top of the sky. */
    Rect river;    /* It runs down from the horizon, and has the width of the crossing. */
    guint columns;
    Rect crowd[2]; /* The area in which the figures stand on each bank. */
    Rect dock[2];  /* The hull at each bank. */
    Rect button;
} RiverLayout;

RiverLayout river_layout(const Scene *scene);

/* Where the feet of the passenger in a seat are. */
Point layout_seat(const RiverLayout *layout, Rect hull, guint seat);

/* Where a figure's feet are. Each figure has a place of its own on each bank. */
Point layout_feet(const RiverLayout *layout, Party state, Party aboard, Rect hull, guint figure);

Rect layout_figure_area(const RiverLayout *layout, Point feet, gboolean aboard);

static inline Bank bank_of(Party state, guint figure)
{
    return party_has(state, figure) ? START_BANK : FAR_BANK;
}

static inline Bank bank_of_boat(Party state)
{
    return boat_is_at_start(state) ? START_BANK : FAR_BANK;
}

static inline ItemId boat_item(const RiverRules *rules)
{
    return (ItemId)rules->figure_count;
}

static inline ItemId button_item(const RiverRules *rules)
{
    return boat_item(rules) + 1;
}

/* The party is empty for any item but a figure. */
static inline Party party_of_item(const RiverRules *rules, ItemId item)
{
    return item != NO_ITEM && item < boat_item(rules) ? FIGURE_BIT(item) : 0;
}

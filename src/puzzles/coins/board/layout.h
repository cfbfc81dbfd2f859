/* Where the balance, the table, the buttons and the coins go. */
#pragma once

#include "board/layout.h"
#include "puzzles/coins/rules.h"

/* The items are the coins, in order, and then in Play these. */
typedef enum { BUTTON_WEIGH, BUTTON_CLEAR, PLAQUE_HEAVIER, PLAQUE_LIGHTER, CONTROLS } Control;

static inline ItemId control_item(guint coins, Control control)
{
    return (ItemId)(coins + control);
}

static inline Suspicion plaque_weight(Control plaque)
{
    return plaque == PLAQUE_HEAVIER ? HEAVIER : LIGHTER;
}

/* More could never be matched on the other pan. */
static inline guint pan_capacity(guint coins)
{
    return coins / 2;
}

/* A tilt runs from -1, with the left pan down, to 1. */
typedef struct {
    Point pivot;
    double pan_width; /* Every other measure follows from it. */
    Rect plinth;
} Balance;

typedef struct {
    guint coins;
    double text_size;
    Rect caption;
    Balance balance;
    Rect table;
    guint columns, rows;
    double pitch; /* Of the coins on the table. */
    Rect key;     /* Of no height where there is no room for it. */
    Rect controls;
} CoinsLayout;

CoinsLayout coins_layout(const Scene *scene);
Rect coins_control_area(const CoinsLayout *layout, Control control);

double tilt_of(Phase phase);
Point balance_hook(const Balance *balance, Pan pan, double tilt);
Point balance_dish(const Balance *balance, Pan pan, double tilt); /* The middle of its rim. */

/* All that a pan sweeps, and so where a coin may be dropped for it. */
Rect balance_reach(const Balance *balance, Pan pan);

Rect coins_home(const CoinsLayout *layout, guint coin);

/* The place of a coin among `pile`, which has a bit for each coin on the pan. */
Rect coins_place_in_pile(const CoinsLayout *layout, Point dish, guint64 pile, guint coin);

/* Where the false coin is shown off. */
Rect coins_place_of_honour(const CoinsLayout *layout);

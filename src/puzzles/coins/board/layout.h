/* Where the balance, the table, the buttons and the coins go. */
#pragma once

#include "board/layout.h"
#include "puzzles/coins/rules.h"

/* The items are the coins, in order, and then in Play these controls. */
typedef enum { BUTTON_WEIGH, BUTTON_CLEAR, BUTTON_HEAVIER, BUTTON_LIGHTER, CONTROLS } Control;

static inline ItemId control_item(guint coins, Control control)
{
    return (ItemId)(coins + control);
}

static inline Suspicion guess_weight(Control guess)
{
    return guess == BUTTON_HEAVIER ? HEAVIER : LIGHTER;
}

/* A pan takes half of the coins, since more could never be matched on the other. */
static inline guint pan_capacity(guint coins)
{
    return coins / 2;
}

/* A tilt runs from -1, with the left pan down, to 1. */
typedef struct {
    Point pivot;
    double pan_width; /* All other sizes are multiples of this. */
    Rect plinth;
} Balance;

typedef struct {
    guint coins;
    double text_size;
    Balance balance;
    Rect table;
    guint columns, rows;
    double pitch; /* From one coin on the table to the next. */
    Rect key;     /* Its height is 0 if there is no room for it. */
    Rect controls;
} CoinsLayout;

CoinsLayout coins_layout(const Scene *scene);
Rect coins_control_area(const CoinsLayout *layout, Control control);

double tilt_of(Phase phase);
Point balance_hook(const Balance *balance, Pan pan, double tilt);
Point balance_dish(const Balance *balance, Pan pan, double tilt); /* The middle of its rim. */

/* The area that a pan can swing through, and in which a coin may be dropped for it. */
Rect balance_reach(const Balance *balance, Pan pan);

Rect coins_home(const CoinsLayout *layout, guint coin);

/* The place of a coin among `pile`, which has a bit for each coin on the pan. */
Rect coins_place_in_pile(const CoinsLayout *layout, Point dish, guint64 pile, guint coin);

/* Where the false coin is displayed once it is found. */
Rect coins_place_when_found(const CoinsLayout *layout);

/* Whether the scene shows which coin is false. */
static inline gboolean shows_secret(const Scene *scene)
{
    return scene->editing && !scene->is_neutral;
}

/* Where each card lies in a position, and where it is on its way from one position to another. */
#pragma once

#include "puzzles/langford/board/layout.h"

typedef enum { LEFT_CARD, RIGHT_CARD, CARDS_IN_PAIR } PairSide;

typedef struct {
    Rect area;
    guint slot;  /* 0 in the tray. */
    guint level; /* How many cards lie under it in that slot. */
} CardPlace;

typedef struct {
    CardPlace cards[CARDS_IN_PAIR];
} PairPlace;

typedef struct {
    const Scene *scene;
    const LangfordLayout *layout;
    CardRow before, after;
    PairPlace from[MOST_PAIRS + 1], to[MOST_PAIRS + 1]; /* Indexed by card. */
    CardSet laid;     /* The pairs that the trail has laid. The others in the row were given. */
    guint dragged;    /* A card, or 0. */
    guint taken_back; /* A card that a search is taking back, or 0. */
} LangfordMotion;

LangfordMotion langford_motion(const Scene *scene, const LangfordLayout *layout);

/* Whether the pair's place depends on the progress or the drag. */
gboolean langford_pair_moves(const LangfordMotion *motion, guint card);
Rect langford_card_now(const LangfordMotion *motion, guint card, PairSide side);

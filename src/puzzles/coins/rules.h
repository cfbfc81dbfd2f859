/* The counterfeit coin as an AND/OR problem. A state is what is known of each coin, and what is on
 * the balance. Coins count from 0 here. */
#pragma once

#include "puzzle/puzzle.h"

enum { FEWEST_COINS = 2, MOST_COINS = 40 };

/* How a coin could still be false. Each bit that is set, for each coin, is one possible case. */
typedef enum { GENUINE = 0, HEAVIER = 1, LIGHTER = 2, EITHER = HEAVIER | LIGHTER } Suspicion;
#define SUSPICION_MARKS ".HL?" /* How text writes each Suspicion. */

typedef enum { OFF_THE_PANS, LEFT_PAN, RIGHT_PAN } Pan;

typedef enum {
    PHASE_LOADING, /* The balance is held level, and the pans may be changed. */
    PHASE_CHOSEN,  /* A search has loaded it, so the outcome is next: an AND node. */
    PHASE_LEFT_HEAVY,
    PHASE_BALANCED,
    PHASE_RIGHT_HEAVY,
    PHASE_NAMED, /* The goal. */
} Phase;

/* The belief state, together with the instance's options. */
typedef struct {
    guint coins;
    Suspicion known_weight; /* What is known at the start about the false coin's weight. */
    guint false_coin;       /* The secret, which only playback follows. */
    Suspicion weight;       /* HEAVIER or LIGHTER. */

    Phase phase;
    guint8 suspicion[MOST_COINS];
    guint8 pan[MOST_COINS];
} Belief;

typedef struct {
    Instance instance;
    Belief fresh; /* Before any weighing. */
} CoinsRules;

Position *coins_position_new(const Belief *belief);
Belief coins_belief(const Position *position);

/* Gives the same coins and secret, before any weighing. */
Belief belief_afresh(Belief belief);

/* Changes the secret and empties the pans. What is known stays unless it rules the secret out. */
Position *coins_position_with_secret(const Belief *belief, guint coin, Suspicion weight);

guint belief_cases(const Belief *belief);
guint belief_coins_on(const Belief *belief, Pan pan);

/* Gives what is known after the loaded pans have this outcome, which may leave no case. */
Belief belief_after(Belief belief, Phase outcome);

/* The outcome that leaves the most cases, which is also the one that needs the most weighings. */
Phase belief_least_helpful(const Belief *belief);

typedef enum { COINS_CHOOSE, COINS_PUT, COINS_CLEAR, COINS_WEIGH, COINS_NAME } CoinsMoveKind;

static inline CoinsMoveKind coins_move_kind(Move move)
{
    return move >> 24;
}

/* Only a search uses COINS_CHOOSE, which loads both pans at once. These are the manual moves. */
static inline Move coins_put(guint coin, Pan pan)
{
    return COINS_PUT << 24 | pan << 8 | coin;
}

static inline Move coins_clear(void)
{
    return COINS_CLEAR << 24;
}

/* The pans must hold equally many coins, and the outcome must leave at least one case. */
static inline Move coins_weigh(Phase outcome)
{
    return COINS_WEIGH << 24 | outcome << 8;
}

/* Naming the false coin is legal only when just one case is left. */
static inline Move coins_name(guint coin, Suspicion weight)
{
    return COINS_NAME << 24 | weight << 8 | coin;
}

static inline guint coins_move_coin(Move move)
{
    return move & 0xff;
}

/* Gives the move's Pan, Phase or Suspicion, depending on its kind. */
static inline guint coins_move_detail(Move move)
{
    return move >> 8 & 0xff;
}

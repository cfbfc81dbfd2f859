/* One instant of a scene: how far the beam has swung, where each coin is, and what is known. */
#pragma once

#include "puzzles/coins/board/layout.h"

typedef struct {
    const Scene *scene;
    CoinsLayout layout;
    Belief from, to;
    Belief hinted;    /* `to`, with its pans as a hint would load them. */
    Belief unweighed; /* `to`, before the latest weighing. */
    double tilt;
    double marks_changed; /* How far the coins have changed their marks, from 0 to 1. */
} CoinsMotion;

CoinsMotion coins_motion(const Scene *scene);

/* Whether the beam's or the coin's picture depends on the progress or the drag. */
gboolean coins_beam_moves(const CoinsMotion *motion);
gboolean coins_coin_moves(const CoinsMotion *motion, guint coin);

Rect coins_place_now(const CoinsMotion *motion, guint coin);
Rect coins_place_at_rest(const CoinsMotion *motion, guint coin);
Rect coins_place_hinted(const CoinsMotion *motion, guint coin);

/* Where the dragged coin would land. */
Pan coins_drop_target(const CoinsMotion *motion);

static inline gboolean is_found(const Belief *belief, guint coin)
{
    return belief->phase == PHASE_NAMED && belief->suspicion[coin] != GENUINE;
}

/* Whether the secret is still possible. The weighings in Play may have ruled it out. */
static inline gboolean secret_is_possible(const Belief *belief)
{
    return (belief->suspicion[belief->false_coin] & belief->weight) != 0;
}

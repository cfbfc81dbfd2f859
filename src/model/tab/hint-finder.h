/* Finds hints for manual play. */
#pragma once

#include "model/tab/play-state.h"
#include "puzzle/answer/answer.h"

typedef struct HintFinder HintFinder;

typedef struct {
    Move move;
    guint moves_left; /* Counting this one. */
    const Answer *plan;
} Hint;

/* `changed` is called from the main loop when its search ends. */
HintFinder *hint_finder_new(void (*changed)(void *data), void *data);
void hint_finder_free(HintFinder *finder);

/* Sets the player's current position, and withdraws any hint. */
void hint_finder_follow(HintFinder *finder, const PlayState *state);

/* Later hints follow this solution, until the player leaves it. */
void hint_finder_adopt(HintFinder *finder, const Answer *solution);
/* The same, unless a hint is showing or the current plan already passes this position. */
void hint_finder_offer(HintFinder *finder, const Answer *solution);

void hint_finder_ask(HintFinder *finder);
void hint_finder_withdraw_hint(HintFinder *finder);
gboolean hint_finder_is_thinking(const HintFinder *finder);

/* Returns the answer of a search for a hint that found none, or NULL. */
const Answer *hint_finder_failure(const HintFinder *finder);

/* Returns FALSE unless a hint was requested at this position and is ready. */
gboolean hint_finder_hint(const HintFinder *finder, Hint *hint);

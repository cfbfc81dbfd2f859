/* Help for someone who plays by hand: hints, and at the finish the fewest moves to compare with. */
#pragma once

#include "model/tab/play-state.h"
#include "puzzle/answer/answer.h"

typedef struct HintFinder HintFinder;

typedef struct {
    Move move;
    guint moves_left; /* Counting this one. */
    const Answer *plan;
} Hint;

/* `changed` is called from the main loop when a search of its own has answered. */
HintFinder *hint_finder_new(void (*changed)(void *data), void *data);
void hint_finder_free(HintFinder *finder);

/* Tells it where the player now is. It takes back any hint. */
void hint_finder_follow(HintFinder *finder, const PlayState *state);

/* Later hints follow this solution, until the player leaves it. */
void hint_finder_adopt(HintFinder *finder, const Answer *solution);

void hint_finder_ask(HintFinder *finder);
void hint_finder_withdraw_hint(HintFinder *finder);
gboolean hint_finder_is_thinking(const HintFinder *finder);

/* The search that found no hint where one was asked for, or NULL. */
const Answer *hint_finder_failure(const HintFinder *finder);

/* FALSE unless a hint was asked for here and is ready. */
gboolean hint_finder_hint(const HintFinder *finder, Hint *hint);

/* The best solution known from where play began. NULL until the finish, and while it is sought.
 * A game has none. */
const Answer *hint_finder_best(const HintFinder *finder);

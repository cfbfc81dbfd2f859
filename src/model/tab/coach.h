/* Help for someone who plays by hand: hints, and at the finish the fewest moves to compare with. */
#pragma once

#include "model/tab/history.h"
#include "puzzle/answer/answer.h"

typedef struct Coach Coach;

typedef struct {
    Move move;
    guint moves_left; /* Counting this one. */
    const Answer *plan;
} Hint;

/* `changed` is called from the main loop when a search of the coach's has answered. */
Coach *coach_new(void (*changed)(void *data), void *data);
void coach_free(Coach *coach);

/* Tells it where the player now is. It takes back any hint. */
void coach_follow(Coach *coach, const Moment *moment);

/* Later hints follow this solution, until the player leaves it. */
void coach_adopt(Coach *coach, const Answer *solution);

void coach_ask(Coach *coach);
void coach_withdraw_hint(Coach *coach);
gboolean coach_is_thinking(const Coach *coach);

/* The search that found no hint where one was asked for, or NULL. */
const Answer *coach_failure(const Coach *coach);

/* FALSE unless a hint was asked for here and is ready. */
gboolean coach_hint(const Coach *coach, Hint *hint);

/* The best solution known from where play began. NULL until the finish, and while it is sought.
 * A game has none. */
const Answer *coach_best(const Coach *coach);

/* Keeps the value of each move of a game up to date, in the background. */
#pragma once

#include "puzzle/answer/answer.h"
#include "puzzle/game/move-values.h"

typedef struct Analyst Analyst;

/* `changed` is called from the main loop when an outlook has come. */
Analyst *analyst_new(void (*changed)(void *data), void *data);
void analyst_free(Analyst *analyst);

/* With a NULL position no values are wanted. `answer` may be NULL; if it is proved and its line
 * goes through the position, its move is the best. The same again changes nothing. */
void analyst_follow(Analyst *analyst, const Position *position, guint look_ahead,
                    const Answer *answer);
/* The values are then those that it has so far. */
void analyst_stop(Analyst *analyst);

const MoveValues *analyst_move_values(const Analyst *analyst); /* NULL while there is none. */
gboolean analyst_is_busy(const Analyst *analyst);

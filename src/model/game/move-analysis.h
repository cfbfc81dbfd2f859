/* Keeps the value of each move of a game up to date, in the background. */
#pragma once

#include "puzzle/answer/answer.h"
#include "puzzle/game/move-values.h"

typedef struct MoveAnalysis MoveAnalysis;

/* `changed` is called from the main loop when an outlook has come. */
MoveAnalysis *move_analysis_new(void (*changed)(void *data), void *data);
void move_analysis_free(MoveAnalysis *analysis);

/* With a NULL position no values are wanted. `answer` may be NULL; if it is proved and its line
 * goes through the position, its move is the best. The same again changes nothing. */
void move_analysis_follow(MoveAnalysis *analysis, const Position *position, guint look_ahead,
                          const Answer *answer);
/* The values are then those that it has so far. */
void move_analysis_stop(MoveAnalysis *analysis);

/* Returns NULL until values have been found. */
const MoveValues *move_analysis_values(const MoveAnalysis *analysis);
gboolean move_analysis_is_busy(const MoveAnalysis *analysis);

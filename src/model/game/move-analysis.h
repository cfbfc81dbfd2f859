/* Keeps the value of each move of a game up to date, in the background. */
#pragma once

#include "puzzle/answer/answer.h"
#include "puzzle/game/move-values.h"

typedef struct MoveAnalysis MoveAnalysis;

/* `changed` is called from the main loop when new values are ready. */
MoveAnalysis *move_analysis_new(void (*changed)(void *data), void *data);
void move_analysis_free(MoveAnalysis *analysis);

/* Analyses the position, or nothing if it is NULL. If `answer`, which may be NULL, is proved and
 * passes through the position, its move is marked best. A repeated call changes nothing. */
void move_analysis_follow(MoveAnalysis *analysis, const Position *position, guint look_ahead,
                          const Answer *answer);
/* Stops the analysis early, keeping the values found so far. */
void move_analysis_stop(MoveAnalysis *analysis);

/* Returns NULL until values have been found. */
const MoveValues *move_analysis_values(const MoveAnalysis *analysis);
gboolean move_analysis_is_busy(const MoveAnalysis *analysis);

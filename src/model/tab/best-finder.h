/* Finds the best solution from where play began, to compare the player's moves with. Nobody has
 * asked for this search, so it uses one core, little memory and at most a few seconds. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct BestFinder BestFinder;

/* `found` is called from the main loop when its search ends. */
BestFinder *best_finder_new(void (*found)(void *data), void *data);
void best_finder_free(BestFinder *finder);

/* It searches only while the answer is wanted, and keeps the answer until the start changes. */
void best_finder_follow(BestFinder *finder, const Position *start, gboolean wanted);

/* Takes another search's answer, if that is of the same start and is proved best. */
void best_finder_offer(BestFinder *finder, const Answer *answer);

/* NULL until a search has ended. It may have ended at a limit. */
const Answer *best_finder_answer(const BestFinder *finder);
gboolean best_finder_is_searching(const BestFinder *finder);

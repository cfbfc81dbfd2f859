/* Making a position of coins, from options and from text. */
#pragma once

#include "puzzle/puzzle.h"

/* By Suspicion. */
#define SUSPICION_MARKS ".HL?"

extern const PuzzleOption coins_options[];

Position *coins_create(const char *text, const Setting *settings, GError **error);
Position *coins_read(const Position *current, const char *text, GError **error);

/* Why a game of shogi ended, in words. */
#pragma once

#include "puzzle/position.h"

/* This is GameInfo's `explain_ending`. It gives NULL for a game that goes on. */
char *shogi_explain_ending(const Position *position);

#pragma once

#include "puzzles/shogi/rules/history.h"

/* A quiet position with about equal material and no mate in three, without the moves that led to
 * it. It uses neither the engine nor the weights, so that a seed always gives the same one. */
ShogiGame shogi_middle_game(GRand *random);

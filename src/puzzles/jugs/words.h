/* The jugs in translated words, which belong to the caller. */
#pragma once

#include "puzzles/jugs/rules.h"

char *jugs_describe_move(const Position *before, Move move);
char *jugs_describe_terms(const Position *position);
char *jugs_describe_goal(const Jugs *jugs); /* "Goal: 4 L in any jug" */

/* Why a move pours nothing. */
char *jugs_explain_refusal(const Jugs *jugs, Move move);

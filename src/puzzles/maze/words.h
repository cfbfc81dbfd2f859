/* Translated words for a maze and its moves. */
#pragma once

#include "puzzle/position.h"

char *maze_describe_move(const Position *before, Move move);
char *maze_describe_rules(const Position *position);
char *maze_describe_terms(const Position *position);

#pragma once

#include "puzzles/graph/rules.h"
#include "puzzles/puzzle.h"

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

#pragma once

#include "puzzle/puzzle.h"
#include "puzzles/graph/rules.h"

enum { GRAPH_START, GRAPH_GOAL, GRAPH_EDGES };
extern const PuzzleOption graph_options[];

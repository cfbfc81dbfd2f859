#pragma once

#include "search/strategy.h"

/* IDA* on pattern tables, for the 4×4 board. */
extern const Strategy sliding_patterns;

/* Whether it would start at once, with no table to load or build. */
gboolean sliding_patterns_are_ready(const Problem *problem, Tables size);

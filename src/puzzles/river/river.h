/* The three river crossings. */
#pragma once

#include "puzzle/puzzle.h"

/* A crossing in playback is long enough to board, cross and land. */
#define CROSSING_SECONDS 1.7

/* The members that are the same in the Puzzle of each. */
#define RIVER_PUZZLE                                                                               \
    .same_instance = river_same_instance, .describe_terms = river_describe_terms,                  \
    .describe_rules = river_describe_rules, .move_seconds = CROSSING_SECONDS,                      \
    .shuffle = river_shuffle, .diagnose = river_diagnose, .notation.read = river_read,             \
    .notation.format_board = river_format_board, .notation.format_move = river_format_move,        \
    .solvers = {.automatic = &strategy_automatic},                                                 \
    .path = {.goal = position_goal,                                                                \
             .measure_space = river_measure_space,                                                 \
             .list_states = river_list_states}

extern const Puzzle missionaries_puzzle;
extern const Lesson missionaries_lesson;
extern const Puzzle couples_puzzle;
extern const Lesson couples_lesson;
extern const Puzzle farmer_puzzle;
extern const Lesson farmer_lesson;

#include "puzzle/lesson.h"
#include "puzzles/river/river.h"

#include <glib/gi18n.h>

static const Setting no_check[] = {
    {"order", "reverse"}, {"repeats", "none"}, {"node-limit", "1000"}, {0}};
static const Setting parent_check[] = {
    {"order", "reverse"}, {"repeats", "parent"}, {"node-limit", "1000"}, {0}};
static const Setting path_check[] = {{"order", "reverse"}, {"repeats", "path"}, {0}};
static const Setting six_deep[] = {{"depth", "6"}, {0}};
static const Setting seven_deep[] = {{"depth", "7"}, {0}};

static const Observation loops[] = {
    {{N_("Keep Every Repeat"), NULL, no_check, "dfs"}, N_("Caught in a loop of 2 moves.")},
    {{N_("Drop the Parent"), NULL, parent_check, "dfs"}, N_("Caught in a loop of 6 moves.")},
    {{N_("Drop Loops on the Path"), NULL, path_check, "dfs"},
     N_("7 moves, with 9 states expanded.")},
    {.finding = NULL},
};

static const Observation limits[] = {
    {{N_("Six Moves Deep"), NULL, six_deep, "dfs"}, N_("Stopped at depth 6, with no solution.")},
    {{N_("Seven Moves Deep"), NULL, seven_deep, "dfs"}, N_("7 moves, with 7 states expanded.")},
    {{N_("Iterative deepening"), NULL, NULL, "iddfs"}, N_("7 moves, with 47 states expanded.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Two Kinds of Loop"),
        N_("Depth-first search tries the moves in reverse order. How far back must it look to "
           "stay out of a loop?"),
        loops,
        N_("Never undoing the last move is not enough, as this graph has a cycle in it. Find the "
           "cycle in the States view of How It Searches: its two sides are the two solutions."),
    },
    {
        N_("Guessing the Depth"),
        N_("A depth limit also keeps a search from going on for ever. But what should the limit "
           "be?"),
        limits,
        N_("Too low a limit misses the goal, and too high a one can admit long solutions. "
           "Iterative deepening needs no guess: it raises the limit by one until it succeeds."),
    },
    {0},
};

const Lesson farmer_lesson = {
    .rules = N_("A farmer must take a wolf, a goat and a cabbage over the river, in a boat with "
                "room for him and one of them. Left without him, the wolf eats the goat, and the "
                "goat eats the cabbage."),
    .sample = "wolf cabbage",
    .state = N_("A state says which bank each of the four is on, and is written as those at the "
                "start bank. The boat is always with the farmer. Of the sixteen ways to place "
                "them, ten are safe."),
    .experiments = experiments,
};

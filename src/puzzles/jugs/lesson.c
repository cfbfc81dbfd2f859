#include "puzzle/lesson.h"
#include "puzzles/jugs/jugs.h"

#include <glib/gi18n.h>

static const Setting coprime[] = {{"capacities", "4,7"}, {"goal", "5"}, {0}};
static const Setting even[] = {{"capacities", "4,6"}, {"goal", "5"}, {0}};
static const Setting no_check[] = {{"repeats", "none"}, {"node-limit", "1000"}, {0}};
static const Setting parent_check[] = {{"repeats", "parent"}, {"node-limit", "1000"}, {0}};
static const Setting far[] = {{"capacities", "5,9,13"}, {"goal", "11"}, {0}};
static const Setting far_by_litres[] = {
    {"capacities", "5,9,13"}, {"goal", "11"}, {"heuristic", "difference"}, {0}};

static const Observation divisors[] = {
    {{N_("Jugs of Four and Seven"), "0,0", coprime, "bfs"}, N_("Solved in 8 moves.")},
    {{N_("Jugs of Four and Six"), "0,0", even, "bfs"},
     N_("Impossible, with no search: every amount is a multiple of 2.")},
    {.finding = NULL},
};

static const Observation loops[] = {
    {{N_("Keep Every Repeat"), "0,0", no_check, "dfs"}, N_("Caught in a loop of 2 moves.")},
    {{N_("Drop the Parent"), "0,0", parent_check, "dfs"}, N_("Caught in a loop of 4 moves.")},
    {{N_("Drop All Seen"), "0,0", NULL, "dfs"}, N_("8 moves, with 8 states expanded.")},
    {.finding = NULL},
};

static const Observation estimates[] = {
    {{N_("Breadth-first search"), "0,0,0", far, "bfs"}, N_("8 moves, with 215 states expanded.")},
    {{N_("A*, Two Moves Ahead"), "0,0,0", far, "astar"}, N_("8 moves, with 82 states expanded.")},
    {{N_("A*, by Litres Off"), "0,0,0", far_by_litres, "astar"},
     N_("12 moves, with 73 states expanded.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("What Can Be Measured"),
        N_("With a tap, can any two jugs measure five litres, if one is large enough to hold it?"),
        divisors,
        N_("Moves only add and subtract capacities, so every amount is a multiple of their "
           "greatest common divisor. Such an invariant proves at once what a search would have to "
           "try every state to learn."),
    },
    {
        N_("Round in Circles"),
        N_("Depth-first search fills a jug and empties it again. Is it enough to forbid undoing "
           "the last move?"),
        loops,
        N_("Filling both jugs and emptying both is a loop in which no move undoes the one before. "
           "Some moves cannot be undone at all: the States view of How It Searches draws them as arrows."),
    },
    {
        N_("Nearly Right Is Not Near"),
        N_("Three jugs must measure eleven litres. Is a jug with almost that much almost there?"),
        estimates,
        N_("One move can pour many litres, so counting litres can overestimate, and A* then "
           "misses the shortest solution. Looking ahead never overestimates, but it does some "
           "searching of its own."),
    },
    {0},
};

const Lesson jugs_lesson = {
    .rules = N_("You know only what each jug holds when it is full. A move pours one jug into "
                "another, until the first is empty or the second is full. If there is a tap, a "
                "move may also fill a jug, or empty it down the drain. Measure out the goal."),
    .sample = "3,2",
    .state = N_("A state is the litres in each jug, from the left. Every move leaves some jug "
                "empty or full, so a search meets only a part of all the states."),
    .experiments = experiments,
};

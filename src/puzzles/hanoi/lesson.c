#include "puzzle/lesson.h"
#include "puzzles/hanoi/hanoi.h"

#include <glib/gi18n.h>

static const Setting no_check[] = {{"repeats", "none"}, {"node-limit", "10000"}, {0}};
static const Setting parent_check[] = {{"repeats", "parent"}, {0}};

static const Observation repeats[] = {
    {{N_("Keep Every Repeat"), "AAA", no_check, "bfs"}, N_("7 moves, with 1,272 states expanded.")},
    {{N_("Drop the Parent"), "AAA", parent_check, "bfs"}, N_("7 moves, with 187 states expanded.")},
    {{N_("Drop All Seen"), "AAA", NULL, "bfs"}, N_("7 moves, with 24 states expanded.")},
    {.finding = NULL},
};

static const Observation depth[] = {
    {{N_("Depth-First, Keeping Repeats"), "AAA", no_check, "dfs"},
     N_("Caught in a loop of 2 moves.")},
    {{N_("Depth-First, Dropping Them"), "AAA", NULL, "dfs"},
     N_("14 moves, with 18 states expanded.")},
    {{N_("Iterative deepening"), "AAA", NULL, "iddfs"}, N_("7 moves, with 274 states expanded.")},
    {.finding = NULL},
};

static const Observation insight[] = {
    {{N_("Breadth-first search"), "AAAAAAAA", NULL, "bfs"},
     N_("255 moves, with 6,390 states expanded.")},
    {{N_("A* search"), "AAAAAAAA", NULL, "astar"}, N_("255 moves, with 5,368 states expanded.")},
    {{N_("Recursion"), "AAAAAAAA", NULL, "recursive"}, N_("255 moves, with 255 states expanded.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Remembering States"),
        N_("Breadth-first search moves three disks. What does it cost to forget where it has "
           "been?"),
        repeats,
        N_("Many paths lead to each state, and a tree search follows them all. The States view "
           "of How It Searches shows how small the graph really is."),
    },
    {
        N_("Going Deep"),
        N_("Depth-first search follows its first choice for as long as it can. Does it arrive, "
           "and by a good way?"),
        depth,
        N_("A check for repeats makes it end, but does not make its solution short. Iterative "
           "deepening tries each depth in turn, so its first solution is the shortest."),
    },
    {
        N_("When Not to Search"),
        N_("With eight disks, compare two searches with a method that knows how the puzzle is "
           "built."),
        insight,
        N_("Each disk doubles the distance but adds little to the heuristic, so A* gains little. "
           "Recursion clears the smaller disks away, moves the largest and brings them back, "
           "with no wrong turn."),
    },
    {0},
};

static const Setting few_nodes[] = {{"repeats", "none"}, {"node-limit", "5"}, {0}};

static const Figure figures[] = {
    {
        {N_("A Loop"), "AAA", few_nodes, "dfs"},
        N_("Without a check, depth-first search goes back and forth"),
        .view = "tree",
    },
    {
        {N_("Duplicate Subtrees"), "AA", parent_check, "bfs"},
        N_("An arrow links each duplicate subtree to its original"),
        .view = "tree",
    },
    {
        {N_("The Explosion"), "AAAA", NULL, "bfs"},
        N_("The tree’s nodes against the states at each depth"),
        .view = "layers",
    },
    {.view = NULL},
};

const Lesson hanoi_lesson = {
    .rules = N_("Disks of different sizes are stacked on pegs. A move takes the top disk of one "
                "peg to another, and never puts it on a smaller disk. Make the pegs match the "
                "goal."),
    .sample = "AACB",
    .state = N_("A state is the peg of each disk, smallest disk first, with the pegs lettered "
                "from the left. Their order on a peg need not be stored, since size decides it. "
                "So n disks on three pegs have 3ⁿ states."),
    .experiments = experiments,
    .figures = figures,
};

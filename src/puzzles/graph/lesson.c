#include "puzzle/lesson.h"
#include "puzzles/graph/examples.h"
#include "puzzles/graph/graph-puzzle.h"

#include <glib/gi18n.h>

/* The way by C has the fewest edges and looks nearest, but the way by A is the cheapest. */
#define ROADS                                                                                      \
    "S-A:2 A-B:2 B-G:2 S-C:3 C-G:7 S-D:1 D-E:1 h(S)=5 h(B)=2 h(C)=2 h(D)=6 h(E)=7 "                \
    "at(S)=2,1 at(A)=3,0 at(B)=5,0 at(G)=6,1 at(C)=4,2 at(D)=1,2 at(E)=0,1 "
#define FAIR_MAP ROADS "h(A)=4"
#define MISLEADING_MAP ROADS "h(A)=9"

static const Observation costs[] = {
    {{N_("Breadth-first search"), FAIR_MAP, NULL, "bfs"}, N_("2 moves, at a cost of 10.")},
    {{N_("Uniform-cost search"), FAIR_MAP, NULL, "ucs"}, N_("3 moves, at a cost of 6.")},
    {.finding = NULL},
};

static const Observation guidance[] = {
    {{N_("Uniform-cost search"), FAIR_MAP, NULL, "ucs"},
     N_("A cost of 6, with 6 states expanded.")},
    {{N_("Greedy search"), FAIR_MAP, NULL, "greedy"}, N_("A cost of 10, with 2 states expanded.")},
    {{N_("A* search"), FAIR_MAP, NULL, "astar"}, N_("A cost of 6, with 4 states expanded.")},
    {.finding = NULL},
};

static const Observation admissibility[] = {
    {{N_("A True Estimate"), FAIR_MAP, NULL, "astar"}, N_("3 moves, at a cost of 6.")},
    {{N_("An Overestimate"), MISLEADING_MAP, NULL, "astar"}, N_("2 moves, at a cost of 10.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Shortest or Cheapest"),
        N_("Two roads lead to the goal. Which does each strategy take?"),
        costs,
        N_("Breadth-first search takes nodes in the order they came, and so counts edges. "
           "Uniform-cost search takes the cheapest so far. Watch their queues in Steps, under "
           "How It Searches."),
    },
    {
        N_("What Lies Behind, What Lies Ahead"),
        N_("One loop makes three strategies, as it takes the node with the least cost so far, g, "
           "the least estimate, h, or the least sum."),
        guidance,
        N_("By g alone, the search wanders off to D and E. By h alone, it is lured to C. A* "
           "looks at C too, but turns back when it sees the true cost."),
    },
    {
        N_("An Estimate Too High"),
        N_("A* runs twice, and only the estimate at A differs."),
        admissibility,
        N_("Now A looks so bad that the goal is reached before A gets its turn. A* promises the "
           "cheapest path only if h never overestimates."),
    },
    {0},
};

static const Setting every_path[] = {{"find", "all"}, {0}};

static const Figure figures[] = {
    {
        {N_("A Graph and Its Tree"), CLASSROOM_GRAPH, every_path, "dfs"},
        N_("The graph unfolds into a tree of its paths"),
        .view = "board",
        .beside = "tree",
        .step = FINAL_STEP,
    },
    {
        {N_("Breadth-First Order"), LETTERED_TREE, NULL, "bfs"},
        N_("The visits go level by level"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {
        {N_("Depth-First Order"), LETTERED_TREE, NULL, "dfs"},
        N_("The visits go branch by branch"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {
        {N_("The Queue"), LETTERED_TREE, NULL, "bfs"},
        N_("Breadth-first search, line by line"),
        .view = "board",
        .beside = "steps",
        .step = 10,
    },
    {
        {N_("The Stack"), LETTERED_TREE, NULL, "dfs"},
        N_("Depth-first search, line by line"),
        .view = "board",
        .beside = "steps",
        .step = 11,
    },
    {.view = NULL},
};

const Lesson graph_lesson = {
    .rules = N_("Walk along the edges from the start node to the goal node. An edge may have a "
                "cost and may be one-way, and the best path is the cheapest. A node may carry h, "
                "an estimate of the cost from there to the goal."),
    .sample = "S-A:2 A>G:3 h(A)=1",
    .state = N_("A state is just the node where you stand, here S. The text gives the whole "
                "graph: S-A:2 is an edge of cost 2, A>G goes one way, and h(A)=1 is an estimate. "
                "The other puzzles have graphs too, which their rules make as the search goes."),
    .experiments = experiments,
    .figures = figures,
};

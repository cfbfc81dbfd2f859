#include "puzzle/lesson.h"
#include "puzzles/sliding/sliding.h"

#include <glib/gi18n.h>

#define BOARD "5 3 6/8 7 1/2 0 4"
#define FIVE_PUZZLE "4 5 0/1 2 3"

static const Setting blank_first[] = {{"goal", "blank-first"}, {0}};
static const Setting misplaced[] = {{"goal", "blank-first"}, {"heuristic", "misplaced"}, {0}};
static const Setting conflicts[] = {{"goal", "blank-first"}, {"heuristic", "linear-conflict"}, {0}};

static const Observation guidance[] = {
    {{N_("Breadth-first search"), BOARD, blank_first, "bfs"},
     N_("27 moves, with 175,455 states expanded.")},
    {{N_("A* search"), BOARD, blank_first, "astar"}, N_("27 moves, with 1,308 states expanded.")},
    {{N_("Greedy search"), BOARD, blank_first, "greedy"},
     N_("57 moves, with 481 states expanded.")},
    {.finding = NULL},
};

static const Observation heuristics[] = {
    {{N_("Misplaced tiles"), BOARD, misplaced, "astar"},
     N_("27 moves, with 40,377 states expanded.")},
    {{N_("Manhattan distance"), BOARD, blank_first, "astar"},
     N_("27 moves, with 1,308 states expanded.")},
    {{N_("Linear conflict"), BOARD, conflicts, "astar"}, N_("27 moves, with 646 states expanded.")},
    {.finding = NULL},
};

static const Observation memory[] = {
    {{N_("A* search"), BOARD, blank_first, "astar"},
     N_("1,308 states expanded, and 2,009 held at most.")},
    {{N_("IDA* search"), BOARD, blank_first, "idastar"},
     N_("5,070 states expanded, and 27 held at most.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Blind or Informed"),
        N_("Three strategies solve the same board. How much does it help to estimate the "
           "distance to the goal?"),
        guidance,
        N_("A* adds the moves made, g, to an estimate of the moves left, h, and still finds the "
           "shortest solution. Greedy search goes by h alone: less work here, but a longer way."),
    },
    {
        N_("A Better Estimate"),
        N_("A* runs with three heuristics, each at least as great as the one before. None "
           "overestimates."),
        heuristics,
        N_("The solution is as short each time. The closer h comes to the true distance, the "
           "fewer states look promising enough to expand."),
    },
    {
        N_("Time for Memory"),
        N_("A* remembers every state that it has seen. IDA* remembers only its path, and starts "
           "again with a greater bound on g + h."),
        memory,
        N_("IDA* repeats work, but its memory grows only with the length of the solution. That "
           "is why it is the usual choice for larger boards."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("The Graph Near a Position"), "0 5 3/8 7 6/1 2 4", NULL, "astar"},
        N_("The shortest way round takes 12 moves"),
        .view = "states",
        .states = {TRUE, 6, FALSE},
    },
    {
        {N_("Three Layers"), FIVE_PUZZLE, NULL, "frontier"},
        N_("All that frontier search holds at one time"),
        .view = "steps",
        .step = 46,
    },
    {
        {N_("The Size of Each Layer"), BOARD, blank_first, "frontier"},
        N_("How many states lie at each distance"),
        .view = "layers",
    },
    {
        {N_("The Whole 5-Puzzle"), FIVE_PUZZLE, NULL, "bfs"},
        N_("All 360 states that can be reached"),
        .view = "states",
    },
    {.view = NULL},
};

const Lesson sliding_lesson = {
    .rules = N_("Numbered tiles lie in a frame with one gap. A move slides a neighbouring tile "
                "into the gap. Reach the goal in as few moves as you can."),
    .sample = "4 1 3/7 2 6/5 8 0",
    .state = N_("A state is the tile in each cell. It is written row by row, with / between the "
                "rows and 0 for the gap. Only half of all arrangements can reach a given goal."),
    .experiments = experiments,
    .figures = figures,
};

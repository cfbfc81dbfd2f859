#include "puzzles/maze/lesson.h"

#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>

/* The pocket faces the start, so A* fills it before it finds the way round. */
static const char round_the_wall[] = "......................../"
                                     "......................../"
                                     "......................../"
                                     "..........######......../"
                                     "...............#......../"
                                     "...............#......../"
                                     "...S...........#......../"
                                     "...............#....G.../"
                                     "...............#......../"
                                     "...............#......../"
                                     "..........######......../"
                                     "......................../"
                                     "......................../"
                                     "........................";

/* The mouth of the winding passage is nearer to the goal than the short way outside it. */
static const char greedy_trap[] = "......................../"
                                  "......................../"
                                  "...##################.../"
                                  ".........#.......#....../"
                                  ".........#.......#..#.../"
                                  ".....#...#...#...#..#.../"
                                  ".S...#...#...#...#..#.G./"
                                  ".....#...#...#...#..#.../"
                                  ".....#...#...#...#..#.../"
                                  ".....#...#...#...#..#.../"
                                  ".....#.......#......#.../"
                                  ".....#.......#......#.../"
                                  "...##################.../"
                                  "........................";

/* The straight way has the fewest moves, and the way along the shore is the cheapest. */
static const char swamp[] = "......................../"
                            "......................../"
                            "..........3333........../"
                            "........33355333......../"
                            ".......3355555533......./"
                            "......335599995533....../"
                            "......355999999553....../"
                            "..S...355999999553...G../"
                            "......355999999553....../"
                            "......335599995533....../"
                            ".......3355555533......./"
                            ".......3335555333......./"
                            "........33333333......../"
                            ".........333333.........";

/* Every cell of the rectangle between the start and the goal has the same f. */
static const char plateau[] = "......................../"
                              "......................../"
                              "..S...................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              "......................../"
                              ".....................G../"
                              "......................../"
                              "........................";

/* The way over the top is a little shorter, but it must first lead away from the goal. */
static const char two_ways_round[] = "......................../"
                                     "......................../"
                                     "......................../"
                                     "......#############...../"
                                     "..................#...../"
                                     "..........#.......#...../"
                                     ".S........#.......#...G./"
                                     "..........#.......#...../"
                                     "..........#...#...#...../"
                                     "..........#...#........./"
                                     "..............#........./"
                                     "..............#........./"
                                     "......................../"
                                     "........................";

/* Manhattan distance counts a diagonal twice, so it keeps to the diagonal and meets the wall. */
static const char diagonal_detour[] = "......................../"
                                      ".S....................../"
                                      "......................../"
                                      "......................../"
                                      ".........#............../"
                                      ".........#............../"
                                      ".........#............../"
                                      ".........#............../"
                                      ".........#............../"
                                      ".........#............../"
                                      ".........#............../"
                                      "......................../"
                                      "......................G./"
                                      "........................";

/* The goal that looks nearest is behind the wall. */
static const char four_goals[] = "......................../"
                                 ".G....................../"
                                 "..............#........./"
                                 "..............#........./"
                                 "..............#........./"
                                 "..............#........./"
                                 "...........S..#.G......./"
                                 "..............#........./"
                                 "..............#........./"
                                 "..............#........./"
                                 "...G..........#........./"
                                 "..............#........./"
                                 "......................G./"
                                 "........................";

/* Only the doors give a reason to turn. */
static const char rooms[] = ".......#.......#......../"
                            ".S.....#.......#......../"
                            ".......#................/"
                            ".......#.......#......../"
                            "...............#......../"
                            ".......#.......#......../"
                            "###.#######.#########.##/"
                            ".......#.......#......../"
                            ".......#.......#......../"
                            ".......#.......#......../"
                            ".......#.......######.##/"
                            "...............#......../"
                            ".......#.......#..G...../"
                            ".......#.......#........";

/* The straight way costs 1 more than the way over the top. */
static const char small_maze[] = "#...#/"
                                 "..#../"
                                 "S.6.G/"
                                 ".#...";

static const char empty_grid[] = "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "...S................G.../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "......................../"
                                 "........................";

static const Setting older_first[] = {{"ties", "older"}, {0}};
static const Setting double_h[] = {{"h-weight", "2"}, {0}};
static const Setting diagonals[] = {{"moves", "8"}, {0}};
static const Setting diagonals_by_manhattan[] = {{"moves", "8"}, {"heuristic", "manhattan"}, {0}};

const Example maze_examples[] = {
    {N_("Round the Wall"), round_the_wall, NULL, "astar"},
    {N_("A Trap for Greedy Search"), greedy_trap, NULL, "greedy"},
    {N_("Breadth-First Through a Swamp"), swamp, NULL, "bfs"},
    {N_("A Plateau of Ties"), plateau, older_first, "astar"},
    {N_("Weighted A*"), two_ways_round, double_h, "astar"},
    {N_("Manhattan Overestimates"), diagonal_detour, diagonals_by_manhattan, "astar"},
    {N_("Four Goals"), four_goals, NULL, "astar"},
    {N_("Jumping Through Rooms"), rooms, diagonals, "jps"},
    {N_("Small Enough to Trace by Hand"), small_maze, NULL, "astar"},
    {N_("Empty Grid"), empty_grid, NULL, "astar"},
    {0},
};

static const Setting by_chebyshev[] = {{"heuristic", "chebyshev"}, {0}};
static const Setting by_euclidean[] = {{"heuristic", "euclidean"}, {0}};
static const Setting fivefold_h[] = {{"h-weight", "5"}, {0}};

static const Observation guidance[] = {
    {{N_("Uniform-cost search"), round_the_wall, NULL, "ucs"},
     N_("A cost of 26, with 302 states expanded.")},
    {{N_("Chebyshev distance"), round_the_wall, by_chebyshev, "astar"},
     N_("A cost of 26, with 232 states expanded.")},
    {{N_("Euclidean distance"), round_the_wall, by_euclidean, "astar"},
     N_("A cost of 26, with 225 states expanded.")},
    {{N_("Manhattan distance"), round_the_wall, NULL, "astar"},
     N_("A cost of 26, with 113 states expanded.")},
    {.finding = NULL},
};

static const Observation trap[] = {
    {{N_("Greedy search"), greedy_trap, NULL, "greedy"},
     N_("A cost of 51, with 80 states expanded.")},
    {{N_("A* search"), greedy_trap, NULL, "astar"}, N_("A cost of 31, with 91 states expanded.")},
    {.finding = NULL},
};

static const Observation wading[] = {
    {{N_("Breadth-first search"), swamp, NULL, "bfs"}, N_("19 moves, at a cost of 87.")},
    {{N_("Uniform-cost search"), swamp, NULL, "ucs"}, N_("31 moves, at a cost of 31.")},
    {.finding = NULL},
};

static const Observation ties[] = {
    {{N_("Ties to the Older"), plateau, older_first, "astar"},
     N_("A cost of 28, with 199 states expanded.")},
    {{N_("Ties to the Deeper"), plateau, NULL, "astar"},
     N_("A cost of 28, with 28 states expanded.")},
    {.finding = NULL},
};

static const Observation weights[] = {
    {{N_("A* search"), two_ways_round, NULL, "astar"},
     N_("A cost of 29, with 131 states expanded.")},
    {{N_("A Weight of 2"), two_ways_round, double_h, "astar"},
     N_("A cost of 31, with 55 states expanded.")},
    {{N_("A Weight of 5"), two_ways_round, fivefold_h, "astar"},
     N_("A cost of 31, with 46 states expanded.")},
    {.finding = NULL},
};

static const Observation overestimates[] = {
    {{N_("Octile distance"), diagonal_detour, diagonals, "astar"},
     N_("A cost of 25.56, with 36 states expanded.")},
    {{N_("Manhattan distance"), diagonal_detour, diagonals_by_manhattan, "astar"},
     N_("A cost of 27.31, with 24 states expanded.")},
    {.finding = NULL},
};

static const Observation jumps[] = {
    {{N_("A* search"), rooms, diagonals, "astar"},
     N_("A cost of 32.73, with 231 states expanded.")},
    {{N_("Jump point search"), rooms, diagonals, "jps"},
     N_("A cost of 32.73, with 20 states expanded.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("A Better Estimate, a Smaller Flood"),
        N_("The search runs with no estimate, and then as A* with ever larger ones. How much of "
           "the grid does it flood?"),
        guidance,
        N_("None of these overestimates, so each finds a cheapest path. The nearer h comes to the "
           "true cost, the fewer cells look worth a visit. But no distance knows of the wall, so "
           "the pocket always fills."),
    },
    {
        N_("A Trap for Greedy Search"),
        N_("A winding passage points at the goal. Is it wise to follow it?"),
        trap,
        N_("Greedy search asks only which cell looks nearest to the goal, and never what the way "
           "there has cost. A* adds that cost, so it gives up the passage and goes outside."),
    },
    {
        N_("Fewest Moves or Least Cost"),
        N_("A swamp lies between the start and the goal. Which strategy walks round it?"),
        wading,
        N_("Breadth-first search counts moves, so it wades straight through. Uniform-cost search "
           "counts costs, and its flood slows down where the ground is heavy."),
    },
    {
        N_("A Plateau of Ties"),
        N_("On open ground, every cell between the start and the goal has the same f. Does it "
           "matter which of them A* takes first?"),
        ties,
        N_("Taking the oldest, A* spreads over the whole plateau. Taking the one with the greatest "
           "g, it runs straight to the goal. The rule for ties changes the work, but never the cost."),
    },
    {
        N_("Weighted A*"),
        N_("With f = g + W×h, the estimate counts for more. What is gained, and what is lost?"),
        weights,
        N_("A weight pulls the search towards the goal, so it expands far fewer cells but misses "
           "the way over the top. Its path costs at most W times the cheapest, and usually much less."),
    },
    {
        N_("Manhattan Overestimates"),
        N_("Diagonal steps are allowed here. Is Manhattan distance still a safe estimate?"),
        overestimates,
        N_("It counts a diagonal as two steps, which is more than the step costs. So A* passes "
           "over the cheapest path, and its result no longer claims to be the cheapest. Octile "
           "distance is exact on open ground."),
    },
    {
        N_("Jumping Through Rooms"),
        N_("Many paths across a room differ only in the order of their steps. Must a search try "
           "them all?"),
        jumps,
        N_("Jump point search keeps one order of the steps. It scans along a line until a corner "
           "gives a reason to turn, and queues only that cell. This works only where all the "
           "ground costs the same."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("The Flood of A*"), round_the_wall, NULL, "astar"},
        N_("The search fills the pocket, and then flows round the wall"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {
        {N_("The Flood Without an Estimate"), round_the_wall, NULL, "ucs"},
        N_("Uniform-cost search spreads evenly in all directions"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {
        {N_("The Priority Queue"), small_maze, NULL, "astar"},
        N_("A* search, line by line"),
        .view = "board",
        .beside = "steps",
        .step = 17,
    },
    {.view = NULL},
};

static char *name_cell(const Terrain *terrain, MazeCell cell)
{
    return g_strdup_printf("(%u,%u)", terrain_x(terrain, cell), terrain_y(terrain, cell));
}

static char *describe_ends(const MazeSetup *maze)
{
    g_autofree char *start = name_cell(maze->terrain, maze->start);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < maze->goal_count; i++) {
        g_autofree char *goal = name_cell(maze->terrain, maze->goals[i]);
        g_strv_builder_add(builder, goal);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *goals = g_strjoinv(", ", names);
    return g_strdup_printf(
        maze->goal_count == 1
            ? _("The search starts at %s, and the goal is %s.")
            : _("The search starts at %s, and ends at any of the goals %s. An estimate is the "
                "distance to the nearest of them."),
        start, goals);
}

static char *state_exercise(const Position *start)
{
    MazeSetup maze = maze_setup_of(start);
    g_autofree char *ends = describe_ends(&maze);
    const char *steps =
        maze.directions == MAZE_DIRECTIONS
            ? _("A step goes to any of the eight neighbours that is not a wall. A diagonal step "
                "needs both cells beside it to be open, and costs √2 times as much as a straight one.")
            : _("A step goes up, right, down or left, but not into a wall.");
    const char *costs = terrain_uniform_cost(maze.terrain) == GROUND_PLAIN
                            ? _("A straight step costs 1.")
                            : _("A straight step costs the number in the cell that it enters, or 1 "
                                "if there is none.");
    /* Translators: each %s is a whole sentence. */
    return g_strdup_printf(_("A cell is named x,y: its column and its row, from 0 at the top left. "
                             "%s %s %s"),
                           ends, steps, costs);
}

const Lesson maze_lesson = {
    .rules = N_("Walk from the start to a goal, round the walls. A step costs as much as the cell "
                "that it enters, which is 1 on plain ground, and the best path is the cheapest. "
                "With eight directions, a diagonal step costs √2 times as much, and may not cut "
                "a wall’s corner."),
    .sample = "S..#/.#9./...G",
    .state = N_("A state is just the cell where you stand, named x,y from the top left: here 0,0. "
                "The text gives the whole maze, row by row: S is the start, G a goal, # a wall, a "
                "dot plain ground, and a digit the cost of entering that cell."),
    .experiments = experiments,
    .figures = figures,
    .state_exercise = state_exercise,
};

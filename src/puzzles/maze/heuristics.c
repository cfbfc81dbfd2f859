#include "puzzles/maze/heuristics.h"

#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

typedef Cost (*Distance)(MazeOffset from, MazeOffset to);

/* The goals are in order of rows, and no distance is less than the number of rows between. So this
 * looks up and then down from the cell's row, until the rows are too far away. */
G_ALWAYS_INLINE static inline Cost nearest_goal(const MazeRules *rules, MazeCell cell,
                                                Distance distance)
{
    const MazeOffset *goals = rules->goal_places;
    MazeOffset here = maze_place(rules, cell);
    guint middle = maze_goal_up_to(rules, cell);
    Cost least = G_MAXDOUBLE;
    for (int i = (int)middle; i >= 0 && here.y - goals[i].y < least; i--) {
        Cost to_goal = distance(here, goals[i]);
        least = MIN(least, to_goal);
    }
    for (guint i = middle + 1; i < rules->goal_count && goals[i].y - here.y < least; i++) {
        Cost to_goal = distance(here, goals[i]);
        least = MIN(least, to_goal);
    }
    return least;
}

#define DEFINE_DISTANCE(name, formula)                                                             \
    static inline Cost name##_distance(MazeOffset from, MazeOffset to)                             \
    {                                                                                              \
        int across = abs(to.x - from.x), down = abs(to.y - from.y);                                \
        return formula;                                                                            \
    }                                                                                              \
    G_NO_INLINE static Cost name##_to_nearest(const MazeRules *rules, MazeCell cell)               \
    {                                                                                              \
        return nearest_goal(rules, cell, name##_distance);                                         \
    }                                                                                              \
    static Cost name(const void *data, const void *state)                                          \
    {                                                                                              \
        const MazeRules *rules = data;                                                             \
        if (rules->goal_count > 1)                                                                 \
            return name##_to_nearest(rules, maze_cell_in(state));                                  \
        return name##_distance(maze_place(rules, maze_cell_in(state)), rules->goal_places[0]);     \
    }

DEFINE_DISTANCE(manhattan, across + down)
DEFINE_DISTANCE(octile, abs(across - down) + G_SQRT2 * MIN(across, down))
DEFINE_DISTANCE(euclidean, sqrt((across * across) + (down * down)))
DEFINE_DISTANCE(chebyshev, MAX(across, down))

#define MANHATTAN "manhattan", N_("Manhattan distance")
#define CONSISTENT .admissible = TRUE, .consistent = TRUE

static const Heuristic manhattan_straight = {MANHATTAN, N_("Cells across plus cells down"),
                                             CONSISTENT, .estimate = manhattan};
static const Heuristic manhattan_diagonal = {
    MANHATTAN, N_("Cells across plus cells down. With diagonals, it can overestimate"),
    .estimate = manhattan};
static const Heuristic by_octile = {
    "octile",
    N_("Octile distance"),
    N_("Diagonal steps as far as they help, then straight ones"),
    CONSISTENT,
    .estimate = octile,
    .definition = N_("With dx columns and dy rows to go, h = |dx − dy| + √2×min(dx, dy).")};
static const Heuristic by_euclidean = {
    "euclidean",
    N_("Euclidean distance"),
    N_("The length of a straight line"),
    CONSISTENT,
    .estimate = euclidean,
    .definition = N_("With dx columns and dy rows to go, h = √(dx² + dy²).")};
static const Heuristic by_chebyshev = {"chebyshev", N_("Chebyshev distance"),
                                       N_("Cells across or cells down, whichever is more"),
                                       CONSISTENT, .estimate = chebyshev};

const Heuristic *const *maze_heuristics(guint directions)
{
    static const Heuristic *const lists[2][5] = {
        {&manhattan_straight, &by_octile, &by_euclidean, &by_chebyshev, NULL},
        {&manhattan_diagonal, &by_octile, &by_euclidean, &by_chebyshev, NULL}};
    return lists[directions == MAZE_DIRECTIONS];
}

const Heuristic *maze_default_heuristic(guint directions)
{
    return directions == MAZE_DIRECTIONS ? &by_octile : &manhattan_straight;
}

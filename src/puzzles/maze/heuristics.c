#include "puzzles/maze/heuristics.h"

#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

typedef Cost (*Distance)(int across, int down);

/* The goals are in order of rows, and no distance is less than the number of rows between. So this
 * looks up and then down from the cell's row, until the rows are too far away. */
G_ALWAYS_INLINE static inline Cost nearest_goal(const MazeRules *rules, const void *state,
                                                Distance distance)
{
    const MazeOffset *goals = rules->goal_places;
    MazeOffset here = maze_place(rules, maze_cell_in(state));
    if (rules->goal_count == 1)
        return distance(abs(goals->x - here.x), abs(goals->y - here.y));

    guint middle = maze_goal_up_to(rules, maze_cell_in(state));
    Cost least = G_MAXDOUBLE;
    for (guint i = middle + 1; i-- > 0 && here.y - goals[i].y < least;) {
        Cost to_goal = distance(abs(goals[i].x - here.x), abs(goals[i].y - here.y));
        least = MIN(least, to_goal);
    }
    for (guint i = middle + 1; i < rules->goal_count && goals[i].y - here.y < least; i++) {
        Cost to_goal = distance(abs(goals[i].x - here.x), abs(goals[i].y - here.y));
        least = MIN(least, to_goal);
    }
    return least;
}

#define DEFINE_DISTANCE(name, formula)                                                             \
    static inline Cost name##_distance(int across, int down)                                       \
    {                                                                                              \
        return formula;                                                                            \
    }                                                                                              \
    static Cost name(const void *rules, const void *state)                                         \
    {                                                                                              \
        return nearest_goal(rules, state, name##_distance);                                        \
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
static const Heuristic by_octile = {"octile", N_("Octile distance"),
                                    N_("Diagonal steps as far as they help, then straight ones"),
                                    CONSISTENT, .estimate = octile};
static const Heuristic by_euclidean = {"euclidean", N_("Euclidean distance"),
                                       N_("The length of a straight line"), CONSISTENT,
                                       .estimate = euclidean};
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

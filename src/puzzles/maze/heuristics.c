#include "puzzles/maze/heuristics.h"

#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>
#include <math.h>

static inline Cost nearest_goal(const MazeRules *rules, const void *state,
                                Cost (*distance)(int across, int down))
{
    const Terrain *terrain = rules->terrain;
    int x = (int)terrain_x(terrain, maze_cell_in(state));
    int y = (int)terrain_y(terrain, maze_cell_in(state));
    Cost least = G_MAXDOUBLE;
    for (guint i = 0; i < rules->goal_count; i++) {
        Cost to_goal = distance(ABS((int)terrain_x(terrain, rules->goals[i]) - x),
                                ABS((int)terrain_y(terrain, rules->goals[i]) - y));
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
DEFINE_DISTANCE(octile, ABS(across - down) + G_SQRT2 * MIN(across, down))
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

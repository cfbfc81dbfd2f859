/* Draws small graphs at random until one makes a good exercise.
 *
 * Teachers keep the seeds of their sheets, so a seed must always give the same graph. For that
 * reason only whole numbers are used, and a draw is judged by a small search of its own, which the
 * strategies' options cannot affect. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"

#include <string.h>

#define MOST_NODES 8
#define MOST_COST 9
#define MOST_DEGREE 4
#define COSTS_TRIED 16     /* For one set of edges. */
#define ESTIMATES_TRIED 16 /* For one set of costs. */
#define UNREACHED G_MAXINT16

typedef struct {
    int x, y;
} GridPoint;

/* The places of the nodes, and the edges that may join them. No such edge passes near a third node.
 * Some do cross, and a graph never has both of those. */
typedef struct {
    const char *names; /* A letter for each node: the start first and the goal last. */
    GridPoint places[MOST_NODES];
    const char *edges;
} Template;

static const Template templates[] = {
    {"SABCDG", {{0, 2}, {4, 0}, {4, 4}, {8, 0}, {8, 4}, {12, 2}}, "SA SB AB AC AD BC BD CD CG DG"},
    {"SABCDEG",
     {{0, 2}, {3, 0}, {3, 4}, {6, 2}, {9, 0}, {9, 4}, {12, 2}},
     "SA SB SC AB AC AD BC BE CD CE CG DE DG EG"},
    {"SABCDEG",
     {{0, 2}, {3, 0}, {5, 2}, {3, 4}, {9, 0}, {9, 4}, {12, 2}},
     "SA SB SC AB AD BC BD BE CE DE DG EG"},
    {"SABCDEG",
     {{0, 2}, {3, 0}, {3, 4}, {9, 0}, {7, 2}, {9, 4}, {12, 2}},
     "SA SB AB AC AD BD BE CD CG DE DG EG"},
    {"SABCDEFG",
     {{0, 2}, {3, 0}, {3, 4}, {6, 0}, {6, 4}, {9, 0}, {9, 4}, {12, 2}},
     "SA SB AB AC AD BC BD CD CE CF DE DF EF EG FG"},
    {"SABCDEFG",
     {{0, 2}, {2, 0}, {4, 2}, {2, 4}, {10, 0}, {8, 2}, {10, 4}, {12, 2}},
     "SA SB SC AB AD AE BC BD BE BF CE CF DE DG EF EG FG"},
};

/* Node 0 is the start, and the last node is the goal. */
typedef struct {
    const Template *template;
    int nodes;
    int costs[MOST_NODES][MOST_NODES]; /* It is symmetric, with 0 where there is no edge. */
    int estimates[MOST_NODES];
} Exercise;

/* Searching */

typedef enum { BREADTH_FIRST, DEPTH_FIRST, UNIFORM_COST, GREEDY, A_STAR, METHODS } Method;

typedef struct {
    int cost;
    int length;
} Path;

typedef struct {
    Path path;
    char order[MOST_NODES + 1]; /* The names of the nodes visited. */
    /* For a priority queue, no convention on ties or on repeated states affected the search. */
    gboolean is_unambiguous;
} Outcome;

static int priority_of(const Exercise *exercise, Method method, int node, Path path, int arrival)
{
    const int priorities[METHODS] = {
        [BREADTH_FIRST] = arrival,
        [DEPTH_FIRST] = -path.length,
        [UNIFORM_COST] = path.cost,
        [GREEDY] = exercise->estimates[node],
        [A_STAR] = path.cost + exercise->estimates[node],
    };
    return priorities[method];
}

/* Returns -1 if the queue is empty. */
static int take_first(int *queue, int nodes, Outcome *outcome)
{
    int first = 0;
    for (int node = 1; node < nodes; node++)
        if (queue[node] < queue[first])
            first = node;
    int priority = queue[first];
    queue[first] = UNREACHED;
    for (int node = 0; node < nodes; node++)
        outcome->is_unambiguous &= queue[node] != priority;
    return priority < UNREACHED ? first : -1;
}

/* The path's length is 0 if the goal cannot be reached. */
static Outcome search(const Exercise *exercise, Method method)
{
    Outcome outcome = {.is_unambiguous = TRUE};
    Path paths[MOST_NODES] = {0};
    int queue[MOST_NODES] = {0}; /* Each node's priority, or UNREACHED if it is not waiting. */
    int goal = exercise->nodes - 1, visits = 0, arrivals = 0;

    for (int node = 1; node <= goal; node++)
        queue[node] = UNREACHED;
    for (int node; (node = take_first(queue, exercise->nodes, &outcome)) >= 0;) {
        outcome.order[visits++] = exercise->template->names[node];
        if (node == goal)
            break;
        for (int next = 1; next <= goal; next++) {
            if (exercise->costs[node][next] == 0)
                continue;
            Path path = {paths[node].cost + exercise->costs[node][next], paths[node].length + 1};
            gboolean is_new = paths[next].length == 0, is_cheaper = path.cost < paths[next].cost;
            gboolean replaces = method == DEPTH_FIRST || (method != BREADTH_FIRST && is_cheaper);
            if (path.cost == paths[next].cost || (method == GREEDY && is_cheaper))
                outcome.is_unambiguous = FALSE;
            if (is_new || (replaces && queue[next] != UNREACHED)) {
                paths[next] = path;
                queue[next] = priority_of(exercise, method, next, path, arrivals++);
            }
        }
    }
    outcome.path = paths[goal];
    return outcome;
}

/* Whether the method visits the nodes in another order than each of the methods before it. */
static gboolean has_own_order(const Outcome *outcomes, Method method)
{
    for (Method other = 0; other < method; other++)
        if (g_str_equal(outcomes[other].order, outcomes[method].order))
            return FALSE;
    return TRUE;
}

/* Drawing */

/* The sign says on which side of the line from a to b the point lies. */
static int side_of(GridPoint a, GridPoint b, GridPoint point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static gboolean would_cross(const Exercise *exercise, int from, int to)
{
    const GridPoint *at = exercise->template->places;
    for (int a = 0; a < exercise->nodes; a++)
        for (int b = 0; b < a; b++)
            if (exercise->costs[a][b] > 0 &&
                side_of(at[a], at[b], at[from]) * side_of(at[a], at[b], at[to]) < 0 &&
                side_of(at[from], at[to], at[a]) * side_of(at[from], at[to], at[b]) < 0)
                return TRUE;
    return FALSE;
}

static int degree_of(const Exercise *exercise, int node)
{
    int degree = 0;
    for (int other = 0; other < exercise->nodes; other++)
        degree += exercise->costs[node][other] > 0;
    return degree;
}

static void set_cost(Exercise *exercise, int a, int b, int cost)
{
    exercise->costs[a][b] = exercise->costs[b][a] = cost;
}

/* Returns whether every node has two edges or more. */
static gboolean draw_edges(Exercise *exercise, GRand *random)
{
    const char *names = exercise->template->names, *edges = exercise->template->edges;
    int listed = (int)(strlen(edges) + 1) / 3;
    int wanted = exercise->nodes + g_rand_int_range(random, 2, 4);

    memset(exercise->costs, 0, sizeof exercise->costs);
    for (int tried = 0; wanted > 0 && tried < 4 * listed; tried++) {
        const char *edge = edges + (gsize)3 * (gsize)g_rand_int_range(random, 0, listed);
        int from = (int)(strchr(names, edge[0]) - names);
        int to = (int)(strchr(names, edge[1]) - names);
        if (exercise->costs[from][to] == 0 && degree_of(exercise, from) < MOST_DEGREE &&
            degree_of(exercise, to) < MOST_DEGREE && !would_cross(exercise, from, to)) {
            set_cost(exercise, from, to, 1);
            wanted--;
        }
    }
    for (int node = 0; node < exercise->nodes; node++)
        if (degree_of(exercise, node) < 2)
            return FALSE;
    return TRUE;
}

static void draw_costs(Exercise *exercise, GRand *random)
{
    for (int a = 0; a < exercise->nodes; a++)
        for (int b = 0; b < a; b++)
            if (exercise->costs[a][b] > 0)
                set_cost(exercise, a, b, g_rand_int_range(random, 1, MOST_COST + 1));
}

/* Lowers the values until none exceeds an edge's cost plus the value at its other end. */
static void make_consistent(const Exercise *exercise, int *values)
{
    for (gboolean lowered = TRUE; lowered;) {
        lowered = FALSE;
        for (int a = exercise->nodes; a-- > 0;)
            for (int b = 0; b < exercise->nodes; b++)
                if (exercise->costs[a][b] > 0 && values[a] > exercise->costs[a][b] + values[b]) {
                    values[a] = exercise->costs[a][b] + values[b];
                    lowered = TRUE;
                }
    }
}

/* Each estimate starts at a third or more of the true distance. Only the goal's is 0. */
static void draw_estimates(Exercise *exercise, const int *distances, GRand *random)
{
    for (int node = 0; node < exercise->nodes - 1; node++)
        exercise->estimates[node] =
            g_rand_int_range(random, (distances[node] + 2) / 3, distances[node] + 1);
    make_consistent(exercise, exercise->estimates);
}

/* Greedy search must be misled, and A* must save work. */
static gboolean choose_estimates(Exercise *exercise, Outcome *outcomes, GRand *random)
{
    const Outcome *uniform = &outcomes[UNIFORM_COST];
    int distances[MOST_NODES] = {0};
    for (int node = 0; node < exercise->nodes - 1; node++)
        distances[node] = UNREACHED;
    make_consistent(exercise, distances);

    for (int tried = 0; tried < ESTIMATES_TRIED; tried++) {
        draw_estimates(exercise, distances, random);
        outcomes[GREEDY] = search(exercise, GREEDY);
        if (!outcomes[GREEDY].is_unambiguous || outcomes[GREEDY].path.cost == uniform->path.cost ||
            !has_own_order(outcomes, GREEDY))
            continue;
        outcomes[A_STAR] = search(exercise, A_STAR);
        if (outcomes[A_STAR].is_unambiguous && has_own_order(outcomes, A_STAR) &&
            strlen(outcomes[A_STAR].order) < strlen(uniform->order))
            return TRUE;
    }
    return FALSE;
}

/* The cheapest path must not be one of fewest edges. */
static gboolean choose_costs(Exercise *exercise, Outcome *outcomes, GRand *random)
{
    for (int tried = 0; tried < COSTS_TRIED; tried++) {
        draw_costs(exercise, random);
        outcomes[UNIFORM_COST] = search(exercise, UNIFORM_COST);
        if (outcomes[UNIFORM_COST].is_unambiguous && has_own_order(outcomes, UNIFORM_COST) &&
            outcomes[UNIFORM_COST].path.length > outcomes[BREADTH_FIRST].path.length &&
            choose_estimates(exercise, outcomes, random))
            return TRUE;
    }
    return FALSE;
}

/* Whether some node lies on every path to the goal, which leaves a search too little choice. */
static gboolean has_cut_vertex(const Exercise *exercise)
{
    for (int node = 1; node < exercise->nodes - 1; node++) {
        Exercise without = *exercise;
        for (int other = 0; other < exercise->nodes; other++)
            set_cost(&without, node, other, 0);
        if (search(&without, DEPTH_FIRST).path.length == 0)
            return TRUE;
    }
    return FALSE;
}

/* Breadth-first and depth-first search must find different paths. */
static gboolean try_exercise(Exercise *exercise, GRand *random)
{
    Outcome outcomes[METHODS];
    if (!draw_edges(exercise, random))
        return FALSE;
    outcomes[BREADTH_FIRST] = search(exercise, BREADTH_FIRST);
    outcomes[DEPTH_FIRST] = search(exercise, DEPTH_FIRST);
    return outcomes[DEPTH_FIRST].path.length > outcomes[BREADTH_FIRST].path.length &&
           has_own_order(outcomes, DEPTH_FIRST) && !has_cut_vertex(exercise) &&
           choose_costs(exercise, outcomes, random);
}

/* The edges are added so that neighbours are tried alphabetically, which puts S last. */
static Position *position_of(const Exercise *exercise)
{
    g_autoptr(Graph) graph = graph_new();
    for (int id = 0; id < exercise->nodes; id++) {
        GridPoint place = exercise->template->places[id];
        const char name[] = {exercise->template->names[id], '\0'};
        Node *node = graph_node(graph, graph_find_or_add(graph, name, NULL));
        node->estimate = exercise->estimates[id];
        node->place = (Place){place.x, place.y};
        node->placed = TRUE;
    }
    for (int node = 1; node < exercise->nodes; node++) {
        for (int turn = node + 1; turn <= exercise->nodes; turn++) {
            int other = turn % exercise->nodes;
            NodeId from = (NodeId)MIN(node, other), to = (NodeId)MAX(node, other);
            if (exercise->costs[from][to] > 0)
                graph_add_edge(graph, edge_new(from, to, FALSE, exercise->costs[from][to]), NULL);
        }
    }
    layout_fit(graph);
    return graph_position_new(graph);
}

Position *graph_shuffle(G_GNUC_UNUSED const Position *position, GRand *random)
{
    const Template *template = &templates[g_rand_int_range(random, 0, G_N_ELEMENTS(templates))];
    Exercise exercise = {template, .nodes = (int)strlen(template->names)};
    while (!try_exercise(&exercise, random))
        continue;
    return position_of(&exercise);
}

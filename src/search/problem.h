/* The interface through which a strategy sees a puzzle.
 *
 * A state is a fixed-size, pointer-free, canonical block of bytes, so one memcpy, one memcmp and
 * one hash serve every puzzle. It may sit at any alignment. */
#pragma once

#include <glib.h>

typedef guint32 Move;
typedef double Cost;

typedef struct {
    const void *rules; /* Immutable. It is the first argument of each function of the problem. */
    gsize state_size;
    guint max_moves;
    gboolean reversible; /* Every move can be taken back by one move of the same cost. */
    guint (*moves)(const void *rules, const void *state, Move *moves);
    void (*apply)(const void *rules, const void *state, Move move, void *next);

    /* Optional. Accepts manual moves that `moves` leaves out, such as lifting a queen. */
    gboolean (*allows)(const void *rules, const void *state, Move move);

    /* Optional. Lists moves that the rules forbid but `apply` can make, for the trace to show. */
    guint max_illegal_moves;
    guint (*illegal_moves)(const void *rules, const void *state, Move *moves);

    gsize past_size; /* How many bytes at the end of a state hold only its history. */

    /* Optional. Each state is a guint32 less than this, so it can be its own index in a table. */
    guint32 index_size;
} StateSpace;

gboolean space_allows(const StateSpace *space, const void *state, Move move);

typedef struct {
    const char *id;
    const char *name;    /* Untranslated. */
    const char *summary; /* One untranslated line. */
    gboolean admissible; /* It never overestimates. */
    gboolean consistent; /* It is admissible, and no move lowers it by more than the move costs. */
    Cost (*estimate)(const void *rules, const void *state);
    /* Optional, and untranslated. It says how to work h out by hand, if the summary does not. */
    const char *definition;
} Heuristic;

/* What counts as a solution: the path to a goal, the goal itself, a plan for every outcome, or the
 * value of a game. A table over the kinds lists its rows in this order and asserts its length. */
typedef enum { KIND_PATH, KIND_CONSTRAINTS, KIND_AND_OR, KIND_GAME, KINDS } ProblemKind;

/* The facts in which the kinds differ. Code asks for one of these, and never compares kinds. */
typedef enum {
    TRAIT_GOAL = 1 << 0,           /* A search succeeds by reaching a goal, and may find none. */
    TRAIT_PATH = 1 << 1,           /* The solution is the path, so its cost and its goal matter. */
    TRAIT_PLACES_PIECES = 1 << 2,  /* The solution is a state, built by testing candidate pieces. */
    TRAIT_PLAN = 1 << 3,           /* The solution is a tree of choices and their outcomes. */
    TRAIT_VALUES = 1 << 4,         /* Nodes have minimax values, and the result an Evaluation. */
    TRAIT_MANY_SOLUTIONS = 1 << 5, /* A search can list or count all the solutions. */
    TRAIT_EXPLORABLE = 1 << 6,     /* `explore` can count the reachable states, layer by layer. */
    TRAIT_STATE_GRAPH = 1 << 7, /* The graph of reachable states is worth counting and drawing. */
    TRAIT_COMPARABLE = 1 << 8,  /* There are several strategies to compare. */
} KindTraits;

/* Whether the kind has all of these traits. */
gboolean kind_has(ProblemKind kind, KindTraits traits);

typedef struct Constraints Constraints;
typedef struct AndOr AndOr;
typedef struct Game Game;

typedef struct Problem Problem;
struct Problem {
    StateSpace space;
    gboolean (*is_goal)(const void *rules, const void *state);

    /* A problem sets at most one of these. With none, it is a path problem. */
    const Constraints *constraints;
    const AndOr *and_or;
    const Game *game;

    /* The rest are optional. */
    Cost (*cost)(const void *rules, const void *state, Move move); /* If NULL, each move costs 1. */
    gboolean equal_costs;               /* `cost` gives the same for every move. */
    gboolean has_free_moves;            /* `cost` gives 0 for some move. */
    const Heuristic *const *heuristics; /* NULL-terminated. */
    const Heuristic *default_heuristic;
    const void *goal;        /* The goal state, if there is just one. */
    const Problem *backward; /* The problem with every move reversed, if it is not reversible. */
    gboolean vast;           /* The space is too large for uninformed search. */
    gboolean favours_astar;  /* A* is the textbook search for it, however small it is. */

    /* Does the work of `moves`, `apply` and `cost` in one call, and returns the number of moves. It
     * may write to all `max_moves` places. A copy that replaces any of the three must clear it. */
    guint (*expand)(const void *rules, const void *state, Move *moves, void *children, Cost *costs);
};

static inline ProblemKind problem_kind(const Problem *problem)
{
    if (problem->constraints != NULL)
        return KIND_CONSTRAINTS;
    if (problem->game != NULL)
        return KIND_GAME;
    return problem->and_or != NULL ? KIND_AND_OR : KIND_PATH;
}

static inline gboolean problem_has(const Problem *problem, KindTraits traits)
{
    return kind_has(problem_kind(problem), traits);
}

/* Sums of decimal costs that differ only by rounding count as equal. */
static inline gboolean cost_less(Cost a, Cost b)
{
    return a < b * (1 - 1e-12);
}

Cost cost_round_fraction(Cost cost);

/* Rounds a sum of decimals to the 13 digits that are shown of it, so that 0.1 + 0.2 ties with 0.3
 * in a priority queue. */
static inline Cost cost_rounded(Cost cost)
{
    static const double powers[] = {1e0, 1e1, 1e2, 1e3,  1e4,  1e5,  1e6,
                                    1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13};
    if (cost >= 1e13 || cost == (Cost)(gint64)cost)
        return cost;
    if (G_UNLIKELY(!(cost > 1)))
        return cost_round_fraction(cost);

    /* This gives the same as cost_round_fraction(), much sooner. The costs of one search have about
     * as many digits, so the processor predicts the loop and need not wait for it. */
    guint digits = 1;
    while (cost > powers[digits])
        digits++;
    double scale = powers[13 - digits];
    return (double)(gint64)(cost * scale + 0.5) / scale;
}

/* With equal costs, the solution of fewest moves is also the cheapest. */
static inline gboolean problem_has_equal_costs(const Problem *problem)
{
    return problem->cost == NULL || problem->equal_costs;
}

static inline gboolean problem_is_goal(const Problem *problem, const void *state)
{
    return problem->is_goal(problem->space.rules, state);
}

static inline Cost problem_cost(const Problem *problem, const void *state, Move move)
{
    return problem->cost != NULL ? problem->cost(problem->space.rules, state, move) : 1;
}

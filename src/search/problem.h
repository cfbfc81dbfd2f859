/* What a strategy knows of a puzzle.
 *
 * A state is a fixed-size, pointer-free, canonical block of bytes, so one memcpy, one memcmp and
 * one hash serve every puzzle. It may sit at any alignment. */
#pragma once

#include <glib.h>

typedef guint32 Move;
typedef double Cost;

typedef struct {
    const void *rules; /* Immutable; the first argument of every function of the problem. */
    gsize state_size;
    guint max_moves;
    gboolean reversible; /* Every move can be taken back by one move. */
    guint (*moves)(const void *rules, const void *state, Move *moves);
    void (*apply)(const void *rules, const void *state, Move move, void *next);
} StateSpace;

typedef struct {
    const char *id;
    const char *name;    /* Untranslated. */
    const char *summary; /* Untranslated; one line. */
    gboolean admissible; /* It never overestimates. */
    Cost (*estimate)(const void *rules, const void *state);
} Heuristic;

typedef struct {
    StateSpace space;
    gboolean (*is_goal)(const void *rules, const void *state);
    Cost (*cost)(const void *rules, const void *state, Move move); /* NULL: every move costs 1. */
    const Heuristic *const *heuristics;                            /* NULL-terminated, or NULL. */
    const Heuristic *default_heuristic;
} PathProblem;

static inline gboolean problem_is_goal(const PathProblem *problem, const void *state)
{
    return problem->is_goal(problem->space.rules, state);
}

static inline Cost problem_cost(const PathProblem *problem, const void *state, Move move)
{
    return problem->cost != NULL ? problem->cost(problem->space.rules, state, move) : 1;
}

/* The outcome of a search, with its solution and its counters. */
#pragma once

#include "search/game.h"
#include "search/options.h"
#include "search/trace/trace.h"

typedef struct Strategy Strategy;

typedef enum {
    SEARCH_RUNNING,
    SEARCH_SOLVED,
    SEARCH_UNSOLVABLE,
    SEARCH_LIMIT,
    SEARCH_CANCELLED,
} SearchStatus;

typedef enum {
    LIMIT_NONE,
    LIMIT_TIME,
    LIMIT_NODES,
    LIMIT_DEPTH,
    LIMIT_MEMORY,        /* The budget is spent. */
    LIMIT_SYSTEM_MEMORY, /* The system refused memory that the budget allows. */
    LIMIT_LENGTH,        /* The solution has more than MOST_MOVES. */
} SearchLimit;

/* The most moves in one solution or in a list of them, as results are outside the memory budget. */
#define MOST_MOVES 1000000

/* A count of solutions stops here, and then means "at least". */
#define MOST_COUNTED ((guint64)G_MAXINT64)

typedef struct {
    guint64 expanded;
    guint64 generated;
    guint64 rejected; /* Children that broke a constraint. They do not count as generated. */
    guint64 leaves;   /* The leaves of a game tree that were read or estimated. */
    guint64 peak_stored;
    double seconds;
} SearchStats;

/* Where a path first returns to one of its own states, counted in moves. */
typedef struct {
    guint start;
    guint length; /* It is 0 if the path has no loop. */
} Loop;

typedef struct {
    const Strategy *strategy;   /* The strategy that ran, which `auto` may have chosen. */
    const Heuristic *heuristic; /* It is NULL if the strategy used none. */
    SearchOptions options;      /* Those that the strategy ran with. */
    SearchStatus status;
    SearchLimit limit;
    gboolean optimal;
    guint lower_bound;  /* No solution has fewer moves; 0 if nothing is known. */
    gboolean took_over; /* It took over from another strategy, whose work is counted too. */
    GArray *moves;      /* Of Move. They lead to the goal or, if unsolved, round `loop`. */
    Loop loop;          /* The loop that a depth-first search was caught in. */

    /* These are filled in when more than the first solution is wanted. */
    guint64 count;
    guint64 distinct;     /* A constraint problem's count, with mirror images as one. */
    GPtrArray *solutions; /* Of GArray of Move. A long list keeps only the first ones. */

    GArray *plan; /* An AND/OR problem's plan (see plan.h). `moves` is one of its branches. */
    /* A game's value. `moves` is the best line or, after a stop, the best move so far. */
    Evaluation evaluation;

    GArray *layers;    /* Of guint64: the new states at each finished depth. It may be empty. */
    guint64 reachable; /* The size of the whole space if the search saw it all, else 0. */
    Trace *trace;      /* It is NULL unless the options ask for a trace. */
    SearchStats stats;
} SearchResult;

SearchResult search_result_new(void);

/* The copy shares its arrays with the original. */
SearchResult search_result_copy(const SearchResult *result);
void search_result_clear(SearchResult *result);

static inline gboolean result_lacked_memory(const SearchResult *result)
{
    return result->limit == LIMIT_MEMORY || result->limit == LIMIT_SYSTEM_MEMORY;
}

static inline guint64 count_sum(guint64 a, guint64 b)
{
    return MIN(a + b, MOST_COUNTED);
}

/* How a search came out. */
#pragma once

#include "search/game.h"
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

/* In one solution, or in a list of them all. Results stand outside the memory budget. */
#define MOST_MOVES 1000000

/* A count of solutions stops here, and then means "at least". */
#define MOST_COUNTED ((guint64)G_MAXINT64)

typedef struct {
    guint64 expanded;
    guint64 generated;
    guint64 rejected; /* Children that broke a constraint. They do not count as generated. */
    guint64 leaves;   /* Of a game tree, that were read or estimated. */
    guint64 peak_stored;
    double seconds;
} SearchStats;

/* Where a path first comes back to a state, in moves. */
typedef struct {
    guint start;
    guint length; /* 0: it does not. */
} Loop;

typedef struct {
    const Strategy *strategy;   /* The one that ran, which `auto` chooses. */
    const Heuristic *heuristic; /* NULL if it used none. */
    SearchStatus status;
    SearchLimit limit;
    gboolean optimal;
    guint lower_bound;  /* No solution has fewer moves; 0 if nothing is known. */
    gboolean took_over; /* From another strategy, whose work the counters include. */
    GArray *moves;      /* Of Move: from the start to the goal or, if not solved, round `loop`. */
    Loop loop;          /* That a depth-first search was caught in. */

    /* Unless only the first solution was wanted. */
    guint64 count;
    guint64 distinct;     /* Of a constraint problem: the count, with mirror images as one. */
    GPtrArray *solutions; /* Of GArray of Move. The first few, if there are too many. */

    GArray *plan; /* Of an AND/OR problem: see plan.h. The moves are one branch of it. */
    /* Of a game. The moves are its best line or, if it was stopped, the best move so far. */
    Evaluation evaluation;

    GArray *layers;    /* Of guint64, the new states at each finished depth; may be empty. */
    guint64 reachable; /* The size of the whole space if the search saw it all, else 0. */
    Trace *trace;      /* NULL unless asked for. */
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

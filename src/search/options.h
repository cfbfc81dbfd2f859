/* The options of a search. Zero is the default of each. */
#pragma once

#include "search/problem.h"
#include "search/store/memory-budget.h"
#include "search/system/simd.h"

typedef enum { FIND_FIRST, FIND_ALL, FIND_COUNT } Find;

/* Which repeated states are dropped. */
typedef enum {
    REPEATS_USUAL, /* The strategy's own default. */
    REPEATS_NONE,
    REPEATS_PARENT,
    REPEATS_PATH,
    REPEATS_TABLE,
} Repeats;

typedef enum { ORDER_NORMAL, ORDER_REVERSE, ORDER_RANDOM, ORDER_NAME } MoveOrder;

/* Which of equal nodes a priority queue gives first. */
typedef enum {
    TIES_USUAL,  /* The strategy's own rule. */
    TIES_DEEPER, /* The greater g in A*, and elsewhere the more moves from the root. */
    TIES_OLDER,  /* A state that is reached again more cheaply keeps its age. */
    TIES_NEWER,
    TIES_NAME,
} Ties;

/* Whether A* may expand a state again. It does unless it is told not to. */
typedef enum { REOPEN_USUAL, REOPEN_YES, REOPEN_NO } Reopening;

typedef enum { MIRRORS_KEPT, MIRRORS_DROPPED } Mirrors; /* Whether a list has mirror images. */
typedef enum { TABLES_SMALL, TABLES_LARGE } Tables;     /* The size of a pattern database. */

typedef enum { TEST_ON_EXPANSION, TEST_ON_GENERATION } GoalTest;

/* The parts of full-width search that can be switched on and off. */
typedef enum {
    SWITCH_TRANSPOSITIONS,
    SWITCH_ORDERING,
    SWITCH_QUIESCENCE,
    SWITCH_FUTILITY,
    SWITCHES,
} SearchSwitch;

/* Zero means no limit. Memory is also limited for the whole process, in memory-budget.h. */
typedef struct {
    double seconds;
    guint64 nodes;
    gsize bytes;
    gboolean of_comparison; /* Compare set these limits, and the user did not. */
    guint threads;          /* 0 uses the number from search_set_usual_threads(). */
} SearchLimits;

/* The most memory that a search may hold. */
static inline gsize search_limits_bytes(const SearchLimits *limits)
{
    return limits->bytes > 0 ? MIN(limits->bytes, memory_budget_limit()) : memory_budget_limit();
}

typedef struct {
    const Heuristic *heuristic; /* NULL uses the problem's default. */
    SearchLimits limits;
    Find find;
    Mirrors mirrors;
    Repeats repeats;
    MoveOrder order;
    guint32 seed;
    Ties ties;
    Reopening reopening;
    gboolean weighs_h;
    double h_weight;
    GoalTest goal_test;
    gboolean limits_depth;
    guint depth;
    guint switched; /* A bit for each SearchSwitch that is not at its default. */
    gboolean traced;
    Tables tables;
    Simd simd; /* Tests and benchmarks use it to force an instruction set. */
} SearchOptions;

/* The options that only some strategies support. */
typedef enum {
    SUPPORTS_REPEATS = 1 << 0,
    SUPPORTS_ORDER = 1 << 1,
    SUPPORTS_GOAL_TEST = 1 << 2,
    SUPPORTS_DEPTH = 1 << 3,
    SUPPORTS_MIRRORS = 1 << 4,
    SUPPORTS_TABLES = 1 << 5,
    SUPPORTS_TIES = 1 << 6,
    SUPPORTS_REOPENING = 1 << 7,
    SUPPORTS_H_WEIGHT = 1 << 8,
    SUPPORTS_SWITCHES = 1 << 9,
} OptionFlags;

static inline gboolean options_stop_at_depth(const SearchOptions *options, gsize depth)
{
    return options->limits_depth && depth >= options->depth;
}

/* Only those that cannot change alpha-beta's value are on by default. */
static inline gboolean options_switch_is_on(const SearchOptions *options, SearchSwitch which)
{
    return (which < SWITCH_QUIESCENCE) != ((options->switched >> which & 1) != 0);
}

static inline void options_set_switch(SearchOptions *options, SearchSwitch which, gboolean on)
{
    if (options_switch_is_on(options, which) != on)
        options->switched ^= 1U << which;
}

/* The W in f = g + W·h. */
static inline double options_h_weight(const SearchOptions *options)
{
    return options->weighs_h ? options->h_weight : 1;
}

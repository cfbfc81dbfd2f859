/* One run of a strategy: its limits, counters, scratch memory and outcome. */
#pragma once

#include "search/monitor.h"
#include "search/problem.h"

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
    LIMIT_MEMORY,        /* The budget is spent. */
    LIMIT_SYSTEM_MEMORY, /* The system refused memory that the budget allows. */
} SearchLimit;

/* Zero means no limit. Memory is limited for the whole process, in memory-budget.h. */
typedef struct {
    double seconds;
    guint64 nodes;
} SearchLimits;

typedef struct {
    const Heuristic *heuristic; /* NULL: the problem's default. */
    SearchLimits limits;
} SearchOptions;

typedef struct {
    guint64 expanded;
    guint64 generated;
    guint64 peak_stored;
    double seconds;
} SearchStats;

typedef struct {
    const Strategy *strategy;   /* The one that ran, which `auto` chooses. */
    const Heuristic *heuristic; /* NULL if it used none. */
    SearchStatus status;
    SearchLimit limit;
    gboolean optimal;
    GArray *moves;     /* Of Move, from the start to the goal. */
    GArray *layers;    /* Of guint64, the new states at each finished depth; may be empty. */
    guint64 reachable; /* The size of the whole space if the search saw it all, else 0. */
    SearchStats stats;
} SearchResult;

typedef struct {
    SearchOptions options;
    SearchResult result;
    guint64 stored; /* States held now. */
    guint64 depth;  /* The layer or bound in hand, for the live counters. */

    gsize overdraft; /* How far past the memory budget it may go. */

    /* Private. */
    SearchMonitor *monitor;
    gint64 started;
    guint64 next_poll;
    GArray *scratch;
} Search;

/* `monitor` may be NULL, and must outlive the search. */
Search *search_new(const SearchOptions *options, SearchMonitor *monitor);

/* Frees the stores too, which can take long: report the result first. */
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* A search for one stage of `whole`. It goes on from the same counters, clock and limits. */
Search *search_new_stage(const Search *whole);

/* Takes over the counters of a finished stage, and its halt if it was cut short. */
void search_end_stage(Search *whole, const Search *stage);

/* Zeroed memory that lives until search_free(), which first calls `clear` on it unless NULL. */
void *search_scratch(Search *search, gsize size, GDestroyNotify clear);

/* Publishes the counters and checks the clock and Stop. FALSE once the search must end. */
gboolean search_poll(Search *search);
gboolean search_poll_and_expand(Search *search);

/* Counts one expansion. FALSE once the search must end. */
static inline gboolean search_expand(Search *search)
{
    if (G_UNLIKELY(search->result.stats.expanded >= search->next_poll))
        return search_poll_and_expand(search);
    search->result.stats.expanded++;
    return TRUE;
}

static inline void search_count_stored(Search *search, gint64 change)
{
    search->stored += (guint64)change;
    search->result.stats.peak_stored = MAX(search->result.stats.peak_stored, search->stored);
}

static inline gboolean search_is_running(const Search *search)
{
    return search->result.status == SEARCH_RUNNING;
}

double search_elapsed(const Search *search);

/* The first outcome stands. So a search that dropped states for want of memory can never go on to
 * claim a shortest solution, or that there is none. */
void search_solved(Search *search, gboolean optimal);
void search_unsolvable(Search *search);
void search_exhausted(Search *search, guint64 reachable); /* Unsolvable, having seen it all. */
void search_hit_limit(Search *search, SearchLimit limit);

/* Lets a search that hit a limit go on with a quick, small last resort. It lifts the time and node
 * limits, and allows a few MiB of overdraft, as other searches may hold all of the budget. */
void search_resume_for_last_resort(Search *search);

/* One run of a strategy: its limits, counters, scratch memory and outcome. */
#pragma once

#include "search/monitor.h"
#include "search/naming.h"
#include "search/options.h"
#include "search/result.h"
#include "search/trace/tracer.h"

typedef struct {
    SearchOptions options;
    SearchResult result;
    guint64 stored; /* How many states are stored now. */
    guint64 depth;  /* The current layer or bound, for the live counters. */
    double done;    /* The share of a count or of a game's proof that is done, from 0 to 1. */

    Naming naming;            /* It must be set if the options order children or ties by name. */
    Tracer *tracer;           /* NULL while no steps are recorded. */
    gboolean ends_with_trace; /* A full trace counts as a node limit. */
    gboolean ends_with_list;  /* A full list of solutions counts as a limit of length. */
    gsize overdraft;          /* How far past the memory budget it may go. */

    /* Private. */
    SearchMonitor *monitor;
    guint suggested; /* A game's best move so far plus 1, or 0 for none. */
    gint64 started;
    const char *setup_phase;
    double setup_began;
    double setup_seconds; /* The time spent in set-up phases that have ended. */
    guint64 next_poll;
    guint poll_interval; /* The number of expansions between polls. */
    guint ticks;
    gsize moves_listed;
    gsize bytes_held;
    GRand *random;
    GArray *scratch;
    GArray *deferred;
} Search;

/* Sets the threads of later searches whose options name no number. 0 means one for each core. */
void search_set_usual_threads(guint threads);

/* `monitor` may be NULL, and must outlive the search. */
Search *search_new(const SearchOptions *options, SearchMonitor *monitor);

/* It frees the stores too, which can take long, so report the result first. */
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Starts a subsearch, which continues with the parent's counters, clock and limits. */
Search *search_new_subsearch(const Search *parent);

/* Starts a search that has its own clock and outcome, and is cancelled with its parent. Its time
 * limit is `share` of the time that the parent has left. */
Search *search_new_time_slice(const Search *parent, const SearchOptions *options, double share);

/* Copies a finished subsearch's counters to the parent. Unless it was solved, the parent ends
 * too. */
void search_end_subsearch(Search *parent, const Search *subsearch);

/* Swaps the parent's result with that of a finished subsearch. */
void search_adopt_result(Search *parent, Search *subsearch);

/* Returns zeroed memory that lives until search_free(), which first calls any `clear` on it. */
void *search_scratch(Search *search, gsize size, GDestroyNotify clear);

/* Frees the scratch memory now, and with it every store. */
void search_free_scratch(Search *search);

/* Puts off slow work until search_free(), so that the answer need not wait for it. */
void search_defer(Search *search, GDestroyNotify work, void *data);

/* A set-up phase, such as building tables, does not count against the time limit, and `done` tracks
 * it while it lasts. The name is untranslated. A second call renames the current phase. */
void search_begin_setup_phase(Search *search, const char *name);
void search_end_setup_phase(Search *search);

/* Lets a quick, small search go a few MiB past the budget, as others may hold all of it. */
void search_allow_overdraft(Search *search);

/* Returns FALSE if the node limit was already that low. */
gboolean search_lower_node_limit(Search *search, guint64 nodes);

/* Makes the search poll more often if an expansion can have many children. */
void search_expect_branching(Search *search, guint max_moves);

/* Publishes the counters, and checks the clock and Stop. Returns FALSE once the search must end. */
gboolean search_poll(Search *search);
gboolean search_poll_and_expand(Search *search);

/* Checks for Stop during long work after the outcome, when search_poll() is always FALSE. */
gboolean search_is_cancelled(Search *search);

/* Counts one expansion. Returns FALSE once the search must end. */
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

/* Polls now and then. Call it on each turn of a long loop that expands no nodes. */
static inline gboolean search_tick(Search *search)
{
    return ++search->ticks % 4096 == 0 ? search_poll(search) : search_is_running(search);
}

/* Calls a function of tracer.h. Without a trace it costs a branch. */
#define TRACE(search, event, ...)                                                                  \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (G_UNLIKELY((search)->tracer != NULL))                                                  \
            tracer_##event((search)->tracer, __VA_ARGS__);                                         \
    }                                                                                              \
    G_STMT_END

/* Finishes the trace, if there is one, and puts it in the result. */
void search_end_trace(Search *search);

void search_reorder_moves(Search *search, const StateSpace *space, const void *state, Move *moves,
                          guint count);

/* The moves of a state, in the order that the options ask for. */
static inline guint search_moves(Search *search, const StateSpace *space, const void *state,
                                 Move *moves)
{
    guint count = space->moves(space->rules, state, moves);
    if (G_UNLIKELY(search->options.order != ORDER_NORMAL))
        search_reorder_moves(search, space, state, moves, count);
    return count;
}

/* Whether another solution would be listed. The first always is, and more until the list is
 * full. */
gboolean search_wants_solution(const Search *search);

/* Lists a wanted solution, and takes the array. The first also becomes the result's moves. */
void search_list_solution(Search *search, GArray *moves);

/* Records a game's best move so far, for the monitor and for the result. */
void search_suggest(Search *search, Move move);

/* The same with the whole best line, which is not empty, and its value. The monitor gets them at
 * once, and a search that is then stopped keeps them as its result. */
void search_suggest_line(Search *search, const Move *moves, guint length, Evaluation evaluation);

typedef struct {
    Value value;
    guint look_ahead;
    guint length; /* It is 0 if the search has suggested no line. */
    Move moves[MOST_PUBLISHED_MOVES];
} BestLine;

/* The line that was last suggested. It is safe on any thread. */
BestLine search_monitor_line(const SearchMonitor *monitor);

double search_elapsed(const Search *search);

/* These end the search, and only the first outcome counts. So a search that dropped states for lack
 * of memory can never go on to claim a shortest solution, or that there is none. */
void search_solved(Search *search, gboolean optimal);
void search_unsolvable(Search *search);
void search_exhausted(Search *search, guint64 reachable); /* It saw every state, and no goal. */
void search_hit_limit(Search *search, SearchLimit limit);

/* Lets a search that has ended go on to further work, with the same limits. */
void search_resume(Search *search);

/* Lets a search that hit a limit go on with a quick, small last resort. It lifts the time and node
 * limits, and allows an overdraft. */
void search_resume_for_last_resort(Search *search);

/* One run of a strategy: its limits, counters, scratch memory and outcome. */
#pragma once

#include "search/monitor.h"
#include "search/options.h"
#include "search/result.h"
#include "search/trace/tracer.h"

typedef struct {
    SearchOptions options;
    SearchResult result;
    guint64 stored; /* States held now. */
    guint64 depth;  /* The layer or bound in hand, for the live counters. */
    double done;    /* Likewise, the share of a count or of a game's proof that is behind it. */

    Tracer *tracer;           /* NULL while no steps are recorded. */
    gboolean ends_with_trace; /* A full trace counts as a node limit. */
    gsize overdraft;          /* How far past the memory budget it may go. */

    /* Private. */
    SearchMonitor *monitor;
    guint suggested; /* From 1. */
    gint64 started;
    const char *setup_phase;
    double setup_began;
    double setup_seconds; /* Of those that have ended. */
    guint64 next_poll;
    guint poll_interval; /* In expansions. */
    guint ticks;
    gsize moves_listed;
    gsize bytes_held;
    GRand *random;
    GArray *scratch;
    GArray *deferred;
} Search;

/* For the searches that begin from now on and name no number. 0, as at first, is one for each core.
 */
void search_set_usual_threads(guint threads);

/* `monitor` may be NULL, and must outlive the search. */
Search *search_new(const SearchOptions *options, SearchMonitor *monitor);

/* Frees the stores too, which can take long: report the result first. */
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* A search for one stage of `whole`. It goes on from the same counters, clock and limits. */
Search *search_new_stage(const Search *parent);

/* A search with a clock and an outcome of its own, under the same Stop. It has that share of the
 * time that `whole` has left. */
Search *search_new_time_slice(const Search *parent, const SearchOptions *options, double share);

/* Takes over the counters of a finished stage, and its halt if it was cut short. */
void search_end_stage(Search *parent, const Search *subsearch);

/* Takes over the whole result of a finished stage, which is left with the old one. */
void search_adopt_result(Search *parent, Search *subsearch);

/* Zeroed memory that lives until search_free(), which first calls `clear` on it unless NULL. */
void *search_scratch(Search *search, gsize size, GDestroyNotify clear);

/* Frees the scratch memory now, and with it every store. */
void search_free_scratch(Search *search);

/* Leaves slow work that the answer need not wait for until search_free(). */
void search_defer(Search *search, GDestroyNotify work, void *data);

/* A chore is work before the search itself, and does not count against the time limit. `done` is
 * then of the chore. The name is untranslated, and a second one renames the chore in hand. */
void search_begin_setup_phase(Search *search, const char *name);
void search_end_setup_phase(Search *search);

/* Lets a quick, small search go a few MiB past the budget, as others may hold all of it. */
void search_allow_overdraft(Search *search);

/* FALSE if the limit was as low already. */
gboolean search_lower_node_limit(Search *search, guint64 nodes);

/* Makes it poll more often where an expansion has many children. */
void search_expect_branching(Search *search, guint max_moves);

/* Publishes the counters and checks the clock and Stop. FALSE once the search must end. */
gboolean search_poll(Search *search);
gboolean search_poll_and_expand(Search *search);

/* For long work after the outcome, which a poll can no longer change. */
gboolean search_is_cancelled(Search *search);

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

/* For work other than expanding: call it on each turn of a loop that may be long. */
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

/* Seals the trace, if there is one, and puts it in the result. */
void search_end_trace(Search *search);

void search_reorder_moves(Search *search, Move *moves, guint count);

/* The moves of a state, in the order that the options ask for. */
static inline guint search_moves(Search *search, const StateSpace *space, const void *state,
                                 Move *moves)
{
    guint count = space->moves(space->rules, state, moves);
    if (G_UNLIKELY(search->options.order != ORDER_NORMAL))
        search_reorder_moves(search, moves, count);
    return count;
}

/* Whether a solution would be kept: the first always, and more while there is room. */
gboolean search_wants_solution(const Search *search);

/* Keeps a wanted solution, which it takes. The first also becomes the result's moves. */
void search_list_solution(Search *search, GArray *moves);

/* Of a game: the best move so far, for the monitor and for the result. */
void search_suggest(Search *search, Move move);

double search_elapsed(const Search *search);

/* The first outcome stands. So a search that dropped states for want of memory can never go on to
 * claim a shortest solution, or that there is none. */
void search_solved(Search *search, gboolean optimal);
void search_unsolvable(Search *search);
void search_exhausted(Search *search, guint64 reachable); /* Unsolvable, having seen it all. */
void search_hit_limit(Search *search, SearchLimit limit);

/* Lets a search that has ended go on to further work, with the same limits. */
void search_resume(Search *search);

/* Lets a search that hit a limit go on with a quick, small last resort. It lifts the time and node
 * limits, and allows an overdraft. */
void search_resume_for_last_resort(Search *search);

#include "search/search.h"

#include "search/store/memory-budget.h"
#include "search/system/headroom.h"

#define EXPANSIONS_PER_POLL 1024
#define CHILDREN_PER_POLL 8192
#define SMALL_OVERDRAFT (4 * MEBIBYTE)

typedef struct {
    void *memory;
    GDestroyNotify clear;
} Scratch;

static _Atomic guint usual_threads;

void search_set_usual_threads(guint threads)
{
    usual_threads = threads;
}

Search *search_new(const SearchOptions *options, SearchMonitor *monitor)
{
    Search *search = g_new0(Search, 1);
    search->options = *options;
    if (options->limits.threads == 0)
        search->options.limits.threads = usual_threads;
    search->result = search_result_new();
    search->monitor = monitor;
    search->poll_interval = EXPANSIONS_PER_POLL;
    search->started = g_get_monotonic_time();
    search->scratch = g_array_new(FALSE, FALSE, sizeof(Scratch));
    search->deferred = g_array_new(FALSE, FALSE, sizeof(Scratch));
    return search;
}

void search_free_scratch(Search *search)
{
    for (guint i = 0; i < search->scratch->len; i++) {
        Scratch *scratch = &g_array_index(search->scratch, Scratch, i);
        if (scratch->clear != NULL)
            scratch->clear(scratch->memory);
        g_free(scratch->memory);
    }
    g_array_set_size(search->scratch, 0);
    search->stored = 0;
}

void search_free(Search *search)
{
    search_free_scratch(search);
    for (guint i = 0; i < search->deferred->len; i++) {
        const Scratch *deferred = &g_array_index(search->deferred, Scratch, i);
        deferred->clear(deferred->memory);
    }
    g_array_unref(search->scratch);
    g_array_unref(search->deferred);
    g_clear_pointer(&search->random, g_rand_free);
    search_result_clear(&search->result);
    g_free(search);
}

static void halt(Search *search, SearchStatus status, SearchLimit limit)
{
    if (!search_is_running(search))
        return;
    search->result.status = status;
    search->result.limit = limit;
    search->next_poll = 0;
}

Search *search_new_subsearch(const Search *parent)
{
    SearchOptions options = {.limits = parent->options.limits, .simd = parent->options.simd};
    Search *subsearch = search_new(&options, parent->monitor);
    subsearch->started = parent->started;
    subsearch->setup_seconds = parent->setup_seconds;
    subsearch->suggested = parent->suggested;
    subsearch->naming = parent->naming;
    subsearch->overdraft = parent->overdraft;
    subsearch->result.stats = parent->result.stats;
    return subsearch;
}

static double seconds_left(const Search *search)
{
    return search->options.limits.seconds + search->setup_seconds - search_elapsed(search);
}

Search *search_new_time_slice(const Search *parent, const SearchOptions *options, double share)
{
    Search *slice = search_new(options, parent->monitor);
    slice->overdraft = parent->overdraft;
    slice->options.limits.seconds =
        parent->options.limits.seconds > 0 ? MAX(G_MINDOUBLE, share * seconds_left(parent)) : 0;
    return slice;
}

void search_end_subsearch(Search *parent, const Search *subsearch)
{
    parent->result.stats = subsearch->result.stats;
    if (subsearch->result.status != SEARCH_SOLVED)
        halt(parent, subsearch->result.status, subsearch->result.limit);
}

void search_adopt_result(Search *parent, Search *subsearch)
{
    SearchResult old = parent->result;
    parent->result = subsearch->result;
    parent->next_poll = 0;
    subsearch->result = old;
}

void *search_scratch(Search *search, gsize size, GDestroyNotify clear)
{
    Scratch scratch = {g_malloc0(size), clear};
    g_array_append_val(search->scratch, scratch);
    return scratch.memory;
}

void search_defer(Search *search, GDestroyNotify work, void *data)
{
    g_array_append_val(search->deferred, ((Scratch){data, work}));
}

void search_begin_setup_phase(Search *search, const char *name)
{
    if (search->setup_phase == NULL)
        search->setup_began = search_elapsed(search);
    search->setup_phase = name;
}

void search_end_setup_phase(Search *search)
{
    if (search->setup_phase != NULL)
        search->setup_seconds += search_elapsed(search) - search->setup_began;
    search->setup_phase = NULL;
    search->done = 0;
}

void search_allow_overdraft(Search *search)
{
    search->overdraft = SMALL_OVERDRAFT;
}

gboolean search_lower_node_limit(Search *search, guint64 nodes)
{
    guint64 *limit = &search->options.limits.nodes;
    if (*limit > 0 && *limit <= nodes)
        return FALSE;
    *limit = nodes;
    return TRUE;
}

void search_end_trace(Search *search)
{
    if (search->tracer != NULL)
        search->result.trace = tracer_end(g_steal_pointer(&search->tracer));
}

void search_reorder_moves(Search *search, const StateSpace *space, const void *state, Move *moves,
                          guint count)
{
    if (search->options.order == ORDER_NAME) {
        naming_sort_moves(&search->naming, space, state, moves, count);
        return;
    }
    gboolean shuffle = search->options.order == ORDER_RANDOM;
    if (shuffle && search->random == NULL)
        search->random = g_rand_new_with_seed(search->options.seed);

    for (guint i = 0; i < (shuffle ? count : count / 2); i++) {
        guint other =
            shuffle ? (guint)g_rand_int_range(search->random, 0, (gint32)i + 1) : count - 1 - i;
        Move held = moves[i];
        moves[i] = moves[other];
        moves[other] = held;
    }
}

gboolean search_wants_solution(const Search *search)
{
    return search->result.solutions->len == 0 ||
           (search->options.find == FIND_ALL && search->moves_listed < MOST_MOVES);
}

void search_list_solution(Search *search, GArray *moves)
{
    if (search->result.solutions->len == 0) {
        g_array_set_size(search->result.moves, 0);
        g_array_append_vals(search->result.moves, moves->data, moves->len);
    }
    gsize steps_before = search->moves_listed * sizeof(Move) / HEADROOM_STEP;
    search->moves_listed += moves->len;
    g_ptr_array_add(search->result.solutions, moves);
    if (search->moves_listed * sizeof(Move) / HEADROOM_STEP > steps_before && !headroom_allows(0))
        search->moves_listed = MOST_MOVES;
}

static void publish_line(Search *search, const Move *moves, guint length)
{
    if (search->monitor == NULL)
        return;
    PublishedLine *line = &search->monitor->line;
    line->version++;
    line->look_ahead = search->result.evaluation.look_ahead;
    line->value = search->result.evaluation.value;
    line->length = MIN(length, MOST_PUBLISHED_MOVES);
    for (guint i = 0; i < line->length; i++)
        line->moves[i] = moves[i];
    line->version++;
}

static void record_suggestion(Search *search, const Move *moves, guint length)
{
    search->suggested = moves[0] + 1;
    g_array_set_size(search->result.moves, 0);
    g_array_append_vals(search->result.moves, moves, length);
}

void search_suggest(Search *search, Move move)
{
    record_suggestion(search, &move, 1);
    publish_line(search, NULL, 0);
}

void search_suggest_line(Search *search, const Move *moves, guint length, Evaluation evaluation)
{
    record_suggestion(search, moves, length);
    search->result.evaluation = evaluation;
    search->depth = evaluation.look_ahead;
    publish_line(search, moves, length);
    if (search->monitor != NULL)
        search->monitor->best = search->suggested;
}

/* A sequence lock: the copy is made again if the search wrote to the line meanwhile. While there is
 * no best move, the line is left over from an earlier search with the same monitor. */
BestLine search_monitor_line(const SearchMonitor *monitor)
{
    const PublishedLine *line = &monitor->line;
    for (;; g_thread_yield()) {
        guint version = line->version;
        BestLine copy = {line->value, line->look_ahead, monitor->best != 0 ? line->length : 0, {0}};
        for (guint i = 0; i < copy.length; i++)
            copy.moves[i] = line->moves[i];
        if (version % 2 == 0 && version == line->version)
            return copy;
    }
}

double search_elapsed(const Search *search)
{
    return (double)(g_get_monotonic_time() - search->started) / G_USEC_PER_SEC;
}

void search_expect_branching(Search *search, guint max_moves)
{
    guint interval = CHILDREN_PER_POLL / MAX(1, max_moves);
    search->poll_interval = CLAMP(interval, 1, search->poll_interval);
}

gboolean search_poll(Search *search)
{
    SearchMonitor *monitor = search->monitor;
    if (monitor != NULL) {
        monitor->expanded = search->result.stats.expanded;
        monitor->stored = search->stored;
        monitor->depth = search->depth;
        monitor->found = search->result.count;
        gboolean has_total = search->options.find != FIND_FIRST || search->suggested != 0 ||
                             search->setup_phase != NULL;
        monitor->millionths_done = has_total ? (guint)(search->done * 1e6) : 0;
        monitor->setup_phase = search->setup_phase;
        monitor->best = search->suggested;
        monitor->informed = search->result.heuristic != NULL;
        if (monitor->cancelled)
            halt(search, SEARCH_CANCELLED, LIMIT_NONE);
    }
    if (search->ends_with_trace && search->tracer != NULL && tracer_is_full(search->tracer))
        search_hit_limit(search, LIMIT_NODES);
    if (search->options.limits.seconds > 0 && search->setup_phase == NULL &&
        seconds_left(search) <= 0)
        search_hit_limit(search, LIMIT_TIME);
    return search_is_running(search);
}

gboolean search_poll_and_expand(Search *search)
{
    guint64 node_limit = search->options.limits.nodes ? search->options.limits.nodes : G_MAXUINT64;
    guint64 *expanded = &search->result.stats.expanded;

    if (*expanded >= node_limit)
        search_hit_limit(search, LIMIT_NODES);
    if (!search_poll(search))
        return FALSE;
    search->next_poll = MIN(*expanded + search->poll_interval, node_limit);
    ++*expanded;
    return TRUE;
}

gboolean search_is_cancelled(Search *search)
{
    search_poll(search);
    return search->monitor != NULL && search->monitor->cancelled;
}

void search_solved(Search *search, gboolean optimal)
{
    if (search_is_running(search))
        search->result.optimal = optimal;
    halt(search, SEARCH_SOLVED, LIMIT_NONE);
}

void search_unsolvable(Search *search)
{
    halt(search, SEARCH_UNSOLVABLE, LIMIT_NONE);
}

void search_exhausted(Search *search, guint64 reachable)
{
    if (search_is_running(search))
        search->result.reachable = reachable;
    search_unsolvable(search);
}

void search_hit_limit(Search *search, SearchLimit limit)
{
    halt(search, SEARCH_LIMIT, limit);
}

void search_resume(Search *search)
{
    search->result.status = SEARCH_RUNNING;
    search->result.limit = LIMIT_NONE;
    search->result.optimal = FALSE;
    g_array_set_size(search->result.moves, 0);
}

void search_resume_for_last_resort(Search *search)
{
    search_allow_overdraft(search);
    search->result.took_over = TRUE;
    search->options.limits = (SearchLimits){.threads = search->options.limits.threads};
    search_resume(search);
}

/* Every textbook strategy ends at each budget, says which, and gives its memory back. */
#include "puzzle/wording/report.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/queens/queens.h"
#include "search/store/memory-budget.h"
#include "search/successors.h"
#include "study/layers/layer-counts.h"
#include "support/fixtures.h"
#include "support/memory-cap.h"

static Answer *run_endless(const Strategy *strategy, SearchLimits limits, SearchMonitor *monitor)
{
    g_autoptr(Position) start = sliding_without_end();
    Answer *answer = answer_find(start, &(Query){strategy, {.limits = limits}}, monitor);
    g_assert_false(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), ==, 0);
    return answer;
}

static void assert_limit(const Answer *answer, SearchLimit limit, const char *words)
{
    g_autofree char *headline = report_headline(answer);
    g_assert_cmpint(answer->result.status, ==, SEARCH_LIMIT);
    g_assert_cmpint(answer->result.limit, ==, limit);
    assert_contains(headline, words);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_nodes(const void *strategy)
{
    g_autoptr(Answer) answer = run_endless(strategy, (SearchLimits){.nodes = 2500}, NULL);
    assert_limit(answer, LIMIT_NODES, "node limit of 2,500");
    g_assert_cmpuint(answer->result.stats.expanded, ==, 2500);
}

static void test_time(const void *strategy)
{
    g_autoptr(Answer) answer = run_endless(strategy, (SearchLimits){.seconds = 0.02}, NULL);
    assert_limit(answer, LIMIT_TIME, "time limit of 0.02 s");
}

/* Tries many budgets, so each store runs out. Strategies that store only a path get small ones. */
static void test_memory(const void *data)
{
    const Strategy *strategy = data;
    gsize most = strategy->usual_repeats == REPEATS_PATH ? 3000 : MEBIBYTE;
    for (gsize budget = 1; budget < most; budget = budget * 3 / 2 + 1) {
        memory_budget_set_limit(budget);
        g_autoptr(Answer) answer = run_endless(strategy, (SearchLimits){0}, NULL);
        assert_limit(answer, LIMIT_MEMORY, "memory limit");
        g_assert_cmpuint(answer->result.stats.peak_stored * 17, <=, budget);
    }
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);
}

static void *stop_once_busy(void *data)
{
    SearchMonitor *monitor = data;
    while (monitor->expanded < 5000)
        g_usleep(100);
    monitor->cancelled = TRUE;
    return NULL;
}

static void test_stop(const void *strategy)
{
    SearchMonitor monitor = {0};
    GThread *stopper = g_thread_new("stopper", stop_once_busy, &monitor);
    g_autoptr(Answer) answer = run_endless(strategy, (SearchLimits){0}, &monitor);
    g_thread_join(stopper);
    g_assert_cmpint(answer->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(monitor.stored, >, 0);
    g_assert_cmpuint(monitor.depth, >, 0);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

/* Without frequent polls, Stop would wait for a thousand expansions of thousands of children. */
static void test_wide_branching_polls_often(void)
{
    g_autoptr(GString) star = g_string_new("(G)");
    for (guint leaf = 0; leaf < 1900; leaf++)
        g_string_append_printf(star, " S-%u", leaf);
    g_autoptr(Position) start = position_of(&graph_puzzle, star->str, NULL, NULL);
    Query query = query_of(start, "ucs", "repeats=none node-limit=100");
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Answer) answer = answer_search(start, &query, search);
    g_assert_cmpint(answer->result.limit, ==, LIMIT_NODES);
    g_assert_cmpuint(search->poll_interval, <=, 5);
}

static void test_budget_is_shared(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_assert_cmpuint(memory_budget_limit(), ==, 1024 * MEBIBYTE);

    g_assert_true(memory_budget_take(1023 * MEBIBYTE, 0));
    g_autoptr(Answer) crowded = solve(start, "bfs", NULL);
    memory_budget_give_back(1023 * MEBIBYTE);
    g_autoptr(Answer) alone = solve(start, "bfs", NULL);

    g_assert_cmpint(crowded->result.limit, ==, LIMIT_MEMORY);
    g_assert_cmpuint(answer_length(alone), ==, 27);
}

static void test_auto_answers_when_the_budget_is_spent(void)
{
    g_autoptr(Position) start = sliding_of_size(10, 10, NULL);
    Query query = query_for(start, "auto", NULL);
    query.options.limits.nodes = 1;

    g_assert_true(memory_budget_take(MEMORY_BUDGET_DEFAULT, 0));
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    memory_budget_give_back(MEMORY_BUDGET_DEFAULT);
    g_assert_true(answer_is_solved(answer));
}

#define ONE_MOVE_OFF "1 2 3/4 5 6/7 0 8"

/* A solver whose solution goes back and forth for a long time before it reaches the goal. */
static void dawdle(const Problem *problem, const void *start, Search *search)
{
    g_autofree void *moved = g_malloc(problem->space.state_size);
    strategy_run(&strategy_bfs, problem, start, search);
    Move home = g_array_index(search->result.moves, Move, 0);
    problem->space.apply(problem->space.rules, start, home, moved);
    Move back =
        successors_move_between(successors_new(search, &problem->space), problem, moved, start);
    for (guint i = 0; i < 5000; i++)
        g_array_append_vals(search->result.moves, (Move[]){back, home}, 2);
}

static void dawdle_until_stopped(const Problem *problem, const void *start, Search *search)
{
    dawdle(problem, start, search);
    search->monitor->cancelled = TRUE;
}

static void test_stop_during_replay(void)
{
    g_autoptr(Position) start = sliding(ONE_MOVE_OFF, "blank-last");
    Strategy patient = {.run = dawdle}, stopped = {.run = dawdle_until_stopped};
    SearchMonitor monitor = {0};
    g_autoptr(Answer) whole = answer_find(start, &(Query){.strategy = &patient}, &monitor);
    g_autoptr(Answer) cut = answer_find(start, &(Query){.strategy = &stopped}, &monitor);

    g_assert_cmpuint(answer_length(whole), ==, 10001);
    g_assert_cmpint(cut->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(answer_length(cut), ==, 0);
}

static void test_stop_during_indexing(void)
{
    g_autoptr(Position) start = sliding_without_end();
    Query query = query_of(start, "ucs", "node-limit=8000");
    g_autoptr(Recording) recording = record(start, &query, NULL);
    SearchMonitor monitor = {.cancelled = TRUE};
    g_autoptr(Search) search = search_new(&query.options, &monitor);

    TraceIndex trace_index =
        trace_index_new(recording->start, recording->trace, OPEN_LIST_BY_F, search);
    g_assert_cmpuint(trace_index.intervals->len, <, recording->trace_index.intervals->len);
    trace_index_clear(&trace_index);
}

static void test_setup_phase_is_outside_the_search(void)
{
    SearchMonitor monitor = {0};
    SearchOptions options = {.find = FIND_COUNT, .limits.seconds = G_MINDOUBLE};
    g_autoptr(Search) search = search_new(&options, &monitor);
    WAIT_UNTIL(search_elapsed(search) > 0);

    search_begin_setup_phase(search, "Sweeping");
    search->done = 1;
    g_assert_true(search_poll(search));
    search_end_setup_phase(search);
    g_assert_false(search_poll(search));
    g_assert_cmpuint(monitor.millionths_done, ==, 0);
}

/* Returns TRUE in a subprocess, whose memory is then capped a little above its present use. */
static gboolean enter_capped_process(gsize mebibytes)
{
    if (g_test_subprocess()) {
        cap_memory(mebibytes * MEBIBYTE);
        return TRUE;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return FALSE;
}

static void assert_system_refuses(const Position *start, Query query)
{
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autofree char *advice = report_explanation(answer);
    assert_limit(answer, LIMIT_SYSTEM_MEMORY, "no more memory");
    assert_contains(advice, "will not help");
}

/* A small vector may take far more address space than it holds. */
static void test_small_vectors_stop_short_of_the_cap(void)
{
    if (!enter_capped_process(24))
        return;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    for (guint i = 0; i < 40; i++)
        vector_reset(vector_new(search, 1), 40000);
    g_autofree void *headroom = g_try_malloc(12 * MEBIBYTE);
    g_assert_nonnull(headroom);
}

static void test_growth_stops_short_of_the_cap(void)
{
    if (!enter_capped_process(24))
        return;
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    assert_system_refuses(start, query_of(start, "bfs", NULL));

    g_autoptr(Recording) recording = record(start, &(Query){.strategy = &strategy_iddfs}, NULL);
    g_assert_true(recording->trace->cut_short);
    assert_system_refuses(start, query_of(start, "patterns", "tables=large"));

    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(LayerCounts) counts = layer_counts_make(start, search);
    g_assert_true(counts->out_of_memory);
}

static void test_without_headroom(void)
{
    if (!enter_capped_process(12))
        return;
    g_autoptr(Position) near = sliding(ONE_MOVE_OFF, "blank-last");
    assert_system_refuses(near, (Query){.strategy = &(Strategy){.run = dawdle}});

    g_autoptr(Position) far = sliding(ENDLESS, "blank-first");
    g_autoptr(Answer) rough = solve(far, "auto", NULL);
    g_autofree char *effort = report_effort(rough);
    g_assert_true(answer_is_solved(rough));
    assert_contains(effort, "ending with “Row by row”");

    g_autoptr(Position) wide = position_of(&queens_puzzle, NULL, "size=14", NULL);
    Query count = query_of(wide, "halves", "find=count node-limit=300000");
    g_autoptr(Answer) counted = answer_find(wide, &count, NULL);
    g_assert_cmpstr(counted->result.strategy->id, ==, "bitmask");

    g_autoptr(Position) board = position_of(&queens_puzzle, NULL, "size=11", NULL);
    Query list = query_of(board, "bitmask", "find=all");
    g_autoptr(Answer) listed = answer_find(board, &list, NULL);
    g_assert_true(answer_is_solved(listed) && answer_list_is_cut(listed));
}

static void add(const char *name, const Strategy *strategy, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/budgets/%s/%s", name, strategy->id);
    g_test_add_data_func(path, strategy, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++) {
        add("nodes", *strategy, test_nodes);
        add("time", *strategy, test_time);
        add("memory", *strategy, test_memory);
        add("stop", *strategy, test_stop);
    }
    g_test_add_func("/budgets/wide-branching", test_wide_branching_polls_often);
    g_test_add_func("/budgets/shared", test_budget_is_shared);
    g_test_add_func("/budgets/auto-when-spent", test_auto_answers_when_the_budget_is_spent);
    g_test_add_func("/budgets/stop-during-replay", test_stop_during_replay);
    g_test_add_func("/budgets/stop-during-indexing", test_stop_during_indexing);
    g_test_add_func("/budgets/setup-phase", test_setup_phase_is_outside_the_search);
    g_test_add_func("/budgets/capped/growth", test_growth_stops_short_of_the_cap);
    g_test_add_func("/budgets/capped/small-vectors", test_small_vectors_stop_short_of_the_cap);
    g_test_add_func("/budgets/capped/no-headroom", test_without_headroom);
    return g_test_run();
}

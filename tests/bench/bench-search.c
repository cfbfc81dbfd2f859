#include "bench/scoreboard.h"
#include "model/jobs/job-runner.h"
#include "model/tab/tab.h"
#include "puzzles/coins/coins.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "puzzles/sliding/sliding.h"
#include "search/store/memory-budget.h"
#include "support/fixtures.h"

#include <math.h>
#include <time.h>

enum { RUNS = 21 };

static void time_classroom(const char *strategy, double target)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_autofree char *what = g_strdup_printf("Classroom position by %s, median", strategy);
    double times[RUNS];
    for (guint run = 0; run < RUNS; run++) {
        gint64 started = g_get_monotonic_time();
        g_autoptr(Answer) answer = solve(start, strategy, NULL);
        times[run] = milliseconds_since(started);
        g_assert_cmpuint(answer_length(answer), ==, 27);
    }
    score_at_most(what, median(times, RUNS), target, "ms");
}

static void weigh_breadth_first(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_for(start, "bfs", NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Answer) answer = answer_search(start, &query, search);
    score_at_most("Held by bfs for each 8-puzzle state",
                  (double)memory_budget_used() / (double)answer->result.stats.peak_stored, 40,
                  "bytes");
}

/* It takes processor time, since other programs disturb a long run more than a short one. */
static double time_breadth_first(const Position *start, guint64 states)
{
    enum { SCALE_RUNS = 7 };
    Query query = {&strategy_bfs, {.limits.nodes = states}};
    double times[SCALE_RUNS];
    for (guint run = 0; run < SCALE_RUNS; run++) {
        clock_t started = clock();
        g_autoptr(Answer) answer = answer_find(start, &query, NULL);
        times[run] = (double)(clock() - started);
        g_assert_cmpuint(answer->result.stats.expanded, ==, states);
    }
    return median(times, SCALE_RUNS);
}

static void scale_breadth_first(const char *what, Position *taken, guint64 states)
{
    g_autoptr(Position) start = taken;
    score_at_most(what, time_breadth_first(start, 10 * states) / time_breadth_first(start, states),
                  15, "times");
}

/* Starts a search. Returns FALSE if it ended by itself within that time. */
static gboolean solve_for(EdgTab *tab, double milliseconds)
{
    gint64 started = g_get_monotonic_time();
    edg_tab_solve(tab);
    WAIT_UNTIL(milliseconds_since(started) > milliseconds ||
               edg_run_answer(edg_tab_run(tab)) != NULL);
    return edg_run_answer(edg_tab_run(tab)) == NULL;
}

/* From Stop to the answer's arrival on the main thread, at several points in a search. A search
 * that ends before Stop comes is not timed, but at least one must be stopped. */
static void time_stop(const char *strategy)
{
    static const double delays[] = {2, 10, 40, 160, 640, 2560};
    g_autoptr(EdgTab) tab = edg_tab_new(&sliding_puzzle);
    g_autoptr(Position) start =
        g_str_equal(strategy, "auto") ? sliding(ENDLESS, "blank-first") : sliding_without_end();
    g_autofree char *what = g_strdup_printf("Stop during %s, worst", strategy);
    Query query = query_for(start, strategy, NULL);
    double worst = 0;
    guint cancelled = 0;

    edg_setup_edit(edg_tab_setup(tab), start);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    for (gsize i = 0; i < G_N_ELEMENTS(delays) && solve_for(tab, delays[i]); i++) {
        gint64 stopped = g_get_monotonic_time();
        edg_tab_stop(tab);
        WAIT_UNTIL(edg_run_answer(edg_tab_run(tab)) != NULL);
        worst = MAX(worst, milliseconds_since(stopped));
        cancelled += edg_run_answer(edg_tab_run(tab))->result.status == SEARCH_CANCELLED;
        WAIT_UNTIL(!jobs_are_outstanding());
    }
    WAIT_UNTIL(!jobs_are_outstanding());
    score_at_most(what, cancelled > 0 ? worst : INFINITY, 50, "ms");
}

static void time_hint(const char *what, Position *taken)
{
    g_autoptr(Position) start = taken;
    g_autoptr(EdgTab) tab = edg_tab_new(position_puzzle(start));
    Hint hint;

    edg_setup_edit(edg_tab_setup(tab), start);
    gint64 asked = g_get_monotonic_time();
    edg_tab_hint(tab);
    WAIT_UNTIL(hint_finder_hint(play_hints(edg_tab_play(tab)), &hint));
    score_at_most(what, milliseconds_since(asked), 500, "ms");
}

static void time_largest_hanoi(const char *what, Query query)
{
    g_autoptr(Position) start = position_of(&hanoi_puzzle, NULL, "disks=12 pegs=4", NULL);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_cmpuint(answer_length(answer), ==, 81);
    score_at_most(what, answer->result.stats.seconds, 2, "s");
}

static void time_every_size(const Puzzle *puzzle)
{
    g_autofree char *what = g_strdup_printf("%s by auto, the slowest size", puzzle->title);
    double worst = 0;
    for (guint size = puzzle->options->minimum; size <= puzzle->options->maximum; size++) {
        g_autofree char *sized = g_strdup_printf("size=%u", size);
        g_autoptr(Position) start = position_of(puzzle, NULL, sized, NULL);
        gint64 started = g_get_monotonic_time();
        answer_unref(solve(start, "auto", NULL));
        worst = fmax(worst, milliseconds_since(started));
    }
    score_at_most(what, worst, 1000, "ms");
}

int main(void)
{
    time_classroom("bfs", 30);
    time_classroom("frontier", 50);
    time_classroom("astar", 3);
    weigh_breadth_first();
    scale_breadth_first("bfs on the 8-puzzle, 170,000 states over 17,000",
                        sliding(CLASSROOM, "blank-first"), 17000);
    scale_breadth_first("bfs on the 15-puzzle, 2,000,000 over 200,000", sliding_without_end(),
                        200000);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++)
        time_stop((*strategy)->id);
    time_stop("auto");
    time_hint("Hint on a 10x10 board", sliding_of_size(10, 10, NULL));
    time_hint("Hint on 12 disks and 4 pegs",
              position_of(&hanoi_puzzle, NULL, "disks=12 pegs=4", NULL));
    time_largest_hanoi("Count for 12 disks and 4 pegs",
                       (Query){hanoi_puzzle.solvers.automatic, {.find = FIND_COUNT}});
    time_largest_hanoi("Explore 12 disks and 4 pegs", (Query){.strategy = &strategy_explore});
    time_every_size(&queens_puzzle);
    time_every_size(&langford_puzzle);
    time_every_size(&coins_puzzle);
    return scoreboard_status();
}

#include "bench/scoreboard.h"
#include "model/job-runner.h"
#include "model/workbench.h"
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

enum { RUNS = 21, STOPS = 6 };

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

static void run_for(double milliseconds)
{
    gint64 started = g_get_monotonic_time();
    WAIT_UNTIL(milliseconds_since(started) > milliseconds);
}

/* From Stop to the answer's arrival on the main thread, at several stages of a search. */
static void time_stop(const char *strategy)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&sliding_puzzle);
    g_autoptr(Position) start = sliding_without_end();
    g_autofree char *what = g_strdup_printf("Stop during %s, worst", strategy);
    Query query = query_for(start, strategy, NULL);
    double worst = 0;

    edg_workbench_edit(workbench, start);
    edg_workbench_set_query(workbench, &query);
    for (guint run = 0; run < STOPS; run++) {
        edg_workbench_solve(workbench);
        run_for(80 << run);
        gint64 stopped = g_get_monotonic_time();
        edg_workbench_stop(workbench);
        WAIT_UNTIL(edg_workbench_answer(workbench) != NULL);
        worst = MAX(worst, milliseconds_since(stopped));
        g_assert_cmpint(edg_workbench_answer(workbench)->result.status, ==, SEARCH_CANCELLED);
        WAIT_UNTIL(!jobs_are_outstanding());
    }
    score_at_most(what, worst, 50, "ms");
}

static void time_hint(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&sliding_puzzle);
    g_autoptr(Position) start = sliding_of_size(10, 10, NULL);
    Hint hint;

    edg_workbench_edit(workbench, start);
    gint64 asked = g_get_monotonic_time();
    edg_workbench_hint(workbench);
    WAIT_UNTIL(coach_hint(edg_workbench_coach(workbench), &hint));
    score_at_most("Hint on a 10x10 board", milliseconds_since(asked), 500, "ms");
}

int main(void)
{
    time_classroom("bfs", 30);
    time_classroom("frontier", 50);
    time_classroom("astar", 3);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++)
        time_stop((*strategy)->id);
    time_stop("auto");
    time_hint();
    return scoreboard_status();
}

/* The shortening of row-by-row solutions, and the lower bound that comes with them. */
#include "puzzle/wording/report.h"
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solvability.h"
#include "support/fixtures.h"

static Position *seeded(guint side, GRand *random)
{
    Grid goal = grid_standard(GOAL_BLANK_LAST, side, side), grid = grid_shuffled(&goal, random);
    return sliding_position_new(&grid, &goal);
}

static Position *scrambled(guint width, guint height, guint steps, GRand *random)
{
    Grid goal = grid_standard(steps % GOAL_CUSTOM, width, height);
    Position *start = sliding_position_new(&goal, &goal);
    while (steps-- > 0) {
        g_autoptr(Position) after = position_after(start, g_rand_int_range(random, 0, DIRECTIONS));
        if (after != NULL)
            position_set(&start, after);
    }
    return start;
}

static Answer *solve_within(const Position *start, const char *strategy, guint64 nodes)
{
    Query query = query_for(start, strategy, NULL);
    query.options.limits.nodes = nodes;
    return answer_find(start, &query, NULL);
}

static void test_bound_against_optima(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint raised = 0, met = 0;

    for (guint round = 0; round < 36; round++) {
        g_autoptr(Position) start = scrambled(2 + round % 2, 3 + round / 2 % 3, 4 * round, random);
        g_autoptr(Answer) best = solve(start, "astar", "manhattan");
        g_autoptr(Answer) answer = solve_within(start, round % 3 ? "auto" : "constructive", 20);
        if (!answer_is_solved(answer))
            continue;
        guint estimate =
            (guint)heuristic_linear_conflict.estimate(sliding_rules(start), start->state);
        guint bound = answer->result.lower_bound;
        g_assert_cmpuint(bound, >=, estimate);
        g_assert_cmpuint(bound, <=, answer_length(best));
        g_assert_cmpint(answer->result.optimal, ==, answer_length(answer) == bound);
        raised += bound > estimate && !answer->result.optimal;
        met += answer->result.optimal && g_str_equal(answer->result.strategy->id, "constructive");
    }
    g_assert_cmpuint(MIN(raised, met), >, 0);
}

static void test_bound_is_shown(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_autoptr(Answer) answer = solve(start, "constructive", NULL);
    g_autofree char *words = report_explanation(answer);
    assert_contains(words, "No solution has fewer than 21 moves.");
}

/* A node limit that falls within the shortening leaves the plain solution. */
static void test_shortens_and_repeats(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Position) start = seeded(6, random);
    g_autoptr(Answer) plain = solve_within(start, "constructive", 30000);
    g_autoptr(Answer) answer = solve(start, "constructive", NULL);
    g_autoptr(Answer) again = solve(start, "constructive", NULL);

    g_assert_true(answer_is_solved(plain));
    g_assert_cmpuint(plain->result.stats.expanded, ==, 30000);
    g_assert_cmpfloat(answer_length(answer), <, 0.8 * answer_length(plain));
    g_assert_cmpmem(answer->result.moves->data, (int)(answer_length(answer) * sizeof(Move)),
                    again->result.moves->data, (int)(answer_length(again) * sizeof(Move)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shortening/bound-against-optima", test_bound_against_optima);
    g_test_add_func("/shortening/bound-is-shown", test_bound_is_shown);
    g_test_add_func("/shortening/shortens-and-repeats", test_shortens_and_repeats);
    return g_test_run();
}

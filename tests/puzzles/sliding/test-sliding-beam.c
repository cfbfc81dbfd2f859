/* Beam search over the whole board, and the rounds in which Automatic runs it. */
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/board-beam.h"
#include "puzzles/sliding/solver/solvers.h"
#include "support/fixtures.h"

#include <string.h>

static Position *seeded(GoalKind kind, guint width, guint height, GRand *random)
{
    Grid goal = grid_standard(kind, width, height), grid = grid_shuffled(&goal, random);
    return sliding_position_new(&grid, &goal);
}

static Answer *solve_within(const Position *start, const Strategy *strategy, SearchLimits limits)
{
    return answer_find(start, &(Query){strategy, {.limits = limits}}, NULL);
}

static void assert_solves(const Position *start, const GArray *moves)
{
    g_autoptr(Position) at = position_ref((Position *)start);
    for (guint i = 0; i < moves->len; i++) {
        g_autoptr(Position) after = position_after(at, g_array_index(moves, Move, i));
        g_assert_nonnull(after);
        position_set(&at, after);
    }
    Grid end = sliding_grid(at);
    g_assert_true(grid_equal(&end, &sliding_rules(start)->goal));
}

/* It goes through every tile and every pair of tiles, with no increments. */
static int whole_score(const BoardScore *score, const guint8 *tiles)
{
    const SlidingRules *rules = score->rules;
    int sum = 0;
    for (guint a = 0; a < rules->cells; a++) {
        sum += score->tile[a][tiles[a]];
        for (guint b = a + 1; b < rules->cells; b++) {
            if (tiles[a] == BLANK || tiles[b] == BLANK)
                continue;
            for (Move side = 0; side < DIRECTIONS; side++)
                if (rules->neighbour[a][side] == b)
                    sum += score->separation[tiles[a]][tiles[b]] +
                           score->headings[score->heading[a][tiles[a]]][side]
                                          [score->heading[b][tiles[b]]];
            guint to_a = rules->goal_cell[tiles[a]], to_b = rules->goal_cell[tiles[b]];
            for (guint axis = 0; axis < 2; axis++) {
                const guint8 *line = axis ? rules->row : rules->column;
                if (to_a > to_b && line[a] == line[b] && line[a] == line[to_a] &&
                    line[a] == line[to_b])
                    sum += score->conflict[axis][line[a]];
            }
        }
    }
    return sum;
}

static void test_score_changes_add_up(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree BoardScore *score = g_new(BoardScore, 1);

    for (guint round = 0; round < 18; round++) {
        g_autoptr(Position) at = seeded(round % GOAL_CUSTOM, 2 + round % 9, 10 - round / 2, random);
        guint cells = sliding_rules(at)->cells;
        board_score_init(score, sliding_rules(at), &tuned_score_weights);
        for (guint step = 0; step < 100; step++) {
            Move move = g_rand_int_range(random, 0, DIRECTIONS);
            g_autoptr(Position) after = position_after(at, move);
            guint8 tiles[GRID_MAX_CELLS + 1] = {0};
            if (after == NULL)
                continue;
            memcpy(tiles, at->state, cells);
            g_assert_cmpint(board_score_change(score, tiles, sliding_blank(at), move), ==,
                            whole_score(score, after->state) - whole_score(score, tiles));
            position_set(&at, after);
        }
    }
}

static gboolean run_beam(const Position *start, guint width, guint length, GArray *path)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    BoardScore *score = search_scratch(search, sizeof(BoardScore), NULL);
    board_score_init(score, sliding_rules(start), &tuned_score_weights);
    return board_beam_search(search, score, start->state, width, length, path);
}

/* A beam that has room for every board is a breadth-first search. */
static void test_full_width_is_shortest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint round = 0; round < 12; round++) {
        guint width = 2 + round % 2;
        g_autoptr(Position) start = seeded(round % GOAL_CUSTOM, width, 5 - width, random);
        g_autoptr(Answer) best = solve(start, "bfs", NULL);
        g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Move));
        if (answer_length(best) == 0)
            continue;
        g_assert_false(run_beam(start, 360, answer_length(best) - 1, path));
        g_assert_true(run_beam(start, 360, 50, path));
        g_assert_cmpuint(path->len, ==, answer_length(best));
        assert_solves(start, path);
    }
}

static void test_claims_against_astar(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    guint proved = 0, unproved = 0;

    for (guint round = 0; round < 30; round++) {
        g_autoptr(Position) start =
            seeded(round % GOAL_CUSTOM, 2 + round % 2, 4 - round % 2, random);
        g_autoptr(Answer) best = solve(start, "astar", "manhattan");
        guint64 nodes = round % 5 == 0 ? 0 : 300 << round % 5;
        g_autoptr(Answer) answer =
            solve_within(start, &sliding_anytime, (SearchLimits){.nodes = nodes});
        assert_solves(start, answer->result.moves);
        g_assert_cmpuint(answer->result.lower_bound, <=, answer_length(best));
        g_assert_cmpint(answer->result.optimal, ==,
                        answer_length(answer) == answer->result.lower_bound);
        g_assert_true(answer->result.optimal || nodes > 0);
        proved += answer->result.optimal;
        unproved += !answer->result.optimal;
    }
    g_assert_cmpuint(MIN(proved, unproved), >, 0);
}

static void test_shapes_and_goals(void)
{
    static const guint shapes[][2] = {{2, 10}, {10, 2}, {3, 9}, {8, 4}, {5, 5}, {6, 7}};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
        Grid usual = grid_standard(i % GOAL_CUSTOM, shapes[i][0], shapes[i][1]);
        Grid goal = i % 2 ? grid_shuffled(&usual, random) : usual;
        Grid grid = grid_shuffled(&goal, random);
        g_autoptr(Position) start = sliding_position_new(&grid, &goal);
        g_autoptr(Answer) plain = solve(start, "constructive", NULL);
        g_autoptr(Answer) answer =
            solve_within(start, &sliding_automatic, (SearchLimits){.nodes = 700000});
        assert_solves(start, answer->result.moves);
        g_assert_cmpuint(answer_length(answer), <=, answer_length(plain));
    }
}

/* A node limit cuts the same rounds short as a time limit does, but always at the same place. */
static void test_more_work_is_no_worse(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Position) start = seeded(GOAL_BLANK_LAST, 6, 6, random);
    g_autoptr(Answer) plain = solve(start, "constructive", NULL);
    guint length = answer_length(plain), bound = 0;

    for (guint64 nodes = 250000; nodes <= 1000000; nodes *= 2) {
        SearchLimits limits = {.nodes = nodes};
        g_autoptr(Answer) answer = solve_within(start, &sliding_automatic, limits);
        g_autoptr(Answer) again = solve_within(start, &sliding_automatic, limits);
        g_assert_cmpuint(answer_length(answer), <=, length);
        g_assert_cmpuint(answer->result.lower_bound, >=, bound);
        length = answer_length(answer);
        bound = answer->result.lower_bound;
        g_assert_cmpmem(answer->result.moves->data, (int)(length * sizeof(Move)),
                        again->result.moves->data, (int)(answer_length(again) * sizeof(Move)));
    }
    g_assert_cmpfloat(length, <, 0.85 * answer_length(plain));
}

static void test_little_memory(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Position) start = seeded(GOAL_BLANK_LAST, 5, 5, random);

    for (gsize bytes = 1; bytes < 1000000; bytes *= 300) {
        g_autoptr(Answer) answer = solve_within(start, &sliding_automatic,
                                                (SearchLimits){.nodes = 800000, .bytes = bytes});
        g_assert_true(answer_is_solved(answer));
        assert_solves(start, answer->result.moves);
        g_assert_cmpstr(answer->result.strategy->id, ==, bytes < 1000 ? "constructive" : "beam");
    }
}

/* The search would not end within the test's time if it went on after its proof. */
static void test_proof_ends_the_search(void)
{
    g_autoptr(Position) start = sliding("867254301", NULL);
    g_autoptr(Answer) answer =
        solve_within(start, &sliding_anytime, (SearchLimits){.seconds = 100000});
    g_assert_true(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), ==, 31);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/beam/score-changes-add-up", test_score_changes_add_up);
    g_test_add_func("/beam/full-width-is-shortest", test_full_width_is_shortest);
    g_test_add_func("/beam/claims-against-astar", test_claims_against_astar);
    g_test_add_func("/beam/shapes-and-goals", test_shapes_and_goals);
    g_test_add_func("/beam/more-work-is-no-worse", test_more_work_is_no_worse);
    g_test_add_func("/beam/little-memory", test_little_memory);
    g_test_add_func("/beam/proof-ends-the-search", test_proof_ends_the_search);
    return g_test_run();
}

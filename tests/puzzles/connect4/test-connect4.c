/* The rules and the solver, against plain alpha-beta and against counting cell by cell. */
#include "puzzle/game/move-values.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/connect4/solver/canonical-key.h"
#include "puzzles/connect4/solver/zugzwang.h"
#include "support/fixtures.h"

/* It takes the solver over ten thousand nodes. */
#define MIDDLE_GAME "45444455633663"

static Position *connect4(const char *text)
{
    return position_of(&connect4_puzzle, text, NULL, NULL);
}

static int score_of(const Answer *answer)
{
    g_assert_true(answer->result.evaluation.proved);
    return connect4_puzzle.game->score(answer_position(answer, 0), answer->result.evaluation.value);
}

static Answer *solve_within(const Position *start, SearchLimits limits)
{
    return answer_find(start, &(Query){connect4_puzzle.solvers.automatic, {.limits = limits}},
                       NULL);
}

static gboolean could_win(const Rack *rack, Player player, guint column)
{
    guint row = rack_height(rack, column);
    return row < FOUR_ROWS && four_won_cells(rack->discs[player] | four_cell(column, row)) != 0;
}

static gboolean win_on_offer(const Rack *rack)
{
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        if (could_win(rack, rack_to_move(rack), column))
            return TRUE;
    return FALSE;
}

/* Random moves, none of which lets the other side win at once. */
static Rack quiet_rack(guint discs, GRand *random)
{
    Rack rack = {0};
    for (guint failures = 0; rack_moves(&rack) < discs;) {
        Rack next = rack;
        guint column = (guint)g_rand_int_range(random, 0, FOUR_COLUMNS);
        if (rack_height(&rack, column) < FOUR_ROWS)
            rack_drop(&next, column);
        if (rack_moves(&next) > rack_moves(&rack) && !win_on_offer(&next))
            rack = next;
        else if (++failures % 100 == 0)
            rack = (Rack){0};
    }
    return rack;
}

static Position *quiet_position(gint32 fewest, gint32 most, GRand *random)
{
    Rack rack = quiet_rack((guint)g_rand_int_range(random, fewest, most + 1), random);
    return rack_position_new(&rack);
}

/* If every position of the line keeps the value, then every move of it is a best one. */
static void assert_best_line(const Answer *answer, const char *judge)
{
    const Game *game = position_game(answer_position(answer, 0));
    g_assert_true(answer_is_solved(answer) && answer->result.optimal);
    g_assert_true(position_is_goal(answer_position(answer, answer_length(answer))));
    for (guint step = 0; step <= answer_length(answer); step++) {
        g_autoptr(Answer) judged = solve(answer_position(answer, step), judge, NULL);
        g_assert_cmpfloat(value_delayed(game, judged->result.evaluation.value, step), ==,
                          answer->result.evaluation.value);
        g_assert_cmpuint(answer_length(judged) + step, ==, answer_length(answer));
    }
}

static void test_endgames_equal_alpha_beta(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint outcomes[3] = {0};
    for (guint round = 0; round < 300; round++) {
        g_autoptr(Position) start =
            quiet_position(round < 10 ? 26 : 30, round < 10 ? 29 : 41, random);
        g_autoptr(Answer) answer = solve(start, "auto", NULL);
        g_assert_cmpstr(answer->result.strategy->id, ==, "bitboard");
        assert_best_line(answer, "alphabeta");
        outcomes[CLAMP(score_of(answer), -1, 1) + 1]++;
    }
    for (guint i = 0; i < G_N_ELEMENTS(outcomes); i++)
        g_assert_cmpuint(outcomes[i], >, 20);
}

/* These lines are long, and most of their moves come straight from the table or the scan. */
static void test_middle_game_lines_keep_the_score(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (guint round = 0; round < 60; round++) {
        g_autoptr(Position) start = quiet_position(18, 25, random);
        g_autoptr(Answer) answer = solve_within(start, (SearchLimits){.bytes = round % 2});
        assert_best_line(answer, "auto");
    }
}

static void test_zugzwang_is_sound(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint round = 0; round < 200; round++) {
        Rack rack;
        Bitboard board;
        do {
            rack = quiet_rack(28 + round % 8, random);
            board = bitboard_of(&rack);
        } while (zugzwang_upper_bound(&board) == MOST_SCORE);
        g_autoptr(Position) start = rack_position_new(&rack);
        g_autoptr(Answer) answer = solve(start, "alphabeta", NULL);
        g_assert_cmpint(score_of(answer), <=, zugzwang_upper_bound(&board));
    }
}

static int score_by_alpha_beta(const Rack *rack)
{
    g_autoptr(Position) start = rack_position_new(rack);
    g_autoptr(Answer) answer = solve(start, "alphabeta", NULL);
    return score_of(answer);
}

/* The same game with two of its moves exchanged, so with the same heights. */
static Rack with_moves_exchanged(Rack rack, GRand *random)
{
    Rack other = {0};
    guint8 *one = &rack.played[g_rand_int_range(random, 0, (gint32)rack_moves(&rack))];
    guint8 *two = &rack.played[g_rand_int_range(random, 0, (gint32)rack_moves(&rack))], kept = *one;
    *one = *two;
    *two = kept;
    for (guint move = 0; move < rack_moves(&rack); move++) {
        rack_drop(&other, rack.played[move]);
        if (four_won_cells(other.discs[move % 2]) != 0)
            return (Rack){0};
    }
    return other;
}

static gboolean have_one_key(const Rack *one, const Rack *other)
{
    Bitboard first = bitboard_of(one), second = bitboard_of(other);
    Cells threats =
        first.threats | first.opponent_threats | second.threats | second.opponent_threats;
    CanonicalKey a = canonical_key_of(&first), b = canonical_key_of(&second);
    return (threats & bitboard_playable(&first)) == 0 && a.own == b.own && a.other == b.other;
}

static void test_one_key_has_one_score(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (guint pairs = 0; pairs < 100;) {
        Rack rack = quiet_rack(30 + pairs % 6, random);
        for (guint tries = 0; tries < 50; tries++) {
            Rack other = with_moves_exchanged(rack, random);
            if (other.discs[0] == rack.discs[0] || !have_one_key(&rack, &other))
                continue;
            g_assert_cmpint(score_by_alpha_beta(&other), ==, score_by_alpha_beta(&rack));
            pairs++;
            break;
        }
    }
}

/* A version that the processor cannot run falls back to a narrower one. */
static void test_vector_paths_search_alike(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (guint round = 0; round < 30; round++) {
        g_autoptr(Position) start = quiet_position(20, 36, random);
        g_autoptr(Answer) widest = solve(start, "auto", NULL);
        for (Simd simd = SIMD_PORTABLE; simd <= SIMD_AVX512; simd++) {
            g_autoptr(Answer) answer = answer_find(
                start, &(Query){connect4_puzzle.solvers.automatic, {.simd = simd}}, NULL);
            g_assert_cmpint(score_of(answer), ==, score_of(widest));
            g_assert_cmpuint(answer_move(answer, 0), ==, answer_move(widest, 0));
            g_assert_cmpuint(answer->result.stats.expanded, ==, widest->result.stats.expanded);
        }
    }
}

static void count_line(const Rack *rack, int column, int row, const int *step, TermCounts *terms)
{
    int discs[2] = {0};
    for (int i = 0; i < 4; i++)
        for (guint player = 0; player < 2; player++)
            discs[player] +=
                (rack->discs[player] & four_cell(column + i * step[0], row + i * step[1])) != 0;
    for (guint player = 0; player < 2; player++) {
        terms->counts[TERM_THREES][player] += discs[player] == 3 && discs[1 - player] == 0;
        terms->counts[TERM_TWOS][player] += discs[player] == 2 && discs[1 - player] == 0;
    }
}

static TermCounts count_naively(const Rack *rack)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    TermCounts terms = {{{0}}};
    guint lines = 0;
    for (int cell = 0; cell < FOUR_CELLS; cell++) {
        int column = cell / FOUR_ROWS, row = cell % FOUR_ROWS;
        for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
            int last_row = row + 3 * steps[i][1];
            if (column + 3 * steps[i][0] >= FOUR_COLUMNS || last_row < 0 || last_row >= FOUR_ROWS)
                continue;
            count_line(rack, column, row, steps[i], &terms);
            lines++;
        }
    }
    for (guint move = 0; move < rack_moves(rack); move++)
        terms.counts[TERM_MIDDLE][move % 2] += rack->played[move] == 3;
    g_assert_cmpuint(lines, ==, 69);
    return terms;
}

static void test_evaluation(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 400; round++) {
        Rack rack = quiet_rack(round % 36, random);
        TermCounts counted = rack_count_terms(&rack), expected = count_naively(&rack);
        int sum = 0;
        g_assert_cmpmem(&counted, sizeof counted, &expected, sizeof expected);
        for (TermId id = 0; id < TERMS; id++)
            sum += four_terms[id].weight * (expected.counts[id][0] - expected.counts[id][1]);
        g_assert_cmpfloat(rack_evaluate(&rack), ==, CLAMP(sum, -99, 99) / 100.0);
    }
}

static void test_mirror_images(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < 30; round++) {
        Rack rack = quiet_rack(18 + round % 8, random), image = {0};
        for (guint move = 0; move < rack_moves(&rack); move++)
            rack_drop(&image, FOUR_COLUMNS - 1 - rack.played[move]);
        g_autoptr(Position) one = rack_position_new(&rack), other = rack_position_new(&image);
        g_autoptr(Answer) first = solve(one, "auto", NULL), second = solve(other, "auto", NULL);
        g_assert_cmphex(cells_mirrored(rack.discs[0]), ==, image.discs[0]);
        g_assert_cmpfloat(rack_evaluate(&rack), ==, rack_evaluate(&image));
        g_assert_cmpint(score_of(first), ==, score_of(second));
    }
}

/* From such starts many positions meet their mirror images in the table. */
static void test_symmetric_starts(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 6;) {
        GString *moves = g_string_new("4444");
        while (moves->len < 28) {
            int red = g_rand_int_range(random, 1, 4), yellow = g_rand_int_range(random, 1, 4);
            g_string_append_printf(moves, "%d%d%d%d", red, yellow, 8 - red, 8 - yellow);
        }
        g_autofree char *text = g_string_free(moves, FALSE);
        g_autoptr(Position) start = connect4_puzzle.create(text, NULL, NULL);
        g_autoptr(Answer) answer = start != NULL ? solve(start, "auto", NULL) : NULL;
        if (answer != NULL && answer_length(answer) > 4) {
            assert_best_line(answer, "alphabeta");
            round++;
        }
    }
}

static void test_scores_and_finished_games(void)
{
    static const struct {
        const char *moves;
        int score;
        guint length;
    } cases[] = {
        {"121212", 18, 1},
        {"1212121", -18, 0},
        {"1212123", 18, 1},
        {"12121232", -18, 0},
        {"4433", 18, 3},
        {"44335", -18, 2},
        {"121212212121343434434343565656656565777777", 0, 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) start = connect4(cases[i].moves);
        g_autoptr(Answer) answer = solve(start, "auto", NULL);
        g_assert_cmpint(score_of(answer), ==, cases[i].score);
        g_assert_cmpuint(answer_length(answer), ==, cases[i].length);
    }
}

static void assert_is_guess(const Answer *answer)
{
    g_assert_cmpuint(answer_length(answer), ==, 1);
    g_assert_true(answer->result.evaluation.known && !answer->result.evaluation.proved);
    g_assert_cmpuint(answer->result.evaluation.look_ahead, >, 0);
    g_assert_cmpfloat(fabs(answer->result.evaluation.value), <, 1);
}

static void test_limits_leave_a_move(void)
{
    g_autoptr(Position) empty = connect4("");
    g_autoptr(Answer) counted = solve_within(empty, (SearchLimits){.nodes = 50000});
    g_assert_cmpint(counted->result.limit, ==, LIMIT_NODES);
    g_assert_cmpuint(counted->result.stats.expanded, ==, 50000);
    g_assert_cmpuint(counted->result.stats.generated, >, 50000);
    g_assert_cmpuint(counted->result.stats.peak_stored, >, 5000);
    g_assert_cmpuint(counted->result.evaluation.look_ahead, >, 6);
    assert_is_guess(counted);

    g_autoptr(Answer) timed = solve_within(empty, (SearchLimits){.seconds = 0.01});
    g_assert_cmpint(timed->result.limit, ==, LIMIT_TIME);
    assert_is_guess(timed);

    SearchMonitor monitor = {.cancelled = TRUE};
    g_autoptr(Answer) stopped =
        answer_find(empty, &(Query){.strategy = connect4_puzzle.solvers.automatic}, &monitor);
    g_assert_cmpint(stopped->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(monitor.best, ==, 4);
    assert_is_guess(stopped);
}

static void test_one_node_sees_wins_and_blocks(void)
{
    static const char *const cases[][2] = {
        {"717171", "7"}, {"71717", "7"}, {"7171721", "7"}, {"44335", "2"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) start = connect4(cases[i][0]);
        g_autoptr(Answer) answer = solve_within(start, (SearchLimits){.nodes = 1});
        g_assert_cmpuint(answer_move(answer, 0), ==, *cases[i][1] - '1');
    }
}

/* Wherever the limit falls, the move is safe, and a claim to have solved it is true. */
static void test_every_node_limit(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    guint short_lines = 0;
    for (guint round = 0; round < 60; round++) {
        g_autoptr(Position) start = quiet_position(20, 28, random);
        g_autoptr(Search) unlimited = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(MoveValues) move_values = move_values_find(start, 0, unlimited);
        /* Any limit changes the share of iterative deepening, and so the count of nodes. */
        g_autoptr(Answer) whole = solve_within(start, (SearchLimits){.nodes = G_MAXUINT32});

        /* The limits are closest at both ends, as the best line takes only the last few nodes. */
        guint64 all = whole->result.stats.expanded;
        for (guint64 nodes = all; nodes > 0; nodes -= 1 + MIN(nodes, all - nodes) / 4) {
            g_autoptr(Answer) answer = solve_within(start, (SearchLimits){.nodes = nodes});
            Rack after = rack_of(answer_position(answer, 1));
            g_assert_false(win_on_offer(&after));
            Value so_far = answer->result.evaluation.value, exact = whole->result.evaluation.value;
            if (!answer_is_solved(answer) && fabs(so_far) >= 1) {
                g_assert_cmpfloat(exact / so_far, >=, 1); /* The same winner, and no later. */
                continue;
            }
            if (!answer_is_solved(answer)) {
                assert_is_guess(answer);
                continue;
            }
            g_assert_cmpint(score_of(answer), ==, score_of(whole));
            g_assert_true(move_values_lookup(move_values, answer_move(answer, 0))->best);
            short_lines += answer_length(answer) < answer_length(whole);
        }
    }
    g_assert_cmpuint(short_lines, >, 0);
}

static void *solve_middle_game(void *monitor)
{
    g_autoptr(Position) start = connect4(MIDDLE_GAME);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, monitor);
    strategy_run(connect4_puzzle.solvers.automatic, position_problem(start), start->state, search);
    search_poll(search);
    return NULL;
}

static void test_progress_never_goes_back(void)
{
    SearchMonitor monitor = {0};
    GThread *thread = g_thread_new("solver", solve_middle_game, &monitor);
    for (guint before = 0; before < 1000000; g_usleep(100)) {
        guint now = monitor.millionths_done;
        g_assert_cmpuint(now, >=, before);
        before = now;
    }
    g_thread_join(thread);
    g_assert_cmpuint(monitor.millionths_done, ==, 1000000);
}

static void test_small_budgets(void)
{
    g_autoptr(Position) start = connect4(MIDDLE_GAME);
    g_autoptr(Answer) roomy = solve(start, "auto", NULL);
    g_autoptr(Answer) cramped = solve_within(start, (SearchLimits){.bytes = 40000});
    memory_budget_set_limit(1);
    g_autoptr(Answer) spent = solve(start, "auto", NULL);
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);

    g_assert_cmpint(score_of(cramped), ==, score_of(roomy));
    g_assert_cmpint(score_of(spent), ==, score_of(roomy));
    assert_best_line(spent, "auto");
    g_assert_cmpuint(spent->result.stats.peak_stored, <, cramped->result.stats.peak_stored);
    g_assert_cmpuint(cramped->result.stats.peak_stored, <, roomy->result.stats.peak_stored);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_shuffle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(Position) empty = connect4("");
    for (guint round = 0; round < 10; round++) {
        g_autoptr(Position) start = connect4_puzzle.shuffle(empty, random);
        g_autoptr(Answer) answer = solve_within(start, (SearchLimits){.nodes = 2000000});
        Rack rack = rack_of(start);
        g_assert_false(win_on_offer(&rack));
        g_assert_true(answer_is_solved(answer));
        g_assert_cmpuint(answer_length(answer), >, 2);
    }
}

/* The exact answer to an example, and that of alpha-beta with the example's look-ahead. */
static Answer *solve_example(const char *name, Answer **shallow)
{
    const Example *example = connect4_puzzle.examples;
    while (strstr(example->name, name) == NULL)
        example++;
    g_autoptr(Position) start = puzzle_load_example(&connect4_puzzle, example);
    Query query = {&strategy_alphabeta, query_of_example(example, start).options};
    *shallow = answer_find(start, &query, NULL);
    return solve(start, "auto", NULL);
}

static int score_after_first_move(const Answer *answer)
{
    g_autoptr(Answer) after = solve(answer_position(answer, 1), "auto", NULL);
    return -score_of(after);
}

static void test_forced_win_example(void)
{
    g_autoptr(Answer) shallow = NULL;
    g_autoptr(Answer) exact = solve_example("Forced Win", &shallow);
    g_assert_cmpint(score_of(exact), >, 0);
    g_assert_cmpuint(exact->result.stats.expanded, <, 600000);
    g_assert_cmpfloat(shallow->result.evaluation.value, <, 0);
}

static void test_misleading_examples(void)
{
    static const char *const names[] = {"Draw", "Horizon"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Answer) shallow = NULL;
        g_autoptr(Answer) exact = solve_example(names[i], &shallow);
        g_assert_cmpint(MIN(score_of(exact), 1), ==, i);
        g_assert_cmpint(score_after_first_move(shallow), <, 0);
    }
}

/* The examples differ in how many immediate wins Red threatens before Yellow's last move. */
static void test_examples_of_endings(void)
{
    static const char *const names[] = {[0] = "Zugzwang", [2] = "Double Threat"};
    for (guint wanted = 0; wanted < G_N_ELEMENTS(names); wanted += 2) {
        g_autoptr(Answer) shallow = NULL;
        g_autoptr(Answer) exact = solve_example(names[wanted], &shallow);
        Rack rack = rack_of(answer_position(exact, answer_length(exact) - 2));
        guint threats = 0;
        for (guint column = 0; column < FOUR_COLUMNS; column++)
            threats += could_win(&rack, PLAYER_MAX, column);
        g_assert_cmpuint(threats, ==, wanted);
        g_assert_cmpint(score_of(exact), >, 0);
        g_assert_cmpint(score_of(shallow), ==, score_of(exact));
    }
}

static void test_small_tree_example(void)
{
    g_autoptr(Answer) shallow = NULL;
    g_autoptr(Answer) exact = solve_example("Small Tree", &shallow);
    g_assert_cmpint(score_of(shallow), ==, score_of(exact));
    g_assert_cmpuint(shallow->result.stats.leaves, <, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/connect4/endgames-equal-alpha-beta", test_endgames_equal_alpha_beta);
    g_test_add_func("/connect4/middle-game-lines-keep-the-score",
                    test_middle_game_lines_keep_the_score);
    g_test_add_func("/connect4/zugzwang-is-sound", test_zugzwang_is_sound);
    g_test_add_func("/connect4/one-key-has-one-score", test_one_key_has_one_score);
    g_test_add_func("/connect4/vector-paths-search-alike", test_vector_paths_search_alike);
    g_test_add_func("/connect4/evaluation", test_evaluation);
    g_test_add_func("/connect4/mirror-images", test_mirror_images);
    g_test_add_func("/connect4/symmetric-starts", test_symmetric_starts);
    g_test_add_func("/connect4/scores-and-finished-games", test_scores_and_finished_games);
    g_test_add_func("/connect4/limits-leave-a-move", test_limits_leave_a_move);
    g_test_add_func("/connect4/one-node-sees-wins-and-blocks", test_one_node_sees_wins_and_blocks);
    g_test_add_func("/connect4/every-node-limit", test_every_node_limit);
    g_test_add_func("/connect4/progress-never-goes-back", test_progress_never_goes_back);
    g_test_add_func("/connect4/small-budgets", test_small_budgets);
    g_test_add_func("/connect4/shuffle", test_shuffle);
    g_test_add_func("/connect4/forced-win-example", test_forced_win_example);
    g_test_add_func("/connect4/misleading-examples", test_misleading_examples);
    g_test_add_func("/connect4/examples-of-endings", test_examples_of_endings);
    g_test_add_func("/connect4/small-tree-example", test_small_tree_example);
    return g_test_run();
}

/* The score of Play without a window: the fewest moves, the clock, the records and what a restart
 * of the app keeps of them. */
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "model/narration/score-narration.h"
#include "model/session/session.h"
#include "model/session/tab-state.h"
#include "model/tab/next-puzzle.h"
#include "puzzle/registry.h"
#include "puzzles/queens/rules.h"
#include "support/fixtures.h"
#include "support/oracle.h"

#define TWO_WAYS "S>G:7 S>A:1 A>G:1.5"

static EdgTab *playing(const char *id, const char *text)
{
    EdgTab *tab = edg_tab_new(puzzle_find(id));
    g_assert_true(text == NULL || edg_setup_paste(edg_tab_setup(tab), text, NULL));
    edg_tab_set_visible(tab, TRUE);
    edg_tab_set_mode(tab, MODE_PLAY);
    return tab;
}

static Score score_of(EdgTab *tab)
{
    WAIT_UNTIL(!jobs_are_outstanding());
    return narrate_score(edg_tab_play(tab));
}

static void assert_figures(EdgTab *tab, const char *expected)
{
    g_auto(Score) score = score_of(tab);
    g_autofree char *figures =
        g_strdup_printf("%s %s, %s %s", score.played.caption, score.played.value,
                        score.target.caption, score.target.value);
    g_assert_cmpstr(figures, ==, expected);
}

static void assert_record(EdgTab *tab, const char *caption, const char *beginning)
{
    g_auto(Score) score = score_of(tab);
    g_autofree char *record = g_strndup(score.record, strlen(beginning));
    g_assert_cmpstr(score.record_caption, ==, caption);
    g_assert_cmpstr(record, ==, beginning);
}

static void assert_status(EdgTab *tab, const char *part)
{
    WAIT_UNTIL(!jobs_are_outstanding());
    g_auto(Narration) status = narrate_status(tab);
    g_autofree char *lines = g_strjoin("\n", status.headline, status.detail, NULL);
    assert_contains(lines, part);
}

/* Waits for the computer's reply too. */
static void make_move(EdgTab *tab, Move move)
{
    g_assert_true(edg_tab_move(tab, &move, 1));
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(tab)));
}

static void go_to(EdgTab *tab, const char *state)
{
    const Position *position = edg_tab_position(tab);
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    for (guint i = space->moves(space->rules, position->state, moves); i-- > 0;) {
        g_autoptr(Position) after = position_after(position, moves[i]);
        g_autofree char *name = position_format_state(after);
        if (g_str_equal(name, state)) {
            make_move(tab, moves[i]);
            return;
        }
    }
    g_error("No move leads to %s", state);
}

static void set_clock(EdgTab *tab, guint seconds)
{
    edg_tab_restore_score(tab, &(Attempt){TRUE, seconds * G_TIME_SPAN_SECOND, ELIGIBLE},
                          play_records(edg_tab_play(tab)));
}

static char *written(EdgTab *tab)
{
    g_auto(TabState) state = tab_state_of(tab);
    return tab_state_write(&state);
}

static EdgTab *read_tab(const Puzzle *puzzle, const char *text)
{
    g_autoptr(GError) error = NULL;
    EdgTab *tab = tab_state_read(puzzle, text, NULL, &error);
    g_assert_no_error(error);
    return tab;
}

static EdgTab *after_restart(EdgTab *tab)
{
    g_autofree char *text = written(tab);
    return read_tab(edg_tab_puzzle(tab), text);
}

static void test_fewest_agrees_with_the_oracle(void)
{
    g_autoptr(Oracle) oracle = oracle_new("012345678", 3);
    g_autoptr(EdgTab) tab = playing("sliding", NULL);
    for (guint i = 1; i < oracle->entries->len; i += 30011) {
        const OracleEntry *entry = oracle->entries->pdata[i];
        g_autoptr(Position) origin = sliding(entry->tiles, "blank-first");
        g_autofree char *expected = g_strdup_printf("Moves 0, Fewest %u", entry->distance);
        edg_tab_begin_play(tab, origin, NULL, 0);
        assert_figures(tab, expected);
    }
}

static void test_each_kind_has_its_measure(void)
{
    g_autoptr(EdgTab) graph = playing("graph", TWO_WAYS);
    go_to(graph, "A");
    assert_figures(graph, "Cost 1, Least 2.5");

    g_autoptr(EdgTab) coins = playing("coins", NULL);
    assert_figures(coins, "So far 0 weighings, Fewest 3");

    g_autoptr(EdgTab) queens = playing("queens", "0 0 0 0");
    make_move(queens, queens_move(0, 0));
    make_move(queens, QUEENS_LIFT | queens_move(0, 0));
    assert_figures(queens, "Pieces 1, Fewest 4");
    for (guint row = 0; row < 4; row++)
        make_move(queens, queens_move(row, (guint[]){1, 3, 0, 2}[row]));
    assert_status(queens, "You solved it in 5 placements");

    g_autoptr(EdgTab) stuck = playing("queens", "0 0 0");
    assert_figures(stuck, "Pieces 0, No solution –");
}

static void test_a_hard_start_is_only_best_known(void)
{
    g_autoptr(EdgTab) tab =
        playing("sliding", "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0");
    const BestFinder *finder = play_best(edg_tab_play(tab));
    g_assert_true(best_finder_is_searching(finder));
    edg_tab_set_mode(tab, MODE_SETUP);
    g_assert_false(best_finder_is_searching(finder));
    edg_tab_set_mode(tab, MODE_PLAY);
    g_auto(Score) score = score_of(tab);
    g_assert_cmpstr(score.target.caption, ==, "Best known");
}

static void test_clock_runs_only_during_play(void)
{
    g_autoptr(EdgTab) tab = playing("graph", TWO_WAYS);
    const Play *play = edg_tab_play(tab);
    g_assert_false(play_clock_runs(play));
    go_to(tab, "A");
    WAIT_UNTIL(play_time(play) > 0);

    edg_tab_set_visible(tab, FALSE);
    gint64 paused = play_time(play);
    g_assert_false(play_clock_runs(play));
    edg_tab_set_mode(tab, MODE_SETUP);
    edg_tab_set_visible(tab, TRUE);
    g_assert_cmpint(play_time(play), ==, paused);
    edg_tab_set_mode(tab, MODE_PLAY);
    WAIT_UNTIL(play_time(play) > paused);

    go_to(tab, "G");
    gint64 finished = play_time(play);
    g_assert_false(play_clock_runs(play));
    edg_tab_restart(tab);
    g_assert_cmpint(play_time(play), ==, 0);
    edg_tab_undo(tab);
    g_assert_cmpint(play_time(play), ==, finished);
}

static void test_only_a_better_finish_is_a_new_best(void)
{
    g_autoptr(EdgTab) tab = playing("graph", TWO_WAYS);
    assert_record(tab, "Your best", "No best yet");
    go_to(tab, "G");
    assert_record(tab, "Your new best", "A cost of 7 in");

    edg_tab_restart(tab);
    set_clock(tab, 3600);
    go_to(tab, "A");
    go_to(tab, "G");
    assert_status(tab, "New best! You solved it");
    assert_record(tab, "Your new best", "A cost of 2.5 in 1:0");

    edg_tab_restart(tab);
    go_to(tab, "G");
    assert_record(tab, "Your best", "A cost of 2.5 in 1:0");

    edg_tab_restart(tab);
    go_to(tab, "A");
    go_to(tab, "G");
    assert_status(tab, "Best time, 0:");

    g_autoptr(EdgTab) again = after_restart(tab);
    assert_record(again, "Your best", "A cost of 2.5 in 0:");
    g_assert_true(edg_setup_paste(edg_tab_setup(again), "S>G:8 S>A:1 A>G:1.5", NULL));
    edg_tab_set_mode(again, MODE_PLAY);
    assert_record(again, "Your best", "No best yet");
}

static void test_options_have_their_own_records(void)
{
    g_autoptr(Position) first = sliding(CLASSROOM, "blank-first");
    g_autoptr(Position) last = sliding(CLASSROOM, "blank-last");
    g_autofree char *first_key = record_key(first, &(Match){0});
    g_autofree char *last_key = record_key(last, &(Match){0});
    g_assert_cmpstr(first_key, !=, last_key);
}

static void test_help_sets_no_best(void)
{
    g_autoptr(EdgTab) hinted = playing("graph", TWO_WAYS);
    edg_tab_hint(hinted);
    go_to(hinted, "A");
    edg_tab_undo(hinted);
    g_autoptr(EdgTab) tab = after_restart(hinted);
    go_to(tab, "G");
    assert_record(tab, "With help, this try does not count", "No best yet");

    edg_tab_restart(tab);
    assert_record(tab, "Your best", "No best yet");
    go_to(tab, "A");
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_tab_set_mode(tab, MODE_PLAY);
    go_to(tab, "G");
    assert_record(tab, "With help, this try does not count", "No best yet");
}

static void test_records_are_bounded(void)
{
    g_autoptr(GArray) records = records_new();
    for (guint i = 0; i < 2 * MOST_RECORDS; i++) {
        g_autoptr(GArray) before = records;
        Record record = {.has_best = TRUE};
        g_snprintf(record.key, sizeof record.key, "%u", i % 50 == 0 ? 0 : i);
        records = records_with(before, &record);
    }
    g_assert_cmpuint(records->len, ==, MOST_RECORDS);
    g_assert_true(records_find(records, "0").has_best);
    g_assert_false(records_find(records, "1").has_best);
}

static void test_a_game_is_counted_once(void)
{
    g_autoptr(EdgTab) tab = playing("tictactoe", "XX.OO....");
    make_move(tab, 8);
    assert_status(tab, "The computer has won\nYou could force a win in 1 move.");
    edg_tab_undo(tab);
    assert_record(tab, "This game has been counted", "0 won · 1 lost");
    assert_figures(tab, "Moves 0, Quickest win –");
    make_move(tab, 2);
    edg_tab_restart(tab);
    make_move(tab, 2);

    g_autoptr(EdgTab) again = after_restart(tab);
    g_auto(Score) score = score_of(again);
    g_assert_cmpstr(score.record, ==, "1 won · 1 lost");
    assert_figures(again, "Moves 1, Quickest win 1");

    edg_tab_restart(tab);
    edg_tab_show_values(tab, MODE_PLAY, TRUE);
    assert_figures(tab, "Moves 0, Forced win 1");
    make_move(tab, 2);
    assert_record(tab, "With help, this try does not count", "1 won · 1 lost");
}

static void test_each_level_has_its_record(void)
{
    g_autoptr(EdgTab) tab = playing("connect4", "121212");
    edg_tab_set_match(tab, &(Match){SEATING_YOU_FIRST, 0});
    make_move(tab, 0);
    assert_record(tab, "Against Beginner", "1 won");
    edg_tab_restart(tab);
    edg_tab_set_match(tab, &(Match){SEATING_YOU_FIRST, 1});
    assert_record(tab, "Against Easy", "0 won");
    make_move(tab, 1);
    edg_tab_set_match(tab, &(Match){SEATING_YOU_FIRST, 0});
    assert_record(tab, "New opponent: this does not count", "1 won");
    edg_tab_set_match(tab, &(Match){SEATING_TWO_PEOPLE, 0});
    assert_record(tab, "Two players", "No record is kept");
}

static void test_a_game_tree_keeps_the_best_value(void)
{
    g_autoptr(EdgTab) tab = playing("gametree", "[[3, 9], [5, 6]]");
    assert_figures(tab, "Moves 0, Best play ?");
    make_move(tab, 0);
    assert_status(tab, "Best play reaches 5.");
    assert_record(tab, "Your best", "A value of 3 in");
    g_auto(Score) short_of_best = score_of(tab);
    g_assert_false(short_of_best.is_new_best);
    edg_tab_restart(tab);
    make_move(tab, 1);
    assert_status(tab, "New best! The value is 5");
    g_autoptr(EdgTab) again = after_restart(tab);
    assert_record(again, "Your best", "A value of 5 in");

    g_autoptr(EdgTab) perfect = playing("gametree", "[[3, 9], [5, 6]]");
    make_move(perfect, 1);
    assert_record(perfect, "Your new best", "A value of 5 in");
}

static gboolean points_to_new_game(EdgTab *tab)
{
    g_auto(Narration) status = narrate_status(tab);
    return status.detail != NULL && strstr(status.detail, "New Game") != NULL;
}

static void test_a_game_under_way_says_so(void)
{
    const char *const games[][2] = {{"connect4", "44"}, {"tictactoe", "X...O...."}};
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(EdgTab) tab = playing(games[i][0], games[i][1]);
        g_assert_true(points_to_new_game(tab));
        make_move(tab, 1);
        g_assert_false(points_to_new_game(tab));
        next_puzzle_begin(tab);
        g_assert_false(points_to_new_game(tab));
    }
}

/* The text is as releases wrote it before there were scores. */
static EdgTab *old_tab(const char *id, const char *position, const char *play)
{
    g_autofree char *text = g_strdup_printf(
        "[Tab]\nformat=2\nmode=play\n\n[Set-up]\ntime=0\nedited=true\noptions-chosen=false\n"
        "document=[Edagari]\\nformat=1\\npuzzle=%s\\n\\n[Position]\\ntext=%s\\n\\n"
        "[Search]\\nstrategy=auto\\n\n\n[Play]\nfirst=you\n%s\n",
        id, position, play);
    return read_tab(puzzle_find(id), text);
}

static const Level *level_of(EdgTab *tab)
{
    const Level *levels = edg_tab_puzzle(tab)->game->levels;
    return levels != NULL ? &levels[play_match(edg_tab_play(tab))->level] : NULL;
}

static void test_old_files_open_whole(void)
{
    g_autoptr(EdgTab) beginner = old_tab("connect4", "44", "level=0\nmoves=0;1;");
    g_assert_cmpint(edg_tab_mode(beginner), ==, MODE_PLAY);
    assert_position(edg_tab_position(beginner), "4412");
    assert_record(beginner, "Against Beginner", "0 won");

    g_autoptr(EdgTab) hard = old_tab("connect4", "44", "level=3\nmoves=");
    g_autofree char *text = written(hard);
    assert_contains(text, "level-name=Hard\n");
    g_autoptr(EdgTab) named = old_tab("connect4", "44", "level=3\nlevel-name=Easy");
    g_assert_cmpstr(level_of(named)->name, ==, "Easy");

    g_autoptr(EdgTab) perfect = old_tab("tictactoe", "X...O....", "level=0\nmoves=");
    g_assert_true(level_of(perfect) == NULL || level_of(perfect)->look_ahead == 0);
}

static void test_bad_records_are_dropped(void)
{
    g_autoptr(EdgTab) tab = old_tab("connect4", "44",
                                    "counts=yes\nmilliseconds=-5\n[Bests]\nshort=1;0;0;\n"
                                    "00000000000000000000000000000001=1;0;0;nan;3;\n"
                                    "00000000000000000000000000000002=-1;0;0;\n"
                                    "00000000000000000000000000000003=1;0;\n"
                                    "00000000000000000000000000000004=words\n"
                                    "00000000000000000000000000000005=1;0;0;7;3;\n");
    const GArray *records = play_records(edg_tab_play(tab));
    g_assert_cmpuint(records->len, ==, 1);
    g_assert_cmpfloat(g_array_index(records, Record, 0).cost, ==, 7);
    g_assert_cmpint(play_time(edg_tab_play(tab)), ==, 0);
}

static void test_quitting_keeps_a_running_clock(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(EdgSession) session = edg_session_new(folder);
    EdgTab *tab = edg_session_show_tab(session, puzzle_find("queens"));
    edg_tab_set_visible(tab, TRUE);
    edg_tab_set_mode(tab, MODE_PLAY);
    make_move(tab, queens_move(0, 0));
    WAIT_UNTIL(play_time(edg_tab_play(tab)) > 5 * G_TIME_SPAN_MILLISECOND);
    WAIT_UNTIL(edg_session_flush(session));

    g_autoptr(EdgSession) next = edg_session_new(folder);
    const Play *play = edg_tab_play(edg_session_show_tab(next, puzzle_find("queens")));
    g_assert_cmpint(play_time(play), >=, 5 * G_TIME_SPAN_MILLISECOND);
    g_assert_false(play_clock_runs(play));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/score/fewest-agrees-with-the-oracle", test_fewest_agrees_with_the_oracle);
    g_test_add_func("/score/each-kind-has-its-measure", test_each_kind_has_its_measure);
    g_test_add_func("/score/a-hard-start-is-only-best-known", test_a_hard_start_is_only_best_known);
    g_test_add_func("/score/clock-runs-only-during-play", test_clock_runs_only_during_play);
    g_test_add_func("/score/new-best", test_only_a_better_finish_is_a_new_best);
    g_test_add_func("/score/options-have-their-own-records", test_options_have_their_own_records);
    g_test_add_func("/score/help-sets-no-best", test_help_sets_no_best);
    g_test_add_func("/score/records-are-bounded", test_records_are_bounded);
    g_test_add_func("/score/a-game-is-counted-once", test_a_game_is_counted_once);
    g_test_add_func("/score/each-level-has-its-record", test_each_level_has_its_record);
    g_test_add_func("/score/game-tree", test_a_game_tree_keeps_the_best_value);
    g_test_add_func("/score/a-game-under-way-says-so", test_a_game_under_way_says_so);
    g_test_add_func("/score/old-files-open-whole", test_old_files_open_whole);
    g_test_add_func("/score/bad-records-are-dropped", test_bad_records_are_dropped);
    g_test_add_func("/score/quitting-keeps-a-running-clock", test_quitting_keeps_a_running_clock);
    return g_test_run();
}

/* What a tab keeps of the user's work, through replacing, undo and a restart. */
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/session/tab-state.h"
#include "model/tab/transfer.h"
#include "puzzle/registry.h"
#include "puzzle/text/text-input.h"
#include "support/fixtures.h"

static void wait_for_work(void)
{
    WAIT_UNTIL(!jobs_are_outstanding() && !puzzle_tasks_are_outstanding());
}

static char *write_tab(EdgTab *tab)
{
    g_auto(TabState) state = tab_state_of(tab);
    return tab_state_write(&state);
}

static EdgTab *after_restart(EdgTab *tab)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = write_tab(tab);
    EdgTab *again = tab_state_read(edg_tab_puzzle(tab), text, NULL, &error);
    g_assert_no_error(error);
    return again;
}

static void play_at_random(EdgTab *tab, GRand *random, guint count)
{
    for (; count > 0 && !position_is_goal(edg_tab_position(tab)); count--) {
        const StateSpace *space = &position_problem(edg_tab_position(tab))->space;
        g_autofree Move *moves = g_new(Move, space->max_moves);
        guint choices = space->moves(space->rules, edg_tab_position(tab)->state, moves);
        if (choices > 0)
            g_assert_true(edg_tab_move(tab, &moves[g_rand_int_range(random, 0, (int)choices)], 1));
    }
}

static void assert_same_text(const Position *a, const Position *b)
{
    g_autofree char *text = position_puzzle(a)->notation.format(a);
    g_autofree char *state = position_format_state(a);
    g_autofree char *other_state = position_format_state(b);
    assert_position(b, text);
    g_assert_cmpstr(state, ==, other_state);
}

static void test_play_survives_a_restart(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    guint played = 0;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(EdgTab) tab = edg_tab_new(puzzle);
        edg_setup_load_example(edg_tab_setup(tab), example);
        wait_for_work();
        g_autofree char *document = g_strdup(edg_setup_draft(edg_tab_setup(tab))->document);
        edg_tab_set_match(tab, &(Match){SEATING_TWO_PEOPLE, 0});
        edg_tab_set_mode(tab, MODE_PLAY);
        if (edg_tab_can_solve(tab))
            play_at_random(tab, random, g_rand_int_range(random, 1, 8));
        played += play_line(edg_tab_play(tab))->turns->len;

        g_autoptr(EdgTab) again = after_restart(tab);
        g_assert_cmpstr(edg_setup_draft(edg_tab_setup(again))->document, ==, document);
        g_assert_cmpint(edg_tab_mode(again), ==, MODE_PLAY);
        g_assert_cmpint(play_match(edg_tab_play(again))->seating, ==, SEATING_TWO_PEOPLE);
        assert_same_text(edg_tab_position(tab), edg_tab_position(again));
        g_assert_cmpuint(play_line(edg_tab_play(again))->turns->len, ==,
                         play_line(edg_tab_play(tab))->turns->len);
        if (transfer_can_use_as_start(again)) {
            transfer_use_as_start(again);
            g_autofree char *text = puzzle->notation.format(edg_tab_position(tab));
            assert_position(edg_setup_start(edg_tab_setup(again)), text);
        }
    }
    g_assert_cmpuint(played, >, 0);
    wait_for_work();
}

/* A damaged file can hold any number as a move. */
static void test_any_number_as_a_move(const void *data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autoptr(EdgTab) tab = edg_tab_new(data);
    guint refused = 0;
    for (guint round = 0; round < 3000; round++) {
        Move move = g_rand_int(random) >> g_rand_int_range(random, 0, 32);
        refused += !edg_tab_move(tab, &move, 1);
        if (round % 100 == 0)
            edg_tab_restart(tab);
    }
    g_assert_cmpuint(refused, >, 0);
    wait_for_work();
}

static void assert_recent(EdgSetup *setup, const char *expected)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < edg_setup_recent(setup)->len; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? "|" : "",
                               ((Draft *)edg_setup_recent(setup)->pdata[i])->summary);
    g_assert_cmpstr(list->str, ==, expected);
}

static void type(EdgSetup *setup, const char *text)
{
    g_assert_true(edg_setup_type(setup, text, NULL));
    edg_setup_end_typing(setup);
}

static void test_what_goes_to_recent(void)
{
    const Puzzle *puzzle = puzzle_find("sliding");
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle);
    edg_setup_shuffle(setup);
    edg_setup_load_example(setup, puzzle->examples);
    type(setup, "1 2 3/4 5 6/7 8 0");
    type(setup, "1 2 3/4 5 6/7 0 8");
    assert_recent(setup, "");

    type(setup, "8 7 6/5 4 3/2 1 0");
    assert_recent(setup, "1 2 3/4 5 6/7 0 8");
    edg_setup_shuffle(setup);
    edg_setup_shuffle(setup);
    assert_recent(setup, "8 7 6/5 4 3/2 1 0|1 2 3/4 5 6/7 0 8");
    edg_setup_set_note(setup, "Why?\nDiscuss.");
    g_assert_true(edg_setup_paste(setup, "1 2/0 3", NULL));
    edg_setup_undo(setup);
    assert_recent(setup, "Why? Discuss.|Why? Discuss.|8 7 6/5 4 3/2 1 0|1 2 3/4 5 6/7 0 8");
}

static void test_typing_over_what_was_just_typed(void)
{
    static const char *const texts[] = {"[[3,12],[2,4]]", "[[3,12],[2,4]", "[[3,12]", "[[",
                                        "[5,6]"};
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle_find("gametree"));
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        edg_setup_type(setup, texts[i], NULL);
    assert_recent(setup, "[[3,12],[2,4]]");
}

static void test_recent_has_a_limit(void)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle_find("gametree"));
    for (guint i = 0; i <= MOST_RECENT + 1; i++) {
        g_autofree char *text = g_strdup_printf("[%u,0]", i);
        g_assert_true(edg_setup_paste(setup, text, NULL));
    }
    g_assert_cmpuint(edg_setup_recent(setup)->len, ==, MOST_RECENT);
    assert_contains(((Draft *)edg_setup_recent(setup)->pdata[MOST_RECENT - 1])->summary, "[1,0]");
}

static void test_undo_brings_the_moves_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    g_autoptr(EdgTab) tab = edg_tab_new(puzzle_find("sliding"));
    edg_tab_set_mode(tab, MODE_PLAY);
    play_at_random(tab, random, 5);
    g_autoptr(Position) played = position_ref(edg_tab_position(tab));

    edg_setup_shuffle(edg_tab_setup(tab));
    g_assert_cmpuint(play_line(edg_tab_play(tab))->turns->len, ==, 0);
    edg_tab_undo(tab);
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(position_equal(edg_tab_position(tab), played));
    edg_tab_restart(tab);
    assert_position(edg_tab_position(tab), CLASSROOM);
    edg_tab_undo(tab);
    g_assert_true(position_equal(edg_tab_position(tab), played));
}

static void test_undo_in_play_keeps_the_start(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    g_autoptr(EdgTab) tab = edg_tab_new(puzzle_find("sliding"));
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "1 2 3/4 0 5/7 8 6", NULL));
    edg_tab_set_mode(tab, MODE_PLAY);
    play_at_random(tab, random, 1);
    edg_tab_undo(tab);
    g_assert_false(edg_tab_can_undo(tab));
    edg_tab_undo(tab);
    assert_position(edg_setup_start(edg_tab_setup(tab)), "1 2 3/4 0 5/7 8 6");
}

/* With the longest names and the most edges, the position's text alone is longer than a file. */
static void test_a_graph_larger_than_a_file(void)
{
    const char *stem = "駅駅駅駅駅駅駅駅駅駅駅駅駅駅駅駅";
    g_autoptr(GString) text = g_string_new("S-G");
    for (guint i = 0; i < 9999; i++)
        g_string_append_printf(text, " %s%u-%s%u", stem, 1000 + i % 1500, stem,
                               1000 + (i + 1 + i / 1500) % 1500);
    g_assert_cmpuint(text->len, >, POSITION_FILE_LIMIT);
    g_autoptr(Position) start =
        position_of(puzzle_find("graph"), text->str, SETTING_FROM_DOCUMENT "=yes", NULL);
    g_autoptr(EdgTab) tab = edg_tab_new(puzzle_find("graph"));
    edg_setup_edit(edg_tab_setup(tab), start);

    g_autoptr(EdgTab) again = after_restart(tab);
    g_assert_true(position_equal(edg_tab_position(again), start));
}

static void test_an_origin_survives_a_restart(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    g_autoptr(EdgTab) tab = edg_tab_new(puzzle_find("sliding"));
    edg_tab_solve(tab);
    wait_for_work();
    edg_run_seek(edg_tab_run(tab), 10);
    transfer_play_from_here(tab);
    play_at_random(tab, random, 3);

    g_autoptr(EdgTab) again = after_restart(tab);
    assert_position(edg_setup_start(edg_tab_setup(again)), CLASSROOM);
    assert_same_text(edg_tab_position(tab), edg_tab_position(again));
    edg_tab_restart(again);
    assert_same_text(answer_position(edg_run_answer(edg_tab_run(tab)), 10),
                     edg_tab_position(again));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *restart = g_strconcat("/unsaved-work/restart/", entry->puzzle->id, NULL);
        g_autofree char *moves = g_strconcat("/unsaved-work/any-move/", entry->puzzle->id, NULL);
        g_test_add_data_func(restart, entry->puzzle, test_play_survives_a_restart);
        g_test_add_data_func(moves, entry->puzzle, test_any_number_as_a_move);
    }
    g_test_add_func("/unsaved-work/what-goes-to-recent", test_what_goes_to_recent);
    g_test_add_func("/unsaved-work/typing-over", test_typing_over_what_was_just_typed);
    g_test_add_func("/unsaved-work/recent-has-a-limit", test_recent_has_a_limit);
    g_test_add_func("/unsaved-work/undo-brings-the-moves-back", test_undo_brings_the_moves_back);
    g_test_add_func("/unsaved-work/undo-in-play", test_undo_in_play_keeps_the_start);
    g_test_add_func("/unsaved-work/a-graph-larger-than-a-file", test_a_graph_larger_than_a_file);
    g_test_add_func("/unsaved-work/an-origin", test_an_origin_survives_a_restart);
    int status = g_test_run();
    wait_for_work();
    return status;
}

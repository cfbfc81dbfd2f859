/* The shogi tab, tested with real pointer and key events. */
#include "app/preferences.h"
#include "board/game/game-legend.h"
#include "board/piece-style.h"
#include "model/jobs/job-runner.h"
#include "puzzles/shogi/board/items.h"
#include "puzzles/shogi/shogi.h"
#include "support/window-driver.h"

static ItemId at(const char *name)
{
    return (name[1] - 'a') * 5 + ('5' - name[0]);
}

static void assert_game(const WindowDriver *driver, const char *ending)
{
    g_autofree char *text = shogi_puzzle.notation.format(edg_tab_position(driver->tab));
    g_test_message("%s", text);
    g_assert_true(g_str_has_suffix(text, ending));
}

static WindowDriver play_from(const char *text, const char *players)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &shogi_puzzle);
    driver_paste(&driver, text);
    driver_click(&driver, "Play");
    driver_choose(&driver, "opponent", players);
    return driver;
}

static void click_move(const WindowDriver *driver, ItemId from, ItemId to)
{
    driver_click_item(driver, from);
    driver_click_item(driver, to);
}

static void test_game_by_pointer(void)
{
    WindowDriver driver = play_from("rbsgk/4p/5/P4/KGSBR b - 1", "Two People");

    driver_drag_item(&driver, at("2e"), at("5b"));
    click_move(&driver, at("2a"), at("2b"));
    driver_drag_item(&driver, at("5b"), at("4a"));
    assert_game(&driver, "moves 2e5b 2a2b");
    driver_click_item(&driver, at("4a"));
    assert_game(&driver, "moves 2e5b 2a2b 5b4a+");

    click_move(&driver, at("5a"), at("5b"));
    driver_drag_item(&driver, at("4a"), at("3a"));
    assert_game(&driver, "5b4a+ 5a5b 4a3a");
    click_move(&driver, at("2b"), at("2c"));
    driver_drag_item(&driver, slot_item(HOLDER_SENTE, PIECE_SILVER), at("2b"));
    assert_game(&driver, "4a3a 2b2c S*2b");
    click_move(&driver, at("2c"), at("2b"));
    click_move(&driver, slot_item(HOLDER_SENTE, PIECE_BISHOP), at("3c"));
    click_move(&driver, at("5b"), at("5c"));
    driver_drag_item(&driver, at("3a"), at("2b"));
    assert_game(&driver, "S*2b 2c2b B*3c 5b5c 3a2b");
    g_assert_cmpint(shogi_game_of(edg_tab_position(driver.tab)).ending, ==, ENDING_CHECKMATE);
    driver_close(&driver);
}

/* The promotion leaves Gote without a move, and the drop is mate. */
static void test_game_by_key(void)
{
    WindowDriver driver = play_from("4k/2S2/3G1/5/K4 b G 1", "You, then Computer");

    driver_click_item(&driver, at("5a"));
    driver_press_each("Down Right Right Return Up Return Escape");
    assert_game(&driver, "b G 1");
    driver_press_each("Down Return Up Return Return");
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver.tab)));
    g_assert_true(position_is_goal(edg_tab_position(driver.tab)));
    assert_game(&driver, "moves 3b3a+");

    driver_press("<Control>z");
    while (driver_scene(&driver)->input_state.focused != slot_item(HOLDER_SENTE, PIECE_GOLD))
        driver_press("Page_Up");
    driver_press("Return");
    while (driver_scene(&driver)->input_state.focused != at("1b"))
        driver_press("Page_Up");
    driver_press("Return");
    assert_game(&driver, "moves G*1b");
    driver_find(&driver, "You have won");
    driver_close(&driver);
}

static void test_playing_gote(void)
{
    WindowDriver driver = play_from("4k/5/5/5/K4 b - 1", "Computer, then You");

    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver.tab)));
    g_assert_cmpfloat(driver_item_centre(&driver, at("1a")).y, >,
                      driver_item_centre(&driver, at("1e")).y);
    driver_drag_item(&driver, at("1a"), at("2a"));
    g_assert_cmpuint(shogi_game_of(edg_tab_position(driver.tab)).played[1].move, ==,
                     move_between((guint)at("1a"), (guint)at("2a"), FALSE));
    driver_close(&driver);
}

static void test_set_up(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &shogi_puzzle);
    driver_paste(&driver, "4k/5/5/5/K4 b - 1");

    driver_drag_item(&driver, slot_item(HOLDER_BOX, PIECE_SILVER), at("3c"));
    driver_drag_item(&driver, slot_item(HOLDER_BOX, PIECE_GOLD),
                     slot_item(HOLDER_GOTE, PIECE_PAWN));
    driver_click_item(&driver, at("3c"));
    driver_click(&driver, "Promote/Demote");
    driver_press("o");
    assert_game(&driver, "4k/5/2+s2/5/K4 b g 1");
    driver_press("<Control>z");
    assert_game(&driver, "4k/5/2+S2/5/K4 b g 1");

    g_assert_cmpint(piece_style(), ==, PIECES_LETTERS);
    driver_choose(&driver, "pieces", "Kanji");
    g_assert_cmpint(piece_style(), ==, PIECES_KANJI);
    g_autofree char *setting = g_settings_get_string(preferences(), "pieces");
    g_assert_cmpstr(setting, ==, "kanji");
    driver_click(&driver, "Play");
    g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(driver_find(&driver, "pieces"))), ==,
                     PIECES_KANJI);
    driver_close(&driver);
}

static WindowDriver solve_opening_briefly(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &shogi_puzzle);
    driver_paste(&driver, "startpos");
    Query query = *edg_setup_query(edg_tab_setup(driver.tab));
    query.options.limits.seconds = 0.01;
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_press("<Control>Return");
    driver_find(&driver, "Keep Looking");
    edg_run_pause(driver_run(&driver));
    return driver;
}

static guint depth_of_answer(const WindowDriver *driver)
{
    return edg_run_answer(driver_run(driver))->result.evaluation.look_ahead;
}

static guint64 depth_on_show(EdgImprover *improver)
{
    g_autofree char *progress = edg_improver_describe(improver);
    const char *depth = progress != NULL ? strstr(progress, "Depth ") : NULL;
    return depth != NULL ? g_ascii_strtoull(depth + strlen("Depth "), NULL, 10) : 0;
}

static void test_stop_looking_keeps_the_deeper_estimate(void)
{
    WindowDriver driver = solve_opening_briefly();
    EdgImprover *improver = edg_tab_improver(driver.tab);
    guint first = depth_of_answer(&driver);

    driver_click(&driver, "Keep Looking");
    WAIT_UNTIL(depth_on_show(improver) > first);
    edg_improver_stop(improver);
    WAIT_UNTIL(!jobs_are_outstanding() && depth_of_answer(&driver) > first);
    const Answer *answer = edg_run_answer(driver_run(&driver));
    g_assert_true(answer_is_solved(answer));
    g_assert_false(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), >, 0);
    driver_find(&driver, "Keep Looking");
    driver_close(&driver);
}

static void test_stopped_estimate_is_not_for_another_position(void)
{
    WindowDriver driver = solve_opening_briefly();
    EdgImprover *improver = edg_tab_improver(driver.tab);
    g_autoptr(Position) other = shogi_puzzle.create("4k/5/5/5/K4 b G 1", NULL, NULL);

    driver_click(&driver, "Keep Looking");
    WAIT_UNTIL(depth_on_show(improver) > depth_of_answer(&driver));
    edg_improver_stop(improver);
    edg_setup_edit(edg_tab_setup(driver.tab), other);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_run_answer(driver_run(&driver)));
    driver_close(&driver);
}

static void test_look_ahead_does_not_contradict_the_engine(void)
{
    WindowDriver driver = solve_opening_briefly();
    const MoveAnalysis *analysis = edg_tab_analysis(driver.tab);

    edg_run_seek(driver_run(&driver), 0);
    g_assert_false(move_analysis_is_busy(analysis));
    g_assert_null(move_analysis_values(analysis));
    driver_click(&driver, "Set Up");
    WAIT_UNTIL(move_analysis_values(analysis) != NULL);
    driver_close(&driver);
}

/* The opening is about even, and at depth 4 one move seems to be worth nearly 400 points. */
static void test_first_values_are_about_even(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &shogi_puzzle);
    WAIT_UNTIL(driver_scene(&driver)->move_values != NULL);
    const Scene *scene = driver_scene(&driver);
    g_autofree char *legend = game_legend_sentence(scene);
    const GArray *moves = scene->move_values->moves;
    Value best = -INFINITY;

    for (guint i = 0; i < moves->len; i++)
        best = MAX(best, g_array_index(moves, MoveValue, i).evaluation.value);
    g_assert_cmpfloat_with_epsilon(best * position_game(scene->to)->points_in_a_win, 0, 150);
    g_assert_cmpuint(edg_tab_look_ahead(driver.tab), ==, 4);
    assert_contains(legend, "at depth\u00a06:");
    driver_close(&driver);
}

static void test_depth_limit_is_shown_only_where_it_applies(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &shogi_puzzle);
    Query query = *edg_setup_query(edg_tab_setup(driver.tab));

    g_assert_false(driver_shows(&driver, "Depth limit: 4"));
    query.strategy = position_find_strategy(edg_tab_position(driver.tab), "alphabeta");
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_find(&driver, "Depth limit: 4");
    driver_close(&driver);
}

static void test_finished_start_asks_for_no_move(void)
{
    WindowDriver driver = play_from("4k/4G/4P/5/K4 w - 1", "Two People");
    driver_find(&driver, "Press New Game to start another.");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/shogi/tab/game-by-pointer", test_game_by_pointer);
    g_test_add_func("/shogi/tab/game-by-key", test_game_by_key);
    g_test_add_func("/shogi/tab/playing-gote", test_playing_gote);
    g_test_add_func("/shogi/tab/set-up", test_set_up);
    g_test_add_func("/shogi/tab/stop-looking", test_stop_looking_keeps_the_deeper_estimate);
    g_test_add_func("/shogi/tab/stopped-estimate",
                    test_stopped_estimate_is_not_for_another_position);
    g_test_add_func("/shogi/tab/values-in-watch", test_look_ahead_does_not_contradict_the_engine);
    g_test_add_func("/shogi/tab/first-values", test_first_values_are_about_even);
    g_test_add_func("/shogi/tab/depth-limit", test_depth_limit_is_shown_only_where_it_applies);
    g_test_add_func("/shogi/tab/finished-start", test_finished_start_asks_for_no_move);
    return g_test_run();
}

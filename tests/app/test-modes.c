/* The frame of the window: the three modes, Learn, the tabs and the projector. */
#include "puzzle/lesson.h"
#include "puzzle/registry.h"
#include "support/window-driver.h"

#define SOLVED "Solved in 27 moves, the fewest possible"

#define assert_mode(driver, mode) g_assert_cmpint(edg_tab_mode(driver_tab(driver)), ==, mode)
#define assert_start(driver, text)                                                                 \
    assert_position(edg_setup_start(edg_tab_setup(driver_tab(driver))), text)

static const Playback *playback(const WindowDriver *driver)
{
    return edg_run_playback(driver_run(driver));
}

static void await_move(const WindowDriver *driver, guint move)
{
    WAIT_UNTIL(!playback_is_moving(playback(driver)));
    g_assert_cmpfloat(playback(driver)->cursor, ==, move);
}

static void watch_move(const WindowDriver *driver, guint move)
{
    driver_press("<Control>3");
    driver_find(driver, SOLVED);
    edg_run_seek(driver_run(driver), move);
}

static gboolean is_chosen(const WindowDriver *driver, const char *label)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(
        gtk_widget_get_ancestor(driver_find(driver, label), GTK_TYPE_TOGGLE_BUTTON)));
}

static const struct {
    const char *name, *key, *bar;
} modes[MODES] = {
    {"Set Up", "<Control>1", "setup_bar"},
    {"Play", "<Control>2", "play_bar"},
    {"Watch", "<Control>3", "transport"},
};

static void assert_shows_mode(const WindowDriver *driver, Mode mode)
{
    assert_mode(driver, mode);
    for (Mode other = 0; other < MODES; other++) {
        g_assert_cmpint(is_chosen(driver, modes[other].name), ==, other == mode);
        g_assert_cmpint(driver_shows(driver, modes[other].bar), ==, other == mode);
    }
    g_assert_cmpint(driver_shows(driver, "Examples"), ==, mode == MODE_SETUP);
    g_assert_cmpint(driver_scene(driver)->editing, ==, mode == MODE_SETUP);
}

static void test_switching(void)
{
    WindowDriver driver = driver_open();
    assert_shows_mode(&driver, MODE_SETUP);
    for (Mode from = 0; from < MODES; from++) {
        for (Mode to = 0; to < MODES; to++) {
            driver_press(modes[from].key);
            assert_shows_mode(&driver, from);
            driver_click(&driver, modes[to].name);
            assert_shows_mode(&driver, to);
        }
    }
    driver_press("<Control>e");
    assert_shows_mode(&driver, MODE_SETUP);
    driver_press("<Control>e");
    assert_shows_mode(&driver, MODE_PLAY);

    /* Each tab has a mode of its own. */
    driver_press("<Control>Page_Down");
    assert_shows_mode(&driver, MODE_SETUP);
    driver_press("<Control>Page_Up");
    assert_shows_mode(&driver, MODE_PLAY);
    driver_close(&driver);
}

static void test_play_and_watch_keep_the_start(void)
{
    WindowDriver driver = driver_open();
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_test_message("%s", entry->puzzle->id);
        driver_choose_tab(&driver, entry->puzzle);
        EdgSetup *setup = edg_tab_setup(driver.tab);
        WAIT_UNTIL(!edg_setup_is_arranging(setup));
        g_autoptr(Draft) before = draft_ref(edg_setup_draft(setup));

        driver_press_each("<Control>2 <Control>h");
        Hint hint;
        WAIT_UNTIL(hint_finder_hint(play_hints(edg_tab_play(driver.tab)), &hint));
        driver_press("<Control>h");
        g_assert_cmpuint(play_state(edg_tab_play(driver.tab))->moves->len, >, 0);
        driver_drag_item(&driver, 0, 1);

        driver_press("<Control>3");
        WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
        driver_press_each("Right Delete BackSpace End");
        driver_right_click_item(&driver, 0);
        assert_mode(&driver, MODE_WATCH);

        driver_press("<Control>1");
        g_assert_cmpstr(edg_setup_draft(setup)->document, ==, before->document);
        g_assert_cmpuint(edg_setup_undo_count(setup), ==, 0);
        g_assert_true(position_equal(driver_scene(&driver)->to, edg_setup_start(setup)));
    }
    driver_close(&driver);
}

/* The board's menu alone, since the header and the pane have buttons with the same words. */
static WindowDriver await_offer(const WindowDriver *driver)
{
    WindowDriver menu = {(EdgWindow *)driver_find(driver, "menu"), driver->tab};
    driver_find(&menu, "Set Up");
    driver_find(&menu, "Play from Here");
    assert_mode(driver, MODE_WATCH);
    return menu;
}

static void decline_offer(const WindowDriver *driver)
{
    await_offer(driver);
    driver_press("Escape");
    WAIT_UNTIL(!driver_shows(driver, "menu"));
    driver_await_board(driver);
}

static void accept_offer(const WindowDriver *driver, const char *label)
{
    WindowDriver menu = await_offer(driver);
    driver_await_frame(&menu);
    driver_click_at(driver_find(&menu, label), 4, 4);
    WAIT_UNTIL(!driver_shows(driver, "menu"));
    driver_await_frame(driver);
}

static void test_watch_never_rewinds(void)
{
    WindowDriver driver = driver_open();
    watch_move(&driver, 10);
    driver_click_item(&driver, 0);
    decline_offer(&driver);
    await_move(&driver, 10);
    driver_drag_item(&driver, 0, 1);
    decline_offer(&driver);
    await_move(&driver, 10);
    driver_press("Return");
    decline_offer(&driver);
    driver_press_each("Delete 5 Menu");
    await_move(&driver, 10);
    driver_press("Right");
    await_move(&driver, 11);

    /* A click during playback pauses it, so that "here" stays what the user saw. */
    driver_press("space");
    driver_click_item(&driver, 4);
    await_offer(&driver);
    g_assert_false(playback(&driver)->playing);
    g_assert_cmpfloat(playback(&driver)->cursor, >=, 11);
    accept_offer(&driver, "Set Up");
    assert_shows_mode(&driver, MODE_SETUP);
    assert_position(driver_scene(&driver)->to, CLASSROOM);
    g_assert_false(edg_tab_can_undo(driver.tab));
    driver_close(&driver);
}

static void test_play_from_here_and_solve_from_here(void)
{
    WindowDriver driver = driver_open();
    watch_move(&driver, 10);
    g_autoptr(Position) tenth = position_ref(edg_tab_shown_position(driver.tab));
    driver_click_item(&driver, 0);
    accept_offer(&driver, "Play from Here");
    assert_shows_mode(&driver, MODE_PLAY);
    g_assert_true(position_equal(driver_scene(&driver)->to, tenth));

    driver_click(&driver, "Solve from Here");
    driver_find(&driver, "Solved in 17 moves, the fewest possible");
    assert_start(&driver, CLASSROOM);
    driver_press("<Control>z");
    assert_shows_mode(&driver, MODE_PLAY);
    assert_board(&driver, CLASSROOM);
    driver_press("<Control>3");
    driver_find(&driver, SOLVED);
    driver_close(&driver);
}

static void test_watch_solves(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "Watch");
    driver_find(&driver, SOLVED);
    WAIT_UNTIL(playback(&driver)->cursor > 0);
    guint searches = edg_run_search_count(driver_run(&driver));
    edg_run_seek(driver_run(&driver), 5);
    driver_press_each("<Control>1 <Control>3");
    await_move(&driver, 5);
    g_assert_cmpuint(edg_run_search_count(driver_run(&driver)), ==, searches);

    driver_paste(&driver, "1 0 2/3 4 5/6 7 8");
    WAIT_UNTIL(edg_tab_mode(driver.tab) == MODE_SETUP);
    driver_press("<Control>3");
    driver_find(&driver, "Solved in 1 move, the fewest possible");
    driver_close(&driver);
}

static void test_how_it_searches_keeps_the_result(void)
{
    WindowDriver driver = driver_open();
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_test_message("%s", entry->puzzle->id);
        driver_choose_tab(&driver, entry->puzzle);
        EdgRun *run = driver_run(&driver);
        WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(driver.tab)));
        edg_tab_set_inspecting(driver.tab, FALSE);
        driver_press("<Control>Return");
        WAIT_UNTIL(edg_run_answer(run) != NULL);
        g_autoptr(Answer) answer = answer_ref(edg_run_answer(run));
        g_autofree char *headline = g_strdup(driver_text(driver_find(&driver, "headline")));
        g_autofree char *effort = g_strdup(driver_text(driver_find(&driver, "effort")));

        driver_click(&driver, "How It Searches");
        driver_find(&driver, "switcher");
        WAIT_UNTIL(edg_run_recording(run) != NULL || edg_run_stepless_solver(run) != NULL);
        const Recording *recording = edg_run_recording(run);
        g_assert_true(recording == NULL || recording->result.strategy == answer->result.strategy);

        driver_press("F9");
        g_assert_false(driver_shows(&driver, "switcher"));
        g_assert_true(edg_run_answer(run) == answer);
        g_assert_cmpstr(driver_text(driver_find(&driver, "headline")), ==, headline);
        g_assert_cmpstr(driver_text(driver_find(&driver, "effort")), ==, effort);
    }
    driver_close(&driver);
}

static void test_learn_runs_an_experiment(void)
{
    WindowDriver driver = driver_open();
    const Puzzle *puzzle = edg_tab_puzzle(driver.tab);
    const Observation *observation = puzzle->lesson->experiments[0].observations;
    g_autoptr(Position) posed = puzzle_load_example(puzzle, &observation->example);
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), "1 0 2/3 4 5/6 7 8", NULL));

    driver_click(&driver, "Learn");
    driver_click(&driver, observation->finding);
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    assert_mode(&driver, MODE_WATCH);
    g_assert_true(position_equal(edg_tab_position(driver.tab), posed));
    g_assert_cmpstr(edg_run_query(driver_run(&driver))->strategy->id, ==,
                    observation->example.strategy);
    g_assert_true(driver_shows(&driver, observation->finding));

    driver_press("<Control>z");
    assert_start(&driver, "1 0 2/3 4 5/6 7 8");
    g_assert_cmpstr(edg_setup_query(edg_tab_setup(driver.tab))->strategy->id, ==, "auto");
    driver_press("<Control>l");
    assert_shows_mode(&driver, MODE_SETUP);

    driver_press_each("<Control>2 <Control>l");
    driver_find(&driver, observation->finding);
    driver_close(&driver);
}

static void test_learn_starts_practice(void)
{
    WindowDriver driver = driver_open();
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_test_message("%s", entry->puzzle->id);
        driver_choose_tab(&driver, entry->puzzle);
        EdgRun *run = driver_run(&driver);
        driver_press("<Control>l");
        driver_click(&driver, "Practice");
        WAIT_UNTIL(edg_run_practice(run) != NULL && !edg_run_is_searching(run) &&
                   !edg_run_is_recording(run));
        driver_find(&driver, "score");
        assert_mode(&driver, MODE_WATCH);
        g_assert_false(playback_is_moving(playback(&driver)));

        driver_press("<Control>1");
        g_assert_null(edg_run_practice(run));
        g_assert_false(edg_tab_can_undo(driver.tab));
    }
    driver_close(&driver);
}

static void test_tabs_fold(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "Tower of Hanoi");
    g_assert_cmpstr(edg_tab_puzzle(driver_tab(&driver))->id, ==, "hanoi");
    driver_press("<Control>b");
    g_assert_false(driver_shows(&driver, "sidebar"));
    driver_click(&driver, "tabs_button");
    g_assert_true(driver_shows(&driver, "sidebar"));

    /* The inspector takes their room, and gives it back. */
    driver_press("F9");
    g_assert_false(driver_shows(&driver, "sidebar"));
    driver_press("F9");
    g_assert_true(driver_shows(&driver, "sidebar"));

    driver_resize(&driver, 480, 640);
    g_assert_false(driver_shows(&driver, "sidebar"));
    driver_click(&driver, "tabs_button");
    driver_find(&driver, "Games");
    driver_click(&driver, "Tic-tac-toe");
    g_assert_cmpstr(edg_tab_puzzle(driver_tab(&driver))->id, ==, "tictactoe");
    WAIT_UNTIL(!driver_shows(&driver, "folded_tabs"));
    driver_await_board(&driver);

    const RegistryEntry *above = registry_find("tictactoe") - 1;
    driver_press("<Control>b");
    driver_find(&driver, "folded_tabs");
    driver_press_each("Up Return");
    g_assert_true(edg_tab_puzzle(driver_tab(&driver)) == above->puzzle);
    WAIT_UNTIL(!driver_shows(&driver, "folded_tabs"));
    driver_await_board(&driver);

    driver_resize(&driver, 1280, 800);
    g_assert_true(driver_shows(&driver, "sidebar"));
    driver_close(&driver);
}

static gboolean is_projecting(const WindowDriver *driver)
{
    driver_grant_full_screen(driver, 1280, 900);
    return gtk_window_is_fullscreen(GTK_WINDOW(driver->window));
}

static void test_projector_keys(void)
{
    static const struct {
        const char *key;
        guint move;
    } steps[] = {{"Page_Down", 1}, {"Right", 2}, {"space", 3}, {"Down", 4},
                 {"Page_Up", 3},   {"Left", 2},  {"Up", 1}};
    WindowDriver driver = driver_open();
    int usual_height = gtk_widget_get_height(driver_find(&driver, "headline"));
    driver_press("F11");
    g_assert_true(is_projecting(&driver));
    g_assert_false(driver_shows(&driver, "header") || driver_shows(&driver, "sidebar") ||
                   driver_shows(&driver, "side_pane"));
    g_assert_cmpint(gtk_widget_get_height(driver_find(&driver, "headline")), >, usual_height);

    /* The first press solves, and the solution waits for the next. */
    driver_press("Page_Down");
    driver_find(&driver, SOLVED);
    await_move(&driver, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        driver_press(steps[i].key);
        await_move(&driver, steps[i].move);
    }

    driver_press("F9");
    driver_find(&driver, "viewport");
    g_assert_true(driver_shows(&driver, "board") && driver_shows(&driver, "headline"));
    driver_press_each("<Alt>Home Page_Down Page_Down");
    g_assert_cmpuint(edg_run_cursor(driver_run(&driver)), ==, 3);

    driver_press_each("F9 Escape");
    g_assert_false(is_projecting(&driver));
    g_assert_true(driver_shows(&driver, "header") && driver_shows(&driver, "sidebar"));
    g_assert_cmpint(gtk_widget_get_height(driver_find(&driver, "headline")), ==, usual_height);
    driver_close(&driver);
}

static void test_projector_controls(void)
{
    WindowDriver driver = driver_open();
    GtkWidget *window = GTK_WIDGET(driver.window);
    g_assert_false(driver_shows(&driver, "leave"));
    driver_press("F11");
    g_assert_true(is_projecting(&driver));

    WAIT_UNTIL(gtk_widget_has_css_class(window, "resting"));
    driver_click(&driver, "Play");
    g_assert_false(gtk_widget_has_css_class(window, "resting"));
    assert_mode(&driver, MODE_PLAY);
    driver_press("Down");
    g_assert_cmpuint(play_state(edg_tab_play(driver.tab))->moves->len, ==, 1);

    /* Controls that the keyboard reaches must be seen too. */
    WAIT_UNTIL(gtk_widget_has_css_class(window, "resting"));
    driver_press("Tab");
    g_assert_nonnull(gtk_widget_get_focus_child(driver_find(&driver, "bar")));

    driver_click(&driver, "leave");
    g_assert_false(is_projecting(&driver));
    g_assert_false(gtk_widget_has_css_class(window, "resting") || driver_shows(&driver, "leave"));
    driver_close(&driver);
}

static void choose_strategy(const WindowDriver *driver, const char *id)
{
    EdgSetup *setup = edg_tab_setup(driver->tab);
    Query query = *edg_setup_query(setup);
    query.strategy = position_find_strategy(edg_setup_start(setup), id);
    edg_setup_set_query(setup, &query);
}

static void test_watch_follows_the_chosen_strategy(void)
{
    WindowDriver driver = driver_open();
    watch_move(&driver, 3);
    guint searches = edg_run_search_count(driver_run(&driver));
    driver_press_each("<Control>1 <Control>3");
    g_assert_cmpuint(edg_run_search_count(driver_run(&driver)), ==, searches);

    driver_press("<Control>1");
    choose_strategy(&driver, "bidirectional");
    driver_press("<Control>3");
    g_assert_cmpstr(edg_run_query(driver_run(&driver))->strategy->id, ==, "bidirectional");
    driver_close(&driver);
}

static void test_invalid_text_keeps_set_up(void)
{
    WindowDriver driver = driver_open();
    watch_move(&driver, 3);
    driver_press("<Control>1");
    gtk_editable_set_text(GTK_EDITABLE(gtk_widget_get_first_child(
                              gtk_widget_get_first_child(driver_find(&driver, "field")))),
                          "4xx");
    const char *const keys[] = {"<Control>3", "F9", "<Control>t", "<Control>p", "<Alt>End"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        driver_press(keys[i]);
        assert_mode(&driver, MODE_SETUP);
    }
    driver_close(&driver);
}

static void test_plays_own_puzzle(void)
{
    WindowDriver driver = driver_open();
    const Play *play = edg_tab_play(driver.tab);
    driver_press_each("<Control>2 <Control>r <Control>h");
    WAIT_UNTIL(!hint_finder_is_thinking(play_hints(play)));
    driver_press("<Control>h");
    g_autoptr(Position) origin = position_ref(play_state(play)->start);
    g_assert_cmpuint(play_state(play)->moves->len, ==, 1);

    /* One undo takes back an experiment that has the same start, with the game that it replaced. */
    edg_setup_load_example(
        edg_tab_setup(driver.tab),
        &edg_tab_puzzle(driver.tab)->lesson->experiments[0].observations->example);
    g_assert_false(position_equal(play_state(play)->start, origin));
    driver_press("<Control>z");
    g_assert_true(position_equal(play_state(play)->start, origin));
    g_assert_cmpuint(play_state(play)->moves->len, ==, 1);

    driver_click(&driver, "Use Play’s Puzzle");
    g_assert_true(position_equal(edg_setup_start(edg_tab_setup(driver.tab)), origin));
    g_assert_false(driver_shows(&driver, "Use Play’s Puzzle"));
    driver_close(&driver);
}

static void test_solution_plays_without_steps(void)
{
    WindowDriver driver = driver_open();
    choose_strategy(&driver, "constructive");
    driver_press("F9");
    WAIT_UNTIL(edg_run_shows_move(driver_run(&driver)));
    g_assert_true(edg_tab_shows_inspector(driver.tab));

    edg_tab_run_textbook(driver.tab);
    WAIT_UNTIL(edg_run_shows_node(driver_run(&driver)));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/modes/switching", test_switching);
    g_test_add_func("/modes/play-and-watch-keep-the-start", test_play_and_watch_keep_the_start);
    g_test_add_func("/modes/watch-never-rewinds", test_watch_never_rewinds);
    g_test_add_func("/modes/from-here", test_play_from_here_and_solve_from_here);
    g_test_add_func("/modes/watch-solves", test_watch_solves);
    g_test_add_func("/modes/how-it-searches", test_how_it_searches_keeps_the_result);
    g_test_add_func("/modes/learn-experiment", test_learn_runs_an_experiment);
    g_test_add_func("/modes/learn-practice", test_learn_starts_practice);
    g_test_add_func("/modes/watch-follows-the-strategy", test_watch_follows_the_chosen_strategy);
    g_test_add_func("/modes/invalid-text", test_invalid_text_keeps_set_up);
    g_test_add_func("/modes/plays-own-puzzle", test_plays_own_puzzle);
    g_test_add_func("/modes/solution-without-steps", test_solution_plays_without_steps);
    g_test_add_func("/modes/tabs-fold", test_tabs_fold);
    g_test_add_func("/modes/projector-keys", test_projector_keys);
    g_test_add_func("/modes/projector-controls", test_projector_controls);
    return g_test_run();
}

/* The inspector on the tabs that teach pruning, tested with real pointer and key events. */
#include "puzzles/coins/coins.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "support/window-driver.h"

static WindowDriver open_inspector(const Puzzle *puzzle, const char *start)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    if (start != NULL)
        driver_paste(&driver, start);
    WAIT_UNTIL(edg_tab_can_solve(driver.tab));
    driver_press("F9");
    driver_find(&driver, "Tree");
    return driver;
}

static void rewind_search(const WindowDriver *driver)
{
    WAIT_UNTIL(edg_run_recording(driver_run(driver)) != NULL);
    driver_press("<Alt>Home");
}

static void wait_for_solution(const WindowDriver *driver, guint number, guint count)
{
    EdgRun *run = driver_run(driver);
    WAIT_UNTIL(edg_run_answer(run) != NULL && answer_choices(edg_run_answer(run)) == count &&
               edg_run_answer(run)->choice + 1 == number);
    driver_find(driver, "solutions");
}

static void test_gallery(void)
{
    WindowDriver driver = open_inspector(&langford_puzzle, NULL);
    g_assert_false(driver_shows(&driver, "Layers"));
    driver_click(&driver, "Gallery");
    driver_click(&driver, "Find All");
    wait_for_solution(&driver, 1, 52);
    driver_click(&driver, "5");
    wait_for_solution(&driver, 5, 52);
    g_assert_true(position_is_goal(driver_scene(&driver)->to));

    driver_click(&driver, "no_mirrors");
    wait_for_solution(&driver, 1, 26);
    driver_paste(&driver, "0 0 0 0 0 0 0 0 0 0");
    driver_press("<Control>Return");
    driver_find(&driver, "No Solutions");
    driver_close(&driver);
}

static void test_pruning_levels(void)
{
    WindowDriver driver = open_inspector(&queens_puzzle, "0 0 0 0 0 0");
    driver_click(&driver, "Compare");
    driver_click(&driver, "Compare All");
    driver_find(&driver, "1,947,792");
    driver_find(&driver, "46,656");
    driver_find(&driver, "720");
    driver_find(&driver, "152");
    g_assert_false(driver_shows(&driver, "Optimal"));
    driver_close(&driver);
}

static void test_count_shows_progress_and_stops(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &queens_puzzle);
    driver_paste(&driver, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    WAIT_UNTIL(position_problem(edg_tab_position(driver.tab))->space.max_moves == 19);
    Query query = query_of(edg_tab_position(driver.tab), "auto", "find=count");
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_click(&driver, "Solve");
    driver_find(&driver, "progress");
    driver_press("Escape");
    driver_find(&driver, "Stopped before the search was done");
    g_assert_false(driver_shows(&driver, "progress"));
    driver_close(&driver);
}

static void test_hint_at_a_dead_end(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &queens_puzzle);
    driver_press("<Control>2");
    driver_click_item(&driver, 0);
    driver_click_item(&driver, 10);
    driver_click(&driver, "Hint");
    driver_find(&driver, "This is a dead end");
    driver_press_each("<Control>z <Control>h");
    driver_find(&driver, "Hint: Queen at row\u00a02, column\u00a05");
    driver_close(&driver);
}

static void assert_next_says(const WindowDriver *driver, const char *keys, const char *words)
{
    driver_press_each(keys);
    assert_contains(driver_text(driver_find(driver, "headline")), words);
}

static void test_tried_rejected_placed_and_taken_back(void)
{
    WindowDriver driver = open_inspector(&queens_puzzle, "1 0 0 0");
    driver_click(&driver, "Steps");
    rewind_search(&driver);
    driver_find(&driver, "The search begins with the start, which is the root of its tree.");
    assert_next_says(&driver, "<Alt>Right <Alt>Right",
                     "rejected. The queens in rows 1 and 2 share a column.");
    assert_next_says(&driver, "<Alt>Right <Alt>Right", "it fits, so it is placed");
    assert_next_says(&driver, "<Alt>Right <Alt>Right <Alt>Right <Alt>Right <Alt>Right <Alt>Right",
                     "taken back");
    g_assert_true(driver_scene(&driver)->taking_back);
    assert_next_says(&driver, "<Alt>End", "there is no solution");
    driver_close(&driver);
}

static void test_practice_on_the_board(void)
{
    WindowDriver driver = open_inspector(&queens_puzzle, "0 0 0 0");
    rewind_search(&driver);
    driver_find(&driver, "The search begins with the start, which is the root of its tree.");
    g_assert_false(driver_scene(&driver)->is_neutral);
    driver_click(&driver, "practice");
    driver_find(&driver, "Backtracking\nScore: 0 of 0");
    driver_click_item(&driver, 0);
    driver_find(&driver, "Backtracking\nScore: 1 of 1");
    g_autofree char *square = board_of(&queens_puzzle)->describe_item(driver_scene(&driver), 5);
    g_assert_cmpstr(square, ==, "Row 2, column 2");
    driver_click_item(&driver, 5);
    driver_find(&driver, "No. The queens in rows 1 and 2 share a diagonal. Try again.");
    driver_click_item(&driver, 6);
    driver_click_item(&driver, 7);
    driver_find(&driver, "Backtracking\nScore: 2 of 3");
    driver_close(&driver);
}

static void test_coin_plan_and_search(void)
{
    WindowDriver driver = open_inspector(&coins_puzzle, NULL);
    driver_click(&driver, "Follow Solution");
    driver_find(&driver, "Solved with 3 weighings at worst, the fewest possible");
    assert_contains(driver_text(driver_find(&driver, "tree_caption")), "The whole plan");
    driver_click(&driver, "Follow Solution");
    rewind_search(&driver);
    assert_next_says(&driver, "<Alt>Right", "an OR node");
    assert_next_says(&driver, "<Alt>Right <Alt>Right", "Prune this choice");
    assert_next_says(&driver, "<Alt>End", "this node is proved");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    driver_start_application();
    g_test_add_func("/pruning/gallery", test_gallery);
    g_test_add_func("/pruning/levels", test_pruning_levels);
    g_test_add_func("/pruning/count-shows-progress-and-stops", test_count_shows_progress_and_stops);
    g_test_add_func("/pruning/tried-rejected-placed-and-taken-back",
                    test_tried_rejected_placed_and_taken_back);
    g_test_add_func("/pruning/practice-on-the-board", test_practice_on_the_board);
    g_test_add_func("/pruning/coin-plan-and-search", test_coin_plan_and_search);
    g_test_add_func("/pruning/hint-at-a-dead-end", test_hint_at_a_dead_end);
    return g_test_run();
}

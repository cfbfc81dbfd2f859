/* The inspector on the tabs that teach pruning, worked as a person works it. */
#include "puzzles/coins/coins.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "support/window-driver.h"

static Desk open_inspector(const Puzzle *puzzle)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, puzzle);
    desk_press("F9");
    desk_find(&desk, "Tree");
    return desk;
}

static void test_gallery(void)
{
    Desk desk = open_inspector(&langford_puzzle);
    g_assert_false(desk_shows(&desk, "Layers"));
    desk_click(&desk, "Gallery");
    desk_click(&desk, "Find All");
    desk_find(&desk, "Solution 1 of 52");
    desk_click(&desk, "5");
    desk_find(&desk, "Solution 5 of 52");
    g_assert_true(position_is_goal(desk_scene(&desk)->to));

    desk_click(&desk, "one_of_each");
    desk_find(&desk, "Solution 1 of 26");
    desk_paste(&desk, "0 0 0 0 0 0 0 0 0 0");
    desk_find(&desk, "No Solutions");
    desk_close(&desk);
}

static void test_ladder(void)
{
    Desk desk = open_inspector(&queens_puzzle);
    desk_paste(&desk, "0 0 0 0 0 0");
    desk_click(&desk, "Compare");
    desk_click(&desk, "Compare All");
    desk_find(&desk, "1,947,792");
    desk_find(&desk, "46,656");
    desk_find(&desk, "720");
    desk_find(&desk, "152");
    g_assert_false(desk_shows(&desk, "Optimal"));
    desk_close(&desk);
}

static void test_count_shows_progress_and_stops(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &queens_puzzle);
    desk_paste(&desk, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    WAIT_UNTIL(position_problem(edg_workbench_position(desk.workbench))->space.max_moves == 19);
    Query query = query_of(edg_workbench_position(desk.workbench), "auto", "find=count");
    edg_workbench_set_query(desk.workbench, &query);
    desk_click(&desk, "Solve");
    desk_find(&desk, "progress");
    desk_press("Escape");
    desk_find(&desk, "Stopped before the search was done");
    g_assert_false(desk_shows(&desk, "progress"));
    desk_close(&desk);
}

static void test_hint_at_a_dead_end(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &queens_puzzle);
    desk_click(&desk, "Play");
    desk_click_item(&desk, 0);
    desk_click_item(&desk, 10);
    desk_click(&desk, "Hint");
    desk_find(&desk, "This is a dead end");
    desk_press_each("<Control>z <Control>h");
    desk_find(&desk, "Hint: Queen at row\u00a02, column\u00a05");
    desk_close(&desk);
}

static void assert_next_says(const Desk *desk, const char *keys, const char *words)
{
    desk_press_each(keys);
    assert_contains(desk_text(desk_find(desk, "sentence")), words);
}

static void test_tried_rejected_placed_and_taken_back(void)
{
    Desk desk = open_inspector(&queens_puzzle);
    desk_paste(&desk, "1 0 0 0");
    desk_click(&desk, "Steps");
    desk_click(&desk, "Search");
    desk_find(&desk, "The search begins with the start, which is the root of its tree.");
    assert_next_says(&desk, "<Alt>Right <Alt>Right",
                     "rejected. The queens in rows 1 and 2 share a column.");
    assert_next_says(&desk, "<Alt>Right <Alt>Right", "it fits, so it is placed");
    assert_next_says(&desk, "<Alt>Right <Alt>Right <Alt>Right <Alt>Right <Alt>Right <Alt>Right",
                     "taken back");
    g_assert_true(desk_scene(&desk)->taking_back);
    assert_next_says(&desk, "<Alt>End", "there is no solution");
    desk_close(&desk);
}

static void test_practice_on_the_board(void)
{
    Desk desk = open_inspector(&queens_puzzle);
    desk_paste(&desk, "0 0 0 0");
    desk_click(&desk, "Search");
    desk_find(&desk, "The search begins with the start, which is the root of its tree.");
    desk_click(&desk, "practice");
    desk_find(&desk, "Score: 0 of 0");
    desk_click_item(&desk, 0);
    desk_find(&desk, "Score: 1 of 1");
    desk_click_item(&desk, 5);
    desk_find(&desk, "No. The queens in rows 1 and 2 share a diagonal. Try again.");
    desk_click_item(&desk, 6);
    desk_click_item(&desk, 7);
    desk_find(&desk, "Score: 2 of 3");
    desk_close(&desk);
}

static void test_coin_plan_and_search(void)
{
    Desk desk = open_inspector(&coins_puzzle);
    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved with 3 weighings at worst, the fewest possible");
    assert_contains(desk_text(desk_find(&desk, "tree_caption")), "The whole plan");
    desk_click(&desk, "Search");
    assert_next_says(&desk, "<Alt>Right", "an OR node");
    assert_next_says(&desk, "<Alt>Right <Alt>Right", "Prune this choice");
    assert_next_says(&desk, "<Alt>End", "this node is proved");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    desk_start_application();
    g_test_add_func("/pruning/gallery", test_gallery);
    g_test_add_func("/pruning/ladder", test_ladder);
    g_test_add_func("/pruning/count-shows-progress-and-stops", test_count_shows_progress_and_stops);
    g_test_add_func("/pruning/tried-rejected-placed-and-taken-back",
                    test_tried_rejected_placed_and_taken_back);
    g_test_add_func("/pruning/practice-on-the-board", test_practice_on_the_board);
    g_test_add_func("/pruning/coin-plan-and-search", test_coin_plan_and_search);
    g_test_add_func("/pruning/hint-at-a-dead-end", test_hint_at_a_dead_end);
    return g_test_run();
}

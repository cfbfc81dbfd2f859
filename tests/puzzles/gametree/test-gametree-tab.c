/* The Game Tree tab, worked as a person works it. */
#include "puzzles/gametree/board/painter.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "support/window-driver.h"

#define CLASSROOM_TREE "S[A[E[2,4],F[7,5]],B[G[1,3],H[9,6]]]"

static WindowDriver open_tab(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &gametree_puzzle);
    assert_board(&driver, CLASSROOM_TREE);
    return driver;
}

static ItemId node(const WindowDriver *driver, const char *name)
{
    return (ItemId)gametree_find(gametree_of(edg_tab_position(driver->tab)), name);
}

static void await_token(const WindowDriver *driver, const char *name)
{
    WAIT_UNTIL((ItemId)gametree_current(edg_tab_position(driver->tab)) == node(driver, name));
}

static void assert_tally(const WindowDriver *driver, const char *words)
{
    g_autofree char *tally = gametree_summary(driver_scene(driver));
    g_assert_cmpstr(tally, ==, words);
}

static void test_edit_by_pointer_and_solve(void)
{
    WindowDriver driver = open_tab();
    driver_double_click_at(&driver, driver_item_centre(&driver, node(&driver, "E2")));
    driver_reply(&driver, "inf");
    driver_find(&driver, "“inf” is not a finite number");
    driver_reply(&driver, "-2.5");
    driver_await_board(&driver);
    driver_drag_item(&driver, node(&driver, "B"), node(&driver, "A"));
    driver_right_click_item(&driver, node(&driver, "H"));
    driver_click(&driver, "Delete");
    assert_board(&driver, "S[B[G[1,3]],A[E[2,-2.5],F[7,5]]]");

    driver_click(&driver, "Solve");
    WAIT_UNTIL(driver_scene(&driver)->search_marks != NULL);
    driver_press("<Alt>Home");
    assert_tally(&driver, "Leaves read so far: 0 of 6");
    driver_press("<Alt>End");
    assert_tally(&driver, "Alpha-beta reads 4 of 6 leaves");
    driver_find(&driver, "The value is 3. The best line is marked, and it begins: MAX to B.");
    g_assert_cmpint(
        search_marks_of_state(driver_scene(&driver)->search_marks, &(Vertex){node(&driver, "F")})
            .mark,
        ==, MARK_PRUNED);
    driver_close(&driver);
}

static void test_edit_by_keys(void)
{
    WindowDriver driver = open_tab();
    driver_press_each("Down Right Delete Down Right Down c s Return");
    driver_reply(&driver, "8");
    driver_await_board(&driver);
    assert_board(&driver, "S[A[E[2,4],F[[7,8],5]]]");
    driver_press_each("<Shift>Left Up F2");
    driver_reply(&driver, "x");
    driver_await_board(&driver);
    assert_board(&driver, "S[A[E[2,4],F[x[8,7],5]]]");
    driver_close(&driver);
}

static void test_best_and_worst_order(void)
{
    WindowDriver driver = open_tab();
    assert_tally(&driver, NULL);
    driver_click(&driver, "Worst Order");
    assert_board(&driver, "S[B[H[6,9],G[1,3]],A[F[5,7],E[2,4]]]");
    driver_find(&driver, "Alpha-beta reads 8 of 8 leaves");
    driver_click(&driver, "Best Order");
    assert_board(&driver, "S[A[E[4,2],F[7,5]],B[G[3,1],H[9,6]]]");
    driver_find(&driver, "Alpha-beta reads 5 of 8 leaves");
    driver_close(&driver);
}

static void test_play_against_the_computer(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Play");
    driver_click_item(&driver, node(&driver, "G"));
    driver_find(&driver, "Choose a child of S");
    driver_click(&driver, "Hint");
    driver_find(&driver, "Hint: MAX to A");
    driver_click_item(&driver, node(&driver, "B"));
    await_token(&driver, "G");
    driver_press_each("Right Down");
    await_token(&driver, "G2");
    g_assert_cmpuint(driver_scene(&driver)->trail_length, ==, 3);
    driver_click(&driver, "Set Up");
    assert_board(&driver, CLASSROOM_TREE);
    driver_close(&driver);
}

static void test_how_it_searches(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Solve");
    driver_find(&driver, "Steps");
    g_assert_false(driver_shows(&driver, "Tree"));
    g_assert_cmpstr(gtk_stack_get_visible_child_name(GTK_STACK(driver_find(&driver, "views"))), ==,
                    "steps");

    WAIT_UNTIL(edg_run_recording(driver_run(&driver)) != NULL);
    driver_press("<Alt>Home");
    driver_click(&driver, "Practice");
    driver_click(&driver, "Search On");
    driver_find(&driver, "Alpha-beta\nScore: 1 of 1");
    driver_close(&driver);
}

static void paste_leaves_into_the_field(const WindowDriver *driver, guint leaves)
{
    g_autoptr(GString) text = g_string_new("[1");
    while (--leaves > 0)
        g_string_append(text, ",1");
    driver_click(driver, "text");
    driver_press("<Control>a");
    driver_paste(driver, g_string_append_c(text, ']')->str);
}

static void test_long_text_in_the_field(void)
{
    WindowDriver driver = open_tab();
    paste_leaves_into_the_field(&driver, 10000);
    assert_contains(driver_text(driver_find(&driver, "fault")), "10,000");
    driver_press("Escape");
    paste_leaves_into_the_field(&driver, 9999);
    WAIT_UNTIL(gametree_of(edg_tab_position(driver.tab))->node_count == 10000);
    driver_click(&driver, "Solve");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    g_assert_cmpfloat(edg_run_answer(driver_run(&driver))->result.evaluation.value, ==, 1);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/gametree-tab/edit-by-pointer-and-solve", test_edit_by_pointer_and_solve);
    g_test_add_func("/gametree-tab/edit-by-keys", test_edit_by_keys);
    g_test_add_func("/gametree-tab/best-and-worst-order", test_best_and_worst_order);
    g_test_add_func("/gametree-tab/play", test_play_against_the_computer);
    g_test_add_func("/gametree-tab/how-it-searches", test_how_it_searches);
    g_test_add_func("/gametree-tab/long-text-in-the-field", test_long_text_in_the_field);
    return g_test_run();
}

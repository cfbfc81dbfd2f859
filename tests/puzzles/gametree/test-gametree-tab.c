/* The Game Tree tab, worked as a person works it. */
#include "puzzles/gametree/board/painter.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "support/window-driver.h"

#define CLASSROOM_TREE "S[A[E[2,4],F[7,5]],B[G[1,3],H[9,6]]]"

static Desk open_tab(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &gametree_puzzle);
    assert_board(&desk, CLASSROOM_TREE);
    return desk;
}

static ItemId node(const Desk *desk, const char *name)
{
    return (ItemId)gametree_find(gametree_of(edg_workbench_position(desk->workbench)), name);
}

static void await_token(const Desk *desk, const char *name)
{
    WAIT_UNTIL((ItemId)gametree_here(edg_workbench_position(desk->workbench)) == node(desk, name));
}

static void assert_tally(const Desk *desk, const char *words)
{
    g_autofree char *tally = gametree_tally(desk_scene(desk));
    g_assert_cmpstr(tally, ==, words);
}

static void test_edit_by_pointer_and_solve(void)
{
    Desk desk = open_tab();
    desk_double_click_at(&desk, desk_item_centre(&desk, node(&desk, "E2")));
    desk_reply(&desk, "inf");
    desk_find(&desk, "“inf” is not a finite number");
    desk_reply(&desk, "-2.5");
    desk_await_board(&desk);
    desk_drag_item(&desk, node(&desk, "B"), node(&desk, "A"));
    desk_right_click_item(&desk, node(&desk, "H"));
    desk_click(&desk, "Delete");
    assert_board(&desk, "S[B[G[1,3]],A[E[2,-2.5],F[7,5]]]");

    desk_click(&desk, "Solve");
    desk_find(&desk, "The value is 3");
    WAIT_UNTIL(desk_scene(&desk)->survey != NULL);
    desk_press("<Alt>Home");
    assert_tally(&desk, NULL);
    desk_press("<Alt>End");
    assert_tally(&desk, "Alpha-beta reads 4 of 6 leaves");
    g_assert_cmpint(survey_standing(desk_scene(&desk)->survey, &(Vertex){node(&desk, "F")}).mark,
                    ==, MARK_PRUNED);
    desk_close(&desk);
}

static void test_edit_by_keys(void)
{
    Desk desk = open_tab();
    desk_press_each("Down Right Delete Down Right Down c s Return");
    desk_reply(&desk, "8");
    desk_await_board(&desk);
    assert_board(&desk, "S[A[E[2,4],F[[7,8],5]]]");
    desk_press_each("<Shift>Left Up F2");
    desk_reply(&desk, "x");
    desk_await_board(&desk);
    assert_board(&desk, "S[A[E[2,4],F[x[8,7],5]]]");
    desk_close(&desk);
}

static void test_best_and_worst_order(void)
{
    Desk desk = open_tab();
    assert_tally(&desk, NULL);
    desk_click(&desk, "Worst Order");
    assert_board(&desk, "S[B[H[6,9],G[1,3]],A[F[5,7],E[2,4]]]");
    desk_find(&desk, "Alpha-beta reads 8 of 8 leaves");
    desk_click(&desk, "Best Order");
    assert_board(&desk, "S[A[E[4,2],F[7,5]],B[G[3,1],H[9,6]]]");
    desk_find(&desk, "Alpha-beta reads 5 of 8 leaves");
    desk_close(&desk);
}

static void test_play_against_the_computer(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "Play");
    desk_click_item(&desk, node(&desk, "G"));
    desk_find(&desk, "Choose a child of S");
    desk_click(&desk, "Hint");
    desk_find(&desk, "Hint: MAX to A");
    desk_click_item(&desk, node(&desk, "B"));
    await_token(&desk, "G");
    desk_press_each("Right Down");
    await_token(&desk, "G2");
    g_assert_cmpuint(desk_scene(&desk)->trail_length, ==, 3);
    desk_click(&desk, "Edit");
    assert_board(&desk, CLASSROOM_TREE);
    desk_close(&desk);
}

static void paste_leaves_into_the_field(const Desk *desk, guint leaves)
{
    g_autoptr(GString) text = g_string_new("[1");
    while (--leaves > 0)
        g_string_append(text, ",1");
    desk_click(desk, "text");
    desk_press("<Control>a");
    desk_paste(desk, g_string_append_c(text, ']')->str);
}

static void test_long_text_in_the_field(void)
{
    Desk desk = open_tab();
    paste_leaves_into_the_field(&desk, 10000);
    assert_contains(desk_text(desk_find(&desk, "fault")), "10,000");
    desk_press("Escape");
    paste_leaves_into_the_field(&desk, 9999);
    WAIT_UNTIL(gametree_of(edg_workbench_position(desk.workbench))->node_count == 10000);
    desk_click(&desk, "Solve");
    desk_find(&desk, "The value is 1");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/gametree-tab/edit-by-pointer-and-solve", test_edit_by_pointer_and_solve);
    g_test_add_func("/gametree-tab/edit-by-keys", test_edit_by_keys);
    g_test_add_func("/gametree-tab/best-and-worst-order", test_best_and_worst_order);
    g_test_add_func("/gametree-tab/play", test_play_against_the_computer);
    g_test_add_func("/gametree-tab/long-text-in-the-field", test_long_text_in_the_field);
    return g_test_run();
}

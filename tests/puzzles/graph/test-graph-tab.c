/* The Graph tab and the search options, worked as a person works them. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/window-driver.h"

#define CLASSROOM_GRAPH "S-A S-B A-B A-C B-G"

static Desk open_tab(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &graph_puzzle);
    assert_board(&desk, CLASSROOM_GRAPH);
    return desk;
}

static const Graph *graph_on(const Desk *desk)
{
    return graph_rules(edg_workbench_position(desk->workbench))->graph;
}

static ItemId node(const Desk *desk, const char *name)
{
    return graph_find(graph_on(desk), name);
}

static void test_edit_by_pointer_and_solve(void)
{
    Desk desk = open_tab();
    Point a = desk_item_centre(&desk, node(&desk, "A")),
          g = desk_item_centre(&desk, node(&desk, "G"));
    Point between = {(a.x + g.x) / 2, (a.y + g.y) / 2};

    desk_double_click_at(&desk, between);
    assert_board(&desk, CLASSROOM_GRAPH " (D)");
    desk_drag_item(&desk, node(&desk, "A"), node(&desk, "D"));
    desk_drag_item(&desk, node(&desk, "D"), node(&desk, "G"));
    desk_double_click_at(&desk, between);
    desk_reply(&desk, "x");
    desk_await_board(&desk);

    desk_double_click_at(&desk, desk_item_centre(&desk, (ItemId)graph_on(&desk)->nodes->len + 4));
    desk_reply(&desk, "-9");
    desk_find(&desk, "“-9” is negative; costs and estimates are 0 or more");
    desk_reply(&desk, "9");
    desk_await_board(&desk);
    desk_right_click_item(&desk, node(&desk, "C"));
    desk_click(&desk, "Delete");
    assert_board(&desk, "S-A:1 S-B:1 A-B:1 B-G:9 A-x:1 x-G:1");

    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 3 moves at a cost of 3, the least possible");
    desk_find(&desk, "x → G, cost 1");
    desk_press("<Alt>Home");
    desk_drag(&desk, between, (Point){between.x + 40, between.y});
    g_assert_cmpfloat_with_epsilon(desk_item_centre(&desk, node(&desk, "x")).x, between.x + 40, 2);
    g_assert_nonnull(edg_workbench_answer(desk.workbench));
    desk_close(&desk);
}

static void test_edit_by_keys(void)
{
    Desk desk = open_tab();
    desk_press_each("Right Right e Return"); /* From A along its edge to C, and a loop there. */
    assert_board(&desk, CLASSROOM_GRAPH " C-C");
    desk_press("d");
    assert_board(&desk, CLASSROOM_GRAPH " C>C");
    desk_press_each("Page_Up Page_Down Delete n g v");
    desk_reply(&desk, "2");
    desk_await_board(&desk);
    assert_board(&desk, CLASSROOM_GRAPH " (D) h(D)=2 goal=D");
    desk_press("Delete");
    assert_board(&desk, CLASSROOM_GRAPH);
    desk_press_each("<Control>z <Control>Return");
    desk_find(&desk, "Impossible: no moves lead to this goal");
    desk_find(&desk, "Unsolvable");
    desk_press_each("Page_Up s");
    assert_board(&desk, CLASSROOM_GRAPH " (D) h(D)=2 start=C goal=D");
    desk_close(&desk);
}

static void test_play(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "Play");
    desk_click_item(&desk, node(&desk, "G"));
    desk_find(&desk, "No edge leads from S to G");
    desk_click_item(&desk, node(&desk, "A"));
    desk_click(&desk, "Hint");
    desk_find(&desk, "Hint: A → B");
    desk_click(&desk, "Hint");
    desk_click_item(&desk, node(&desk, "G"));
    desk_find(&desk, "You solved it in 3 moves");
    desk_find(&desk, "The fewest possible is 2. Restart to try again.");
    g_assert_cmpuint(desk_scene(&desk)->trail_length, ==, 3);
    desk_click(&desk, "Edit");
    assert_board(&desk, CLASSROOM_GRAPH);
    desk_close(&desk);
}

static void test_search_options_and_browsing(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "strategy");
    desk_click(&desk, "Depth-first search");
    desk_click(&desk, "Search Options");
    desk_click(&desk, "Reverse");
    desk_click(&desk, "All");
    g_assert_false(gtk_widget_is_sensitive(desk_find(&desk, "Parent")));
    desk_press("Escape");
    WAIT_UNTIL(!desk_shows(&desk, "Reverse"));
    desk_click(&desk, "Solve");
    desk_find(&desk, "2 solutions without loops");
    desk_find(&desk, "Move 1 of 2");
    desk_click(&desk, "next_solution");
    desk_find(&desk, "Solution 2 of 2");
    desk_find(&desk, "Move 1 of 3");
    desk_close(&desk);
}

static void test_paste(void)
{
    Desk desk = open_tab();
    desk_paste(&desk, "digraph { S -> 東京 }");
    desk_find(&desk, "No goal");
    g_assert_false(gtk_widget_is_sensitive(desk_find(&desk, "solve")));
    WAIT_UNTIL(edg_workbench_position(desk.workbench)->layout != NULL);

    /* Far more than the field can hold. */
    g_autoptr(GString) text = g_string_new("S G\n");
    for (guint i = 0; i < 1500; i++)
        g_string_append_printf(text, "G node%u\n", i);
    desk_click(&desk, "text");
    desk_paste(&desk, text->str);
    WAIT_UNTIL(graph_on(&desk)->nodes->len == 1502);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(desk_find(&desk, "text"))), ==, "");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/graph-tab/edit-by-pointer-and-solve", test_edit_by_pointer_and_solve);
    g_test_add_func("/graph-tab/edit-by-keys", test_edit_by_keys);
    g_test_add_func("/graph-tab/play", test_play);
    g_test_add_func("/graph-tab/search-options", test_search_options_and_browsing);
    g_test_add_func("/graph-tab/paste", test_paste);
    return g_test_run();
}

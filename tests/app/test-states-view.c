/* The inspector's States view, worked as a person works it. */
#include "app/inspector/states-view.h"
#include "app/inspector/viewport.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/river/river.h"
#include "support/window-driver.h"

#include <adwaita.h>

#define CLASSROOM_RIVER "32 states in all: 12 unsafe, 16 reachable"

static Desk open_view(const Puzzle *puzzle)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, puzzle);
    if (!desk_shows(&desk, "States"))
        desk_press("F9");
    desk_click(&desk, "States");
    return desk;
}

static void test_solutions_are_marked_once_solved(void)
{
    Desk desk = open_view(&missionaries_puzzle);
    desk_find(&desk, CLASSROOM_RIVER);
    desk_find(&desk, "dimmed: beyond the goal");
    g_assert_false(desk_shows(&desk, "best solutions"));

    desk_click(&desk, "Solve");
    desk_find(&desk, "All 4 shortest solutions are marked.");
    desk_find(&desk, "best solutions");
    desk_press("<Control>t");
    desk_find(&desk, "A number on a state says when the search first visited it.");
    g_assert_false(desk_shows(&desk, "best solutions"));
    desk_close(&desk);
}

static void test_worse_solution_is_not_called_best(void)
{
    Desk desk = open_view(&graph_puzzle);
    desk_paste(&desk, "S-G:9 S-A:1 A-G:1");
    Query query = query_of(edg_workbench_position(desk.workbench), "bfs", NULL);
    edg_workbench_set_query(desk.workbench, &query);
    desk_click(&desk, "Solve");
    desk_find(&desk, "The solution that was found is bold. The thin blue lines do better.");
    desk_close(&desk);
}

static void test_follows_the_position(void)
{
    Desk desk = open_view(&missionaries_puzzle);
    desk_find(&desk, CLASSROOM_RIVER);
    desk_paste(&desk, "2,3,1");
    desk_find(&desk, "No States to Draw");
    desk_paste(&desk, "4,4,1");
    desk_find(&desk, "50 states in all: 24 unsafe, 11 reachable");
    desk_close(&desk);
}

static void test_large_space_says_its_size(void)
{
    Desk desk = open_view(&hanoi_puzzle);
    desk_find(&desk, "27 states, all reachable");
    desk_paste(&desk, "AAAAAAA");
    desk_find(&desk, "Too Many States to Draw");
    assert_contains(
        adw_status_page_get_description(ADW_STATUS_PAGE(desk_find(&desk, "explanation"))), "2,187");
    desk_press("<Control>z");
    desk_find(&desk, "27 states, all reachable");
    desk_close(&desk);
}

/* The triangle of one disk has the disk on peg A at its apex, which is the origin. */
static void test_click_puts_a_state_on_the_board(void)
{
    Desk desk = open_view(&hanoi_puzzle);
    desk_paste(&desk, "B");
    desk_find(&desk, "3 states, all reachable");
    GtkWidget *graph = desk_find(&desk, "state_graph");
    Point apex = easel_point(edg_viewport_easel(EDG_VIEWPORT(graph)), (Point){0, 0});

    desk_click_at(graph, apex.x, apex.y);
    assert_position(desk_scene(&desk)->to, "A");
    assert_board(&desk, "B");
    desk_close(&desk);
}

static void test_fits_a_small_pane(void)
{
    Desk desk = open_view(&missionaries_puzzle);
    desk_click(&desk, "Solve");
    GtkWidget *view =
        gtk_widget_get_ancestor(desk_find(&desk, "best solutions"), EDG_TYPE_STATES_VIEW);
    int width = 0, height = 0;
    gtk_widget_measure(view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(view, GTK_ORIENTATION_VERTICAL, 360, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 360);
    g_assert_cmpint(height, <=, 300);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    desk_start_application();
    g_test_add_func("/states-view/solutions-are-marked-once-solved",
                    test_solutions_are_marked_once_solved);
    g_test_add_func("/states-view/follows-the-position", test_follows_the_position);
    g_test_add_func("/states-view/large-space-says-its-size", test_large_space_says_its_size);
    g_test_add_func("/states-view/click-puts-a-state-on-the-board",
                    test_click_puts_a_state_on_the_board);
    g_test_add_func("/states-view/fits-a-small-pane", test_fits_a_small_pane);
    g_test_add_func("/states-view/worse-solution-is-not-called-best",
                    test_worse_solution_is_not_called_best);
    return g_test_run();
}

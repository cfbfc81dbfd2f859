/* The inspector's States view, tested with real pointer and key events. */
#include "app/inspector/states-view.h"
#include "app/inspector/viewport.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"

#include <adwaita.h>

#define CLASSROOM_RIVER "32 states in all: 12 unsafe, 16 reachable, 4 neither"

static WindowDriver open_view(const Puzzle *puzzle)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    if (!driver_shows(&driver, "States"))
        driver_press("F9");
    driver_click(&driver, "States");
    return driver;
}

static void solve_text(const WindowDriver *driver, const char *text)
{
    driver_press("<Control>1");
    driver_paste(driver, text);
    WAIT_UNTIL(edg_tab_can_solve(driver->tab));
    driver_press("<Control>Return");
}

static void test_solutions_are_marked_once_solved(void)
{
    WindowDriver driver = open_view(&missionaries_puzzle);
    driver_find(&driver, CLASSROOM_RIVER);
    driver_find(&driver, "dimmed: beyond the goal");
    g_assert_false(driver_shows(&driver, "best solutions"));

    driver_click(&driver, "Follow Solution");
    driver_find(&driver, "The 4 shortest solutions are marked.");
    driver_find(&driver, "best solutions");
    driver_press("<Control>t");
    driver_find(&driver, "A number on a state says when the search first visited it.");
    g_assert_false(driver_shows(&driver, "best solutions"));
    driver_close(&driver);
}

static void test_worse_solution_is_not_called_best(void)
{
    WindowDriver driver = open_view(&graph_puzzle);
    Query query = query_of(edg_tab_position(driver.tab), "bfs", NULL);
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    solve_text(&driver, "S-G:9 S-A:1 A-G:1");
    driver_click(&driver, "Follow Solution");
    driver_find(&driver, "The solution that was found is bold. The thin blue lines do better.");
    driver_close(&driver);
}

static void test_follows_the_position(void)
{
    WindowDriver driver = open_view(&missionaries_puzzle);
    driver_find(&driver, CLASSROOM_RIVER);
    driver_paste(&driver, "2,3,1");
    WAIT_UNTIL(!driver_shows(&driver, CLASSROOM_RIVER));
    solve_text(&driver, "4,4,1");
    driver_find(&driver, "50 states in all: 24 unsafe, 11 reachable, 15 neither");
    driver_close(&driver);
}

static StateScope shown_scope(const WindowDriver *driver)
{
    return edg_states_view_scope(EDG_STATES_VIEW(
        gtk_widget_get_ancestor(driver_find(driver, "state_graph"), EDG_TYPE_STATES_VIEW)));
}

static void test_large_space_shows_its_start(void)
{
    WindowDriver driver = open_view(&sliding_puzzle);
    solve_text(&driver, "1 2 0/3 4 5/6 7 8");
    driver_find(&driver, "Of 362,880 states, 181,440 can be reached; 90 within 6 moves");
    driver_find(&driver, "leads further");
    g_assert_cmpuint(shown_scope(&driver).radius, ==, 6);
    g_assert_false(edg_setup_state_scope(edg_tab_setup(driver.tab)).has_radius);
    g_assert_false(gtk_widget_get_sensitive(driver_find(&driver, "all_states")));

    gtk_widget_grab_focus(driver_find(&driver, "radius"));
    driver_press("Down");
    driver_find(&driver, "Of 362,880 states, 181,440 can be reached; 51 within 5 moves");
    g_assert_cmpuint(edg_setup_state_scope(edg_tab_setup(driver.tab)).radius, ==, 5);
    driver_close(&driver);
}

static void test_scope_is_part_of_the_set_up(void)
{
    WindowDriver driver = open_view(&missionaries_puzzle);
    EdgSetup *setup = edg_tab_setup(driver.tab);
    driver_find(&driver, CLASSROOM_RIVER);
    driver_click(&driver, "all_states");
    driver_find(&driver, "unreachable");
    driver_click(&driver, "near_start");
    driver_find(&driver, CLASSROOM_RIVER "; 6 within 3 moves");

    /* The saved session keeps a tab as its draft. */
    g_autoptr(EdgSetup) restored =
        edg_setup_new_for_draft(&missionaries_puzzle, edg_setup_draft(setup), NULL);
    StateScope scope = edg_setup_state_scope(restored);
    g_assert_true(scope.all_states && scope.has_radius && scope.radius == 3);

    edg_setup_load_example(setup, missionaries_puzzle.examples);
    g_assert_false(edg_setup_state_scope(setup).all_states);
    driver_press("<Control>Return");
    driver_find(&driver, CLASSROOM_RIVER);
    driver_close(&driver);
}

/* The triangle of one disk has the disk on peg A at its apex, which is the origin. */
static void test_click_puts_a_state_on_the_board(void)
{
    WindowDriver driver = open_view(&hanoi_puzzle);
    solve_text(&driver, "B");
    driver_find(&driver, "3 states, all reachable");
    GtkWidget *graph = driver_find(&driver, "state_graph");
    Point apex = view_point(edg_viewport_context(EDG_VIEWPORT(graph)), (Point){0, 0});

    driver_click_at(graph, apex.x, apex.y);
    assert_position(driver_scene(&driver)->to, "A");
    assert_board(&driver, "B");
    driver_close(&driver);
}

static void test_fits_a_small_pane(void)
{
    WindowDriver driver = open_view(&missionaries_puzzle);
    driver_click(&driver, "Follow Solution");
    GtkWidget *view =
        gtk_widget_get_ancestor(driver_find(&driver, "best solutions"), EDG_TYPE_STATES_VIEW);
    int width = 0, height = 0;
    gtk_widget_measure(view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(view, GTK_ORIENTATION_VERTICAL, 470, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 360);
    g_assert_cmpint(height, <=, 200);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    driver_start_application();
    g_test_add_func("/states-view/solutions-are-marked-once-solved",
                    test_solutions_are_marked_once_solved);
    g_test_add_func("/states-view/follows-the-position", test_follows_the_position);
    g_test_add_func("/states-view/large-space-shows-its-start", test_large_space_shows_its_start);
    g_test_add_func("/states-view/scope-is-part-of-the-set-up", test_scope_is_part_of_the_set_up);
    g_test_add_func("/states-view/click-puts-a-state-on-the-board",
                    test_click_puts_a_state_on_the_board);
    g_test_add_func("/states-view/fits-a-small-pane", test_fits_a_small_pane);
    g_test_add_func("/states-view/worse-solution-is-not-called-best",
                    test_worse_solution_is_not_called_best);
    return g_test_run();
}

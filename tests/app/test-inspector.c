/* The Search timeline, the Tree view and Practice, worked as a person works them. */
#include "app/inspector/viewport.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"

#define FIRST_STEP "The search begins with the start, which is the root of its tree."

static Desk open_search(const Puzzle *puzzle)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, puzzle);
    desk_press("F9");
    desk_find(&desk, "The Search Tree");
    desk_click(&desk, "Search");
    desk_find(&desk, FIRST_STEP);
    return desk;
}

static void assert_in_hand(const Desk *desk, const char *state)
{
    g_autofree char *shown = position_format_state(desk_scene(desk)->to);
    g_assert_cmpstr(shown, ==, state);
}

static void test_steps_forwards_and_back(void)
{
    Desk desk = open_search(&graph_puzzle);
    desk_press_each("<Alt>Right <Alt>Right");
    desk_find(&desk, "S → A: the child is kept, and joins the back of the queue (depth 1).");
    assert_in_hand(&desk, "A");
    desk_press("<Alt>Left");
    desk_find(&desk, "Visit 1 expands S, because it has waited longest (depth 0).");
    assert_in_hand(&desk, "S");
    desk_press("<Alt>End");
    desk_find(&desk, "Visit 5 is the goal (depth 2), so its path is the solution.");
    desk_press("<Alt>Home");
    desk_find(&desk, FIRST_STEP);
    desk_close(&desk);
}

static void test_result_opens_the_inspector(void)
{
    Desk desk = desk_open();
    desk_click(&desk, "Solve");
    desk_click(&desk, "Show the Search");
    desk_find(&desk, "viewport");
    g_assert_false(desk_shows(&desk, "Show the Search"));
    desk_press("F9");
    desk_find(&desk, "Show the Search");
    g_assert_false(desk_shows(&desk, "viewport"));
    desk_close(&desk);
}

static void test_automatic_has_a_stand_in(void)
{
    Desk desk = open_search(&sliding_puzzle);
    desk_find(&desk, "A* search, Manhattan distance, standing in for “Automatic”");
    desk_close(&desk);
}

static void test_an_edit_ends_the_recording(void)
{
    Desk desk = open_search(&sliding_puzzle);
    desk_press_each("<Alt>End <Control>r");
    desk_find(&desk, "The Search Tree");
    desk_find(&desk, "Press Solve to watch the search, step by step.");
    g_assert_true(position_equal(desk_scene(&desk)->to, edg_workbench_position(desk.workbench)));
    desk_close(&desk);
}

/* The root of a tree with one branch lies at the origin. */
static void test_click_puts_a_node_on_the_board(void)
{
    Desk desk = open_search(&graph_puzzle);
    desk_paste(&desk, "S-G");
    WAIT_UNTIL(edg_workbench_can_solve(desk.workbench));
    desk_press("<Control>Return");
    desk_find(&desk, "Dropped nodes");
    desk_press("<Alt>End");
    assert_in_hand(&desk, "G");

    GtkWidget *tree = desk_find(&desk, "viewport");
    gtk_widget_activate_action(tree, "viewport.fit", NULL);
    desk_await_frame(&desk);
    Point root = easel_point(edg_viewport_easel(EDG_VIEWPORT(tree)), (Point){0, 12});
    desk_click_at(tree, root.x, root.y);
    assert_in_hand(&desk, "S");
    desk_close(&desk);
}

static void test_drag_pans_and_stops_following(void)
{
    Desk desk = open_search(&sliding_puzzle);
    GtkWidget *tree = desk_find(&desk, "viewport");
    GtkCheckButton *follow = GTK_CHECK_BUTTON(desk_find(&desk, "follow"));
    const Easel *easel = edg_viewport_easel(EDG_VIEWPORT(tree));
    g_assert_true(gtk_check_button_get_active(follow));

    desk_drag_on(tree, (Point){300, 300}, (Point){290, 290});
    Point before = easel_point(easel, (Point){0, 0});
    desk_drag_on(tree, (Point){300, 300}, (Point){260, 270});
    g_assert_cmpfloat_with_epsilon(easel_point(easel, (Point){0, 0}).x, before.x - 40, 1);
    g_assert_cmpfloat_with_epsilon(easel_point(easel, (Point){0, 0}).y, before.y - 30, 1);
    g_assert_false(gtk_check_button_get_active(follow));

    double scale = easel->scale;
    desk_type("-");
    g_assert_cmpfloat(easel->scale, <, scale);
    desk_close(&desk);
}

static void test_every_round_can_be_seen(void)
{
    Desk desk = open_search(&graph_puzzle);
    Query query = query_of(edg_workbench_position(desk.workbench), "iddfs", NULL);
    edg_workbench_set_query(desk.workbench, &query);
    desk_press("<Control>Return");
    desk_find(&desk, "rounds");
    desk_press("<Alt>End");
    desk_find(&desk, "Round 3 of 3, depth 2");

    GtkWidget *tree = desk_find(&desk, "viewport");
    gtk_widget_activate_action(tree, "tree.previous-round", NULL);
    desk_find(&desk, "Round 2 of 3, depth 1");
    desk_find(&desk, "Iterative deepening: 3 nodes, and 0 dropped");
    gtk_widget_activate_action(tree, "tree.previous-round", NULL);
    desk_find(&desk, "Iterative deepening: 1 node, and 0 dropped");
    desk_close(&desk);
}

static void pick(const Desk *desk, const char *name)
{
    const Question *question = edg_inspection_practice(desk_inspection(desk))->question;
    GtkWidget *button = gtk_widget_get_first_child(desk_find(desk, "candidates"));
    for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling(button)) {
        g_autofree char *state = position_format_state(question_candidate(question, i)->position);
        if (g_str_equal(state, name))
            break;
    }
    g_assert_nonnull(button);
    desk_await_frame(desk);
    desk_click_at(button, 10, 10);
}

static void test_practice_scores_first_picks(void)
{
    Desk desk = open_search(&graph_puzzle);
    desk_click(&desk, "practice");
    desk_find(&desk, "Score: 0 of 0");
    pick(&desk, "B");
    desk_find(&desk, "Score: 0 of 1");
    assert_contains(desk_text(desk_find(&desk, "sentence")), "reached earlier");
    pick(&desk, "A");
    pick(&desk, "B");
    desk_find(&desk, "Score: 1 of 2");
    desk_click(&desk, "practice");
    desk_find(&desk, "Solve");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    desk_start_application();
    g_test_add_func("/inspector/steps-forwards-and-back", test_steps_forwards_and_back);
    g_test_add_func("/inspector/result-opens-the-inspector", test_result_opens_the_inspector);
    g_test_add_func("/inspector/automatic-has-a-stand-in", test_automatic_has_a_stand_in);
    g_test_add_func("/inspector/an-edit-ends-the-recording", test_an_edit_ends_the_recording);
    g_test_add_func("/inspector/click-puts-a-node-on-the-board",
                    test_click_puts_a_node_on_the_board);
    g_test_add_func("/inspector/drag-pans-and-stops-following", test_drag_pans_and_stops_following);
    g_test_add_func("/inspector/every-round-can-be-seen", test_every_round_can_be_seen);
    g_test_add_func("/inspector/practice-scores-first-picks", test_practice_scores_first_picks);
    return g_test_run();
}

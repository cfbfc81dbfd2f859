/* The Search timeline, the Tree view and Practice, tested with real pointer and key events. */
#include "app/inspector/viewport.h"
#include "app/inspector/views.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"
#include "views/tree/painter.h"

#define FIRST_STEP "The search begins with the start, "

static void rewind_search(const WindowDriver *driver)
{
    WAIT_UNTIL(edg_run_recording(driver_run(driver)) != NULL);
    driver_press("<Alt>Home");
    assert_contains(driver_text(driver_find(driver, "headline")), FIRST_STEP);
}

static WindowDriver open_search(const Puzzle *puzzle)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    driver_press("F9");
    rewind_search(&driver);
    return driver;
}

static void assert_current_node(const WindowDriver *driver, const char *state)
{
    g_autofree char *shown = position_format_state(driver_scene(driver)->to);
    g_assert_cmpstr(shown, ==, state);
}

static void test_steps_forwards_and_back(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    driver_press_each("<Alt>Right <Alt>Right");
    driver_find(&driver, "S → A: the child joins the back of the queue (depth 1).");
    assert_current_node(&driver, "A");
    driver_press("<Alt>Left");
    driver_find(&driver, "Visit 1 expands S, because it has waited longest (depth 0).");
    assert_current_node(&driver, "S");
    driver_press("<Alt>End");
    driver_find(&driver, "Visit 5 is the goal, G (depth 2), so its path is the solution.");
    driver_press("<Alt>Home");
    driver_find(&driver, FIRST_STEP "S, which is the root of its tree.");
    driver_close(&driver);
}

static void test_result_opens_the_inspector(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "Solve");
    driver_click(&driver, "How It Searches");
    driver_find(&driver, "viewport");
    g_assert_false(driver_shows(&driver, "Play from Here"));
    driver_press("F9");
    driver_find(&driver, "Play from Here");
    g_assert_false(driver_shows(&driver, "viewport"));
    driver_close(&driver);
}

static void test_automatic_shows_what_ran(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    assert_contains(driver_text(driver_find(&driver, "detail")), "A* search, Manhattan distance");
    driver_close(&driver);
}

static void test_a_solver_without_steps_says_so(void)
{
    WindowDriver driver = driver_open();
    Query query = query_for(edg_tab_position(driver.tab), "constructive", NULL);
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_press_each("<Control>Return F9");
    driver_find(&driver, "“Row by row” has no steps to show");
    guint length = answer_length(edg_run_answer(driver_run(&driver)));

    driver_click(&driver, "Run “A* search” Instead");
    driver_find(&driver, "tree_caption");
    driver_press("F9");
    driver_find(&driver, "Solved in 27 moves, the fewest possible");
    driver_click(&driver, "Back to “Row by row”");
    driver_press("F9");
    driver_find(&driver, "“Row by row” has no steps to show");
    g_assert_cmpuint(answer_length(edg_run_answer(driver_run(&driver))), ==, length);
    driver_close(&driver);
}

static void test_an_edit_ends_the_recording(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    driver_press_each("<Alt>End <Control>1 <Control>r");
    WAIT_UNTIL(edg_run_recording(driver_run(&driver)) == NULL);
    g_assert_false(driver_shows(&driver, "viewport"));
    g_assert_true(position_equal(driver_scene(&driver)->to, edg_tab_position(driver.tab)));
    driver_close(&driver);
}

/* The root of a tree with one branch lies at the origin. */
static void test_click_puts_a_node_on_the_board(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    driver_press("<Control>1");
    driver_paste(&driver, "S-G");
    WAIT_UNTIL(edg_tab_can_solve(driver.tab));
    driver_press("<Control>Return");
    rewind_search(&driver);
    driver_press("<Alt>End");
    assert_current_node(&driver, "G");

    GtkWidget *tree = driver_find(&driver, "viewport");
    gtk_widget_activate_action(tree, "viewport.fit", NULL);
    driver_await_frame(&driver);
    Point root = view_point(edg_viewport_context(EDG_VIEWPORT(tree)), (Point){0, 12});
    driver_click_at(tree, root.x, root.y);
    assert_current_node(&driver, "S");
    driver_close(&driver);
}

static void test_drag_pans_and_stops_following(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    GtkWidget *tree = driver_find(&driver, "viewport");
    GtkToggleButton *follow = GTK_TOGGLE_BUTTON(driver_find(&driver, "follow"));
    const ViewContext *context = edg_viewport_context(EDG_VIEWPORT(tree));
    g_assert_true(gtk_toggle_button_get_active(follow));

    driver_drag_on(tree, (Point){300, 300}, (Point){290, 290});
    Point before = view_point(context, (Point){0, 0});
    driver_drag_on(tree, (Point){300, 300}, (Point){260, 270});
    g_assert_cmpfloat_with_epsilon(view_point(context, (Point){0, 0}).x, before.x - 40, 1);
    g_assert_cmpfloat_with_epsilon(view_point(context, (Point){0, 0}).y, before.y - 30, 1);
    g_assert_false(gtk_toggle_button_get_active(follow));

    double scale = context->scale;
    driver_type("-");
    g_assert_cmpfloat(context->scale, <, scale);
    driver_close(&driver);
}

static void test_every_round_can_be_seen(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    Query query = query_of(edg_tab_position(driver.tab), "iddfs", NULL);
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_press("<Control>Return");
    driver_find(&driver, "rounds");
    driver_press("<Alt>End");
    driver_find(&driver, "Round 3 of 3, depth 2");

    GtkWidget *tree = driver_find(&driver, "viewport");
    gtk_widget_activate_action(tree, "tree.previous-round", NULL);
    driver_find(&driver, "Round 2 of 3, depth 1");
    driver_find(&driver, "3 nodes, and 0 dropped");
    gtk_widget_activate_action(tree, "tree.previous-round", NULL);
    driver_find(&driver, "1 node, and 0 dropped");
    driver_close(&driver);
}

/* Whether every node so far, or else just the current one, lies wholly inside the view. */
static gboolean shows_nodes(const WindowDriver *driver, gboolean all)
{
    GtkWidget *tree = driver_find(driver, "viewport");
    const ViewContext *context = edg_viewport_context(EDG_VIEWPORT(tree));
    EdgTreeView *view = EDG_TREE_VIEW(gtk_widget_get_ancestor(tree, EDG_TYPE_TREE_VIEW));
    const TreeLayout *layout = edg_tree_view_layout(view);
    EdgRun *run = driver_run(driver);
    TreeScene scene = {context->board, edg_run_recording(run), layout,
                       .cursor = edg_run_cursor(run)};

    for (guint32 i = 0; i < layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(layout, i);
        Rect cell = tree_cell(&scene, spot), window = view_window(context);
        gboolean wanted = all ? trace_node(scene.recording->trace, spot->node)->born <= scene.cursor
                              : spot == tree_layout_spot_of(layout, edg_run_node(run));
        if (wanted && !(rect_contains(window, (Point){cell.x, cell.y}) &&
                        rect_contains(window, (Point){cell.x + cell.width, cell.y + cell.height})))
            return FALSE;
    }
    return TRUE;
}

static void test_shows_all_while_readable(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    const ViewContext *context =
        edg_viewport_context(EDG_VIEWPORT(driver_find(&driver, "viewport")));

    for (guint step = 0; step < 10; step++) {
        WAIT_UNTIL(shows_nodes(&driver, TRUE));
        driver_press("<Alt>Right");
    }
    driver_press("<Alt>End");
    WAIT_UNTIL(shows_nodes(&driver, FALSE));
    g_assert_false(shows_nodes(&driver, TRUE));
    g_assert_cmpfloat(context->scale, >=, 0.75);

    edg_run_go_to(driver_run(&driver), 10);
    WAIT_UNTIL(shows_nodes(&driver, TRUE));
    driver_close(&driver);
}

static void test_a_young_tree_fits(void)
{
    WindowDriver driver = open_search(&hanoi_puzzle);
    driver_resize(&driver, 1024, 600);
    for (guint step = 0; step < 12; step++) {
        driver_press("<Alt>Right");
        WAIT_UNTIL(shows_nodes(&driver, TRUE));
    }
    driver_close(&driver);
}

static void test_a_narrow_window_shows_three_depths(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    driver_resize(&driver, 480, 640);
    edg_run_go_to(driver_run(&driver), 10);
    WAIT_UNTIL(shows_nodes(&driver, TRUE));
    driver_close(&driver);
}

/* The node must be in view at once, before any glide, and in the frame that follows. */
static void test_current_node_never_leaves_the_view(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    driver_resize(&driver, 480, 640);
    driver_await_frame(&driver);
    for (Instant cursor = 2; cursor < 600; cursor += 1 + cursor / 8) {
        edg_run_go_to(driver_run(&driver), cursor);
        g_assert_true(shows_nodes(&driver, FALSE));
        driver_await_frame(&driver);
        g_assert_true(shows_nodes(&driver, FALSE));
    }
    driver_close(&driver);
}

static void test_a_chosen_zoom_is_kept(void)
{
    WindowDriver driver = open_search(&sliding_puzzle);
    EdgViewport *tree = EDG_VIEWPORT(driver_find(&driver, "viewport"));
    GtkWidget *fit =
        gtk_widget_get_last_child(gtk_widget_get_parent(driver_find(&driver, "follow")));
    double before = edg_viewport_context(tree)->scale;

    driver_click_at(gtk_widget_get_prev_sibling(fit), 10, 10);
    double chosen = edg_viewport_context(tree)->scale;
    g_assert_cmpfloat(chosen, >, before);
    driver_press("<Alt>End");
    WAIT_UNTIL(shows_nodes(&driver, FALSE));
    g_assert_cmpfloat(edg_viewport_context(tree)->scale, ==, chosen);
    driver_click_at(fit, 10, 10);
    WAIT_UNTIL(shows_nodes(&driver, TRUE));
    driver_close(&driver);
}

static void test_follow_solution(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    driver_click(&driver, "Follow Solution");
    g_assert_cmpint(edg_run_timeline(driver_run(&driver)), ==, TIMELINE_SOLUTION);
    driver_press("<Alt>End");
    driver_find(&driver, "Move 2 of 2: B → G");
    driver_find(&driver, "viewport");
    driver_click(&driver, "Follow Solution");
    g_assert_cmpint(edg_run_timeline(driver_run(&driver)), ==, TIMELINE_SEARCH);
    driver_close(&driver);
}

/* Side by side makes such views, and drops them and their run at any time. */
static void test_views_of_another_run(void)
{
    GtkWidget *(*const makers[])(EdgRun *, const Board *) = {
        edg_tree_view_new, edg_steps_view_new, edg_states_view_new, edg_layers_view_new};
    const char *const drawings[] = {"rounds", "page", "state_graph", "layer_chart"};
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = position_of(&graph_puzzle, "S-A A-G", NULL, NULL);
    Query query = query_of(start, "iddfs", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(makers); i++) {
        EdgRun *run = edg_run_new(start);
        GtkWidget *view = makers[i](run, board_of(&graph_puzzle));
        GtkWindow *window =
            g_object_new(GTK_TYPE_WINDOW, "child", view, "transient-for", driver.window,
                         "default-width", 470, "default-height", 200, NULL);
        int width = 0, height = 0;

        edg_run_set_visibility(run, VISIBLE_INSPECTOR);
        edg_run_solve(run, &query);
        edg_run_set_timeline(run, TIMELINE_SEARCH);
        gtk_window_present(window);
        WindowDriver other = driver_dialog(&driver);
        driver_find(&other, drawings[i]);
        gtk_widget_measure(view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        gtk_widget_measure(view, GTK_ORIENTATION_VERTICAL, 470, &height, NULL, NULL, NULL);
        g_assert_cmpint(width, <=, 470);
        g_assert_cmpint(height, <=, 200);

        g_object_add_weak_pointer(G_OBJECT(run), (void **)&run);
        g_object_unref(run);
        driver_await_frame(&other);
        gtk_window_destroy(window);
        WAIT_UNTIL(run == NULL);
    }
    driver_close(&driver);
}

static void pick(const WindowDriver *driver, const char *name)
{
    const Question *question = edg_run_practice(driver_run(driver))->question;
    GtkWidget *button = gtk_widget_get_first_child(driver_find(driver, "candidates"));
    for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling(button)) {
        g_autofree char *state = position_format_state(question_candidate(question, i)->position);
        if (g_str_equal(state, name))
            break;
    }
    g_assert_nonnull(button);
    driver_await_frame(driver);
    driver_click_at(button, 10, 10);
}

static void test_practice_scores_first_picks(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    driver_click(&driver, "practice");
    driver_find(&driver, "Breadth-first search\nScore: 0 of 0");
    pick(&driver, "B");
    driver_find(&driver, "Breadth-first search\nScore: 0 of 1");
    assert_contains(driver_text(driver_find(&driver, "headline")), "reached earlier");
    pick(&driver, "A");
    pick(&driver, "B");
    driver_find(&driver, "Breadth-first search\nScore: 1 of 2");
    driver_click(&driver, "practice");
    WAIT_UNTIL(!driver_shows(&driver, "score"));
    g_assert_null(edg_run_practice(driver_run(&driver)));
    driver_close(&driver);
}

static double gap_between_first_children(GtkWidget *tree)
{
    const TreeLayout *layout =
        edg_tree_view_layout(EDG_TREE_VIEW(gtk_widget_get_ancestor(tree, EDG_TYPE_TREE_VIEW)));
    return tree_layout_spot(layout, 2)->column - tree_layout_spot(layout, 1)->column;
}

static void test_practice_keeps_no_space_for_children(void)
{
    WindowDriver driver = open_search(&graph_puzzle);
    driver_press("<Control>1");
    driver_paste(&driver, "S>A S>B A>C A>D B>E B>G");
    WAIT_UNTIL(edg_tab_can_solve(driver.tab));
    driver_press("<Control>Return");
    rewind_search(&driver);
    GtkWidget *tree = driver_find(&driver, "viewport");
    g_assert_cmpfloat(gap_between_first_children(tree), >, 2);

    driver_click(&driver, "practice");
    driver_find(&driver, "Breadth-first search\nScore: 0 of 0");
    g_assert_cmpfloat_with_epsilon(gap_between_first_children(tree), 1, 0.01);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    driver_start_application();
    g_test_add_func("/inspector/steps-forwards-and-back", test_steps_forwards_and_back);
    g_test_add_func("/inspector/result-opens-the-inspector", test_result_opens_the_inspector);
    g_test_add_func("/inspector/automatic-shows-what-ran", test_automatic_shows_what_ran);
    g_test_add_func("/inspector/solver-without-steps", test_a_solver_without_steps_says_so);
    g_test_add_func("/inspector/an-edit-ends-the-recording", test_an_edit_ends_the_recording);
    g_test_add_func("/inspector/click-puts-a-node-on-the-board",
                    test_click_puts_a_node_on_the_board);
    g_test_add_func("/inspector/drag-pans-and-stops-following", test_drag_pans_and_stops_following);
    g_test_add_func("/inspector/every-round-can-be-seen", test_every_round_can_be_seen);
    g_test_add_func("/inspector/practice-scores-first-picks", test_practice_scores_first_picks);
    g_test_add_func("/inspector/practice-keeps-no-space-for-children",
                    test_practice_keeps_no_space_for_children);
    g_test_add_func("/inspector/shows-all-while-readable", test_shows_all_while_readable);
    g_test_add_func("/inspector/a-narrow-window-shows-three-depths",
                    test_a_narrow_window_shows_three_depths);
    g_test_add_func("/inspector/a-young-tree-fits", test_a_young_tree_fits);
    g_test_add_func("/inspector/current-node-never-leaves-the-view",
                    test_current_node_never_leaves_the_view);
    g_test_add_func("/inspector/a-chosen-zoom-is-kept", test_a_chosen_zoom_is_kept);
    g_test_add_func("/inspector/follow-solution", test_follow_solution);
    g_test_add_func("/inspector/views-of-another-run", test_views_of_another_run);
    return g_test_run();
}

/* No stale result, and no control stuck. */
#include "monkey.h"

static gboolean is_legal(const Position *position, Move move)
{
    return space_allows(&position_problem(position)->space, position->state, move);
}

static void check_answer(EdgWorkbench *workbench)
{
    const Answer *answer = edg_workbench_answer(workbench);
    gboolean searching = edg_workbench_is_searching(workbench);
    g_assert_cmpint(edg_workbench_asked(workbench) != NULL, ==, answer != NULL || searching);
    g_assert_cmpuint(edg_workbench_playback(workbench)->length, ==,
                     answer != NULL ? answer_length(answer) : 0);
    if (answer == NULL)
        return;
    g_assert_false(searching);
    g_assert_true(position_equal(answer_position(answer, 0), edg_workbench_position(workbench)));
}

static void check_hint(EdgWorkbench *workbench)
{
    const Position *position = edg_workbench_position(workbench);
    Hint hint;
    if (!hint_finder_hint(edg_workbench_coach(workbench), &hint))
        return;
    g_assert_true(is_legal(position, hint.move));
    g_assert_true(position_equal(
        answer_position(hint.plan, answer_length(hint.plan) - hint.moves_left), position));
}

static void check_comparison(EdgComparer *comparer, const Position *position)
{
    for (guint i = 0; i < edg_comparer_count(comparer); i++) {
        const Trial *trial = edg_comparer_trial(comparer, i);
        const GArray *moves = trial->result.moves;
        if (trial->state != TRIAL_ENDED || trial->result.status != SEARCH_SOLVED || moves == NULL ||
            moves->len > 100)
            continue;
        g_autoptr(Position) end = position_along(position, (const void *)moves->data, moves->len);
        g_assert_nonnull(end);
        g_assert_true(trial->game != NULL || position_is_goal(end));
    }
}

static void check_inspection(EdgInspection *inspection, const Position *position)
{
    const Recording *recording = edg_inspection_recording(inspection);
    const MoveValues *move_values = move_analysis_values(edg_inspection_analyst(inspection));
    g_assert_true(recording == NULL || position_equal(recording->start, position));
    g_assert_true(recording != NULL || edg_inspection_practice(inspection) == NULL);
    for (guint i = 0; move_values != NULL && i < move_values->moves->len; i++)
        g_assert_true(is_legal(edg_inspection_in_hand(inspection),
                               g_array_index(move_values->moves, MoveValue, i).move));
    check_comparison(edg_inspection_comparer(inspection), position);
}

#define assert_enabled(page, action, expected)                                                     \
    g_assert_cmpint(g_action_group_get_action_enabled(edg_page_actions(page), action), ==, expected)

static void check_commands(EdgPage *page)
{
    EdgWorkbench *workbench = edg_page_workbench(page);
    EdgInspection *inspection = edg_page_inspection(page);
    assert_enabled(page, "solve", edg_workbench_can_solve(workbench));
    assert_enabled(page, "stop", edg_workbench_can_stop(workbench));
    assert_enabled(page, "hint", edg_workbench_can_hint(workbench));
    assert_enabled(page, "undo", history_can_undo(edg_workbench_history(workbench)));
    assert_enabled(page, "redo", history_can_redo(edg_workbench_history(workbench)));
    assert_enabled(page, "practice", edg_inspection_can_practise(inspection));
    assert_enabled(page, "play-pause",
                   edg_inspection_playback(inspection)->length > 0 &&
                       edg_inspection_practice(inspection) == NULL);
}

void check_page(EdgPage *page)
{
    EdgWorkbench *workbench = edg_page_workbench(page);
    check_answer(workbench);
    check_hint(workbench);
    check_inspection(edg_page_inspection(page), edg_workbench_position(workbench));
    check_commands(page);
}

/* An answer that comes in may set off the values of a game's moves again. */
static gboolean has_stopped(EdgPage *page)
{
    return !edg_inspection_stop(edg_page_inspection(page)) &&
           !edg_inspection_is_recording(edg_page_inspection(page)) &&
           !edg_workbench_is_arranging(edg_page_workbench(page));
}

static gboolean all_have_stopped(GtkWidget *pages)
{
    gboolean all = TRUE;
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        all &= has_stopped(EDG_PAGE(page));
    return all;
}

static void check_buttons(GtkWidget *widget, EdgPage *page)
{
    const char *action =
        GTK_IS_BUTTON(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (!gtk_widget_get_mapped(widget))
        return;
    if (action != NULL && g_str_has_prefix(action, "page.") &&
        gtk_widget_get_sensitive(widget) !=
            g_action_group_get_action_enabled(edg_page_actions(page), action + strlen("page.")))
        g_error("The button for %s does not follow its action", action);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        check_buttons(child, page);
}

static void check_controls(const WindowDriver *driver)
{
    EdgWorkbench *workbench = edg_page_workbench(edg_window_page(driver->window));
    check_buttons(GTK_WIDGET(driver->window), edg_window_page(driver->window));
    if (edg_inspection_practice(driver_inspection(driver)) != NULL)
        return;
    g_assert_true(driver_shows(driver, "solve"));
    GtkWidget *solve_button = driver_find(driver, "solve");
    g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(solve_button)), ==, "Solve");
    g_assert_cmpint(gtk_widget_is_sensitive(solve_button), ==,
                    edg_workbench_diagnosis(workbench)->verdict != VERDICT_ILLEGAL);
    if (driver_shows(driver, "scrubber"))
        g_assert_cmpint(gtk_widget_is_sensitive(driver_find(driver, "scrubber")), ==,
                        edg_inspection_playback(driver_inspection(driver))->length > 0);
}

void check_at_rest(const WindowDriver *driver)
{
    GtkWidget *pages = driver_find(driver, "pages");
    WAIT_UNTIL(all_have_stopped(pages));
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        check_page(EDG_PAGE(page));
    check_controls(driver);

    const Position *in_hand = edg_inspection_in_hand(driver_inspection(driver));
    const Scene *scene = driver_scene(driver);
    g_assert_true(position_equal(scene->to, in_hand) ||
                  (scene->show_move && position_equal(scene->from, in_hand)));
}

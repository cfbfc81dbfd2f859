/* Checks that no result is stale and that every control matches the tab's state. */
#include "monkey.h"

static gboolean is_legal(const Position *position, Move move)
{
    return space_allows(&position_problem(position)->space, position->state, move);
}

static void check_answer(EdgTab *tab)
{
    const Answer *answer = edg_run_answer(edg_tab_run(tab));
    gboolean searching = edg_run_is_searching(edg_tab_run(tab));
    g_assert_cmpint(edg_run_query(edg_tab_run(tab)) != NULL, ==, answer != NULL || searching);
    g_assert_cmpuint(edg_run_playback_of(edg_tab_run(tab), TIMELINE_SOLUTION)->length, ==,
                     answer != NULL ? answer_length(answer) : 0);
    if (answer == NULL)
        return;
    g_assert_false(searching);
    g_assert_true(position_equal(answer_position(answer, 0), edg_tab_position(tab)));
}

static void check_hint(EdgTab *tab)
{
    const Position *position = play_state(edg_tab_play(tab))->position;
    Hint hint;
    if (!hint_finder_hint(play_hints(edg_tab_play(tab)), &hint))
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

static void check_inspection(EdgTab *tab, const Position *position)
{
    const Recording *recording = edg_run_recording(edg_tab_run(tab));
    const MoveValues *move_values = move_analysis_values(edg_tab_analysis(tab));
    g_assert_true(recording == NULL || position_equal(recording->start, position));
    g_assert_true(recording != NULL || edg_run_practice(edg_tab_run(tab)) == NULL);
    for (guint i = 0; move_values != NULL && i < move_values->moves->len; i++)
        g_assert_true(is_legal(edg_run_shown_position(edg_tab_run(tab)),
                               g_array_index(move_values->moves, MoveValue, i).move));
    check_comparison(edg_tab_comparer(tab), position);
}

static void check_kept_runs(EdgTab *tab)
{
    const GPtrArray *kept = edg_tab_kept_runs(tab);
    for (guint i = 0; i < kept->len; i++) {
        const Answer *answer = edg_run_answer(kept->pdata[i]);
        g_assert_nonnull(answer);
        g_assert_true(position_equal(answer_position(answer, 0), edg_tab_position(tab)));
    }
}

static void check_recent(EdgSetup *setup)
{
    const GPtrArray *recent = edg_setup_recent(setup);
    g_autoptr(GHashTable) documents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < recent->len; i++) {
        /* One document may be kept with several texts that could not be read. */
        const Draft *draft = recent->pdata[i];
        g_hash_table_add(documents, g_strconcat(draft->document, draft->typed, NULL));
    }
    g_assert_cmpuint(g_hash_table_size(documents), ==, recent->len);
    g_assert_cmpuint(recent->len, <=, MOST_RECENT);
}

#define assert_enabled(page, action, expected)                                                     \
    g_assert_cmpint(g_action_group_get_action_enabled(edg_page_actions(page), action), ==, expected)

static void check_commands(EdgPage *page)
{
    EdgTab *tab = edg_page_tab(page);
    assert_enabled(page, "solve", edg_tab_can_solve(tab));
    assert_enabled(page, "stop", edg_tab_can_stop(tab));
    assert_enabled(page, "hint", edg_tab_can_hint(tab));
    assert_enabled(page, "undo", edg_tab_can_undo(tab));
    assert_enabled(page, "redo", edg_tab_can_redo(tab));
    assert_enabled(page, "use-as-start", edg_tab_can_use_as_start(tab));
    assert_enabled(page, "run-textbook", edg_run_stepless_solver(edg_tab_run(tab)) != NULL);
    assert_enabled(page, "practice", edg_run_can_practise(edg_tab_run(tab)));
    assert_enabled(page, "play-pause",
                   edg_run_playback(edg_tab_run(tab))->length > 0 &&
                       edg_run_practice(edg_tab_run(tab)) == NULL);
}

void check_page(EdgPage *page)
{
    EdgTab *tab = edg_page_tab(page);
    check_answer(tab);
    check_hint(tab);
    check_inspection(edg_page_tab(page), edg_tab_position(tab));
    check_kept_runs(tab);
    check_recent(edg_tab_setup(tab));
    check_commands(page);
}

/* Each call stops the tab again, because a late answer can restart a game's move analysis. */
static gboolean has_stopped(EdgPage *page)
{
    return !edg_tab_stop_all(edg_page_tab(page)) &&
           !edg_run_is_recording(edg_tab_run(edg_page_tab(page))) &&
           !edg_setup_is_arranging(edg_tab_setup(edg_page_tab(page)));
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
    EdgTab *tab = edg_page_tab(edg_window_page(driver->window));
    check_buttons(GTK_WIDGET(driver->window), edg_window_page(driver->window));
    if (edg_run_practice(driver_run(driver)) != NULL)
        return;
    g_assert_true(driver_shows(driver, "solve"));
    GtkWidget *solve_button = driver_find(driver, "solve");
    g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(solve_button)), ==, "Solve");
    g_assert_cmpint(gtk_widget_is_sensitive(solve_button), ==,
                    edg_run_diagnosis(edg_tab_run(tab))->verdict != VERDICT_ILLEGAL);
    if (driver_shows(driver, "scrubber"))
        g_assert_cmpint(gtk_widget_is_sensitive(driver_find(driver, "scrubber")), ==,
                        edg_run_playback(driver_run(driver))->length > 0);
}

void check_when_stopped(const WindowDriver *driver)
{
    GtkWidget *pages = driver_find(driver, "pages");
    WAIT_UNTIL(all_have_stopped(pages));
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        check_page(EDG_PAGE(page));
    check_controls(driver);

    const Position *shown = edg_run_shown_position(driver_run(driver));
    const Scene *scene = driver_scene(driver);
    g_assert_true(position_equal(scene->to, shown) ||
                  (scene->show_move && position_equal(scene->from, shown)));
}

/* Checks that no result is stale and that every control matches the tab's state. */
#include "model/tab/transfer.h"
#include "monkey.h"
#include "simulation.h"

/* A recording cannot be stopped, and runs to its limit. */
#define POLLS_WHILE_STOPPING 100

static gboolean is_legal(const Position *position, Move move)
{
    return space_allows(&position_problem(position)->space, position->state, move);
}

static void check_run(EdgRun *run, const Position *start)
{
    const Answer *answer = edg_run_answer(run);
    const Recording *recording = edg_run_recording(run);
    gboolean searching = edg_run_is_searching(run);
    g_assert_true(position_equal(edg_run_start(run), start));
    g_assert_true(recording == NULL || position_equal(recording->start, start));
    g_assert_true(recording != NULL || edg_run_practice(run) == NULL);
    g_assert_cmpint(edg_run_query(run) != NULL, ==, answer != NULL || searching);
    g_assert_cmpuint(edg_run_playback_of(run, TIMELINE_SOLUTION)->length, ==,
                     answer != NULL ? answer_length(answer) : 0);
    if (answer == NULL)
        return;
    g_assert_false(searching);
    g_assert_true(position_equal(answer_position(answer, 0), start));
}

static void check_mode(EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab);
    Mode mode = edg_tab_mode(tab);
    if (mode == MODE_SETUP)
        g_assert_true(position_equal(edg_run_start(run), edg_setup_start(edg_tab_setup(tab))));
    if (mode == MODE_WATCH)
        g_assert_nonnull(edg_run_query(run));
    else
        g_assert_null(edg_run_practice(run));
    if (mode != MODE_PLAY)
        g_assert_false(play_awaits_reply(edg_tab_play(tab)));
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

static void check_move_values(EdgTab *tab)
{
    const MoveValues *move_values = move_analysis_values(edg_tab_analysis(tab));
    for (guint i = 0; move_values != NULL && i < move_values->moves->len; i++)
        g_assert_true(is_legal(edg_tab_shown_position(tab),
                               g_array_index(move_values->moves, MoveValue, i).move));
}

/* All the runs are of one position. The shorter of two on a timeline waits at its end. */
static void check_runs(EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab), *second = run_set_second(edg_tab_runs(tab));
    EdgRun *replaced = run_set_replaced(edg_tab_runs(tab));
    check_run(run, edg_run_start(run));
    if (replaced != NULL) {
        g_assert_nonnull(edg_run_answer(replaced));
        g_assert_true(position_equal(edg_run_start(replaced), edg_run_start(run)));
    }
    if (second == NULL)
        return;
    check_run(second, edg_run_start(run));
    g_assert_cmpint(edg_run_timeline(second), ==, edg_run_timeline(run));
    double cursor = edg_run_playback(run_set_leader(edg_tab_runs(tab)))->cursor;
    const Playback *other =
        edg_run_playback(run_set_leader(edg_tab_runs(tab)) == run ? second : run);
    g_assert_cmpfloat(other->cursor, ==, MIN(cursor, other->length));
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
    gboolean is_finished =
        edg_tab_mode(tab) == MODE_PLAY && position_is_goal(edg_tab_position(tab));
    assert_enabled(page, "solve", edg_tab_can_solve(tab) && !is_finished);
    assert_enabled(page, "stop", edg_tab_can_stop(tab));
    assert_enabled(page, "hint", edg_tab_can_hint(tab));
    assert_enabled(page, "undo", edg_tab_can_undo(tab));
    assert_enabled(page, "redo", edg_tab_can_redo(tab));
    assert_enabled(page, "use-as-start", transfer_can_use_as_start(tab));
    assert_enabled(page, "play-from-here", transfer_can_play_from_here(tab));
    assert_enabled(page, "run-textbook", edg_run_stepless_solver(edg_tab_run(tab)) != NULL);
    assert_enabled(page, "practice", edg_run_recording(edg_tab_run(tab)) != NULL);
    assert_enabled(page, "play-pause",
                   !playback_is_empty(edg_run_playback(run_set_leader(edg_tab_runs(tab)))) &&
                       edg_run_practice(edg_tab_run(tab)) == NULL);
}

void check_page(EdgPage *page)
{
    EdgTab *tab = edg_page_tab(page);
    check_mode(tab);
    check_runs(tab);
    check_hint(tab);
    check_move_values(tab);
    check_comparison(edg_tab_comparer(tab), edg_run_start(edg_tab_run(tab)));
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
    if (!all)
        simulation_run_workers(POLLS_WHILE_STOPPING);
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
    g_assert_cmpint(driver_shows(driver, "solve"), ==, edg_tab_mode(tab) == MODE_SETUP);
    if (edg_tab_mode(tab) == MODE_SETUP) {
        GtkWidget *solve_button = driver_find(driver, "solve");
        g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(solve_button)), ==, "Solve");
        g_assert_cmpint(gtk_widget_is_sensitive(solve_button), ==,
                        edg_tab_diagnosis(tab)->verdict != VERDICT_ILLEGAL);
    }
    if (driver_shows(driver, "scrubber") && edg_run_practice(edg_tab_run(tab)) == NULL)
        g_assert_cmpint(gtk_widget_is_sensitive(driver_find(driver, "scrubber")), ==,
                        !playback_is_empty(edg_run_playback(run_set_leader(edg_tab_runs(tab)))));
}

void check_when_stopped(const WindowDriver *driver)
{
    GtkWidget *pages = driver_find(driver, "pages");
    WAIT_UNTIL(all_have_stopped(pages));
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        check_page(EDG_PAGE(page));
    check_controls(driver);

    if (edg_tab_is_side_by_side(driver_tab(driver)))
        return;
    const Position *shown = edg_tab_shown_position(driver_tab(driver));
    const Scene *scene = driver_scene(driver);
    g_assert_true(position_equal(scene->to, shown) ||
                  (scene->show_move && position_equal(scene->from, shown)));
}

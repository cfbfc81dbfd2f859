/* Opening and pasting text in the window: every sample input, ambiguous text, and the goal. */
#include "puzzle/registry.h"
#include "support/input-table.h"
#include "support/window-driver.h"

static WindowDriver driver;

static EdgSetup *setup(void)
{
    return edg_tab_setup(driver.tab);
}

static void show_tab(const char *id)
{
    driver.tab = edg_page_tab(edg_window_show_tab(driver.window, puzzle_find(id)));
    edg_setup_load_example(setup(), puzzle_find(id)->examples);
}

static void keep_message(char **kept, const char *message)
{
    if (g_str_has_prefix(message, "Could not") && *kept == NULL)
        *kept = g_strdup(message);
}

static GtkWidget *find_question(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window != NULL; window = window->next)
        if (ADW_IS_MESSAGE_DIALOG(window->data) && gtk_widget_get_visible(window->data))
            return window->data;
    return NULL;
}

/* Returns the refusal, or NULL if the file was read or is ambiguous. */
static char *open_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *refusal = NULL;
    gulong handler =
        g_signal_connect_swapped(driver.tab, "message", G_CALLBACK(keep_message), &refusal);
    edg_window_open_files(driver.window, &file, 1, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(edg_setup_report(setup()) != NULL || refusal != NULL || find_question() != NULL);
    g_signal_handler_disconnect(driver.tab, handler);
    if (find_question() != NULL) {
        refusal = g_strdup(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(find_question())));
        gtk_window_destroy(GTK_WINDOW(find_question()));
    }
    return refusal;
}

/* Presses the button for a flag, if the window offers one. */
static gboolean choose_meaning(const char *id, const char *value)
{
    const ReadReport *report = edg_setup_report(setup());
    for (guint i = 0; report != NULL && i < report->interpretations->len; i++) {
        const Interpretation *meaning = &g_array_index(report->interpretations, Interpretation, i);
        if (g_str_equal(meaning->option, id) && g_str_equal(meaning->value, value)) {
            g_autofree char *label = g_strdup(meaning->label);
            driver_activate(&driver, label);
            WAIT_UNTIL(!edg_setup_is_importing(setup()));
            return TRUE;
        }
    }
    return FALSE;
}

/* Does in the window what the flags do on the command line. */
static void follow_flags(char **flags)
{
    g_autoptr(GArray) rest = settings_new();
    for (; *flags != NULL; flags += 2)
        if (!choose_meaning(flags[0] + strlen("--"), flags[1]))
            settings_add(rest, flags[0] + strlen("--"), "%s", flags[1]);
    for (const Setting *flag = (const void *)rest->data; flag->id != NULL; flag++) {
        const PuzzleOption *option = puzzle_find_option(edg_tab_puzzle(driver.tab), flag->id);
        g_assert_true(option == NULL || (option->set != NULL &&
                                         edg_setup_set_option(setup(), option, flag->value, NULL)));
    }
    Query query;
    g_assert_true(query_read(&query, edg_setup_start(setup()), (const void *)rest->data, NULL));
    edg_setup_set_query(setup(), &query);
}

static double value_of(const Answer *answer, const char *key)
{
    if (g_str_equal(key, "cost"))
        return answer_cost(answer);
    if (g_str_equal(key, "length"))
        return answer_stated_length(answer);
    if (g_str_equal(key, "count"))
        return (double)answer->result.count;
    if (g_str_equal(key, "best"))
        return answer_move(answer, 0) + 1;
    g_assert_cmpstr(key, ==, "value");
    return value_plain(answer_problem(answer)->game, answer->result.evaluation.value);
}

static void test_sample(const void *data)
{
    const InputRow *row = data;
    show_tab(row->arguments[0]);
    g_autofree char *refusal = open_file(row->path);
    const ReadReport *report = edg_setup_report(setup());

    if (row->refused) {
        /* The window opens a position that editing can correct, and says what is wrong with it. */
        const Diagnosis *diagnosis = edg_tab_diagnosis(driver.tab);
        assert_contains(refusal != NULL                         ? refusal
                        : diagnosis->verdict == VERDICT_ILLEGAL ? diagnosis->reason
                                                                : report->summary,
                        row->value);
        return;
    }
    g_assert_cmpstr(refusal, ==, NULL);
    assert_contains(driver_text(gtk_widget_get_first_child(driver_find(&driver, "explanation"))),
                    report->summary);
    follow_flags(row->arguments + 1);
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.solve", NULL);
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    g_assert_true(answer_is_solved(edg_run_answer(driver_run(&driver))));
    g_assert_cmpfloat_with_epsilon(value_of(edg_run_answer(driver_run(&driver)), row->key),
                                   g_ascii_strtod(row->value, NULL), 1e-9);
}

static void test_ambiguous_text_waits_for_a_choice(void)
{
    show_tab("graph");
    g_autoptr(Position) before = position_ref(edg_setup_start(setup()));
    driver_paste(&driver, "S A 1\nA S 1\nG A 1\nS G 9\n");
    driver_find(&driver, "Choose how to read this text");
    g_assert_true(position_equal(edg_setup_start(setup()), before));

    g_assert_true(choose_meaning("edges", "directed"));
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    g_assert_cmpfloat(answer_cost(edg_run_answer(driver_run(&driver))), ==, 9);
}

#define NEARLY_SOLVED "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"

static void assert_goal(const char *text)
{
    g_autoptr(Position) goal = position_goal(edg_setup_start(setup()));
    assert_position(goal, text);
}

static void test_only_a_chosen_goal_follows_to_another_size(void)
{
    show_tab("sliding");
    g_assert_true(edg_setup_paste(setup(), "1 0 2/3 4 5/6 7 8", NULL));
    assert_goal("0 1 2/3 4 5/6 7 8");
    g_assert_true(edg_setup_paste(setup(), NEARLY_SOLVED, NULL));
    assert_goal("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");

    const PuzzleOption *goal = puzzle_find_option(edg_tab_puzzle(driver.tab), "goal");
    g_assert_true(edg_setup_set_option(setup(), goal, "snail", NULL));
    g_assert_true(edg_setup_paste(setup(), "1 2 3/4 5 6/7 0 8", NULL));
    assert_goal("1 2 3/8 0 4/7 6 5");
}

static void test_a_file_has_the_usual_goal(void)
{
    static const char *const texts[] = {NEARLY_SOLVED, "1 2 3/4 5 6/7 0 8"};
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "tiles.txt", NULL);
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        show_tab("sliding");
        g_assert_true(g_file_set_contents(path, texts[i], -1, NULL));
        g_assert_null(open_file(path));
        driver_press("<Control>Return");
        driver_find(&driver, "Solved in 1 move, the fewest possible");
        assert_contains(driver_text(driver_find(&driver, "effort")), "Goal");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    driver = driver_open();
    for (guint i = 0; i < input_rows()->len; i++) {
        const InputRow *row = input_rows()->pdata[i];
        g_autofree char *path = g_strconcat("/reading/sample/", row->name, NULL);
        /* A refusal that a flag causes belongs to the command line. */
        if (!row->refused || row->arguments[1] == NULL)
            g_test_add_data_func(path, row, test_sample);
    }
    g_test_add_func("/reading/ambiguous-text", test_ambiguous_text_waits_for_a_choice);
    g_test_add_func("/reading/chosen-goal", test_only_a_chosen_goal_follows_to_another_size);
    g_test_add_func("/reading/goal-of-a-file", test_a_file_has_the_usual_goal);
    int status = g_test_run();
    driver_close(&driver);
    return status;
}

/* Random actions on the real window. MONKEY_SEED and MONKEY_ACTIONS choose the run, and a seed
 * replays exactly. With MONKEY_LOG set, it prints each action with a fingerprint of the state. */
#include "app/preferences.h"
#include "changes.h"
#include "log.h"
#include "monkey.h"
#include "reopening.h"
#include "simulation.h"
#include "state.h"
#include "support/folders.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum {
    USUAL_ACTIONS = 800,
    ACTIONS_BETWEEN_STOPS = 80,
    ACTIONS_IN_A_WINDOW = 150, /* On average. */
    HANG_SECONDS = 90,
};

static guint number_from(const char *variable, guint usual)
{
    guint64 number = usual;
    g_autoptr(GError) error = NULL;
    if (g_getenv(variable) != NULL)
        g_ascii_string_to_unsigned(g_getenv(variable), 10, 0, G_MAXUINT, &number, &error);
    g_assert_no_error(error);
    return (guint)number;
}

static const Action *random_action(Monkey *monkey)
{
    guint total = 0;
    const Action *action = monkey_actions;
    for (; action->name != NULL; action++)
        total += action->weight;
    guint choice = roll(monkey, total);
    for (action = monkey_actions; choice >= action->weight; action++)
        choice -= action->weight;
    return action;
}

/* How many actions began in each of these states. */
typedef struct {
    guint searching, playing, recorded, practising, side_by_side, projecting;
    guint in_mode[MODES];
} Coverage;

/* GTK 4.8 moves the focus off a hidden widget only on the next frame. Until then, hiding its parent
 * leaks it, and an entry in a closed popover causes a warning. No person acts within one frame. */
static void drop_hidden_focus(const WindowDriver *driver)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(driver->window));
    if (focus != NULL && !gtk_widget_get_mapped(focus))
        gtk_root_set_focus(GTK_ROOT(driver->window), NULL);
}

/* A person's click or key cancels a pending tooltip, but the monkey's signals do not. GTK 4.8 would
 * later try to show it on a popover that has gone. */
static void cancel_tooltip(void)
{
    driver_press_at_once("Shift_L");
}

static void perform_and_check(Monkey *monkey, const Action *action)
{
    g_autoptr(GArray) before = snapshot_tabs(monkey);
    monkey->edited_tab = NULL;

    action->perform(monkey);
    check_page(edg_window_page(monkey->driver.window));
    drop_hidden_focus(&monkey->driver);
    driver_handle_events();
    drop_hidden_focus(&monkey->driver);
    cancel_tooltip();
    check_page(edg_window_page(monkey->driver.window));

    check_starts_kept(monkey, before);
    if (action->effect == ONLY_LOOKS)
        check_answers_kept(monkey, before);
    monkey->opening_file &= simulation_has_tasks();
}

static void act(Monkey *monkey, Coverage *coverage)
{
    perform_and_check(monkey, &(Action){.perform = monkey_handle_popups});
    const Action *action = random_action(monkey);
    EdgTab *tab = monkey->driver.tab = driver_tab(&monkey->driver);
    coverage->searching += edg_run_is_searching(edg_tab_run(tab));
    coverage->playing += playback_is_moving(edg_run_playback(edg_tab_run(tab)));
    coverage->recorded += edg_run_recording(edg_tab_run(tab)) != NULL;
    coverage->practising += edg_run_practice(edg_tab_run(tab)) != NULL;
    coverage->side_by_side += edg_tab_is_side_by_side(tab);
    coverage->projecting += gtk_window_is_fullscreen(GTK_WINDOW(monkey->driver.window));
    coverage->in_mode[edg_tab_mode(tab)]++;

    log_append("%s: %s", edg_tab_puzzle(tab)->id, action->name);
    perform_and_check(monkey, action);
    perform_and_check(monkey, &(Action){.perform = monkey_pause, .effect = ONLY_LOOKS});
}

static void reopen(Monkey *monkey)
{
    log_append("(then the window is closed and opened)");
    close_window(monkey);
    open_window(monkey);
}

static void stop_every_tab(Monkey *monkey)
{
    log_append("(then every tab is stopped)");
    check_when_stopped(&monkey->driver);
}

static void print_action(Monkey *monkey)
{
    g_autofree char *fingerprint = state_fingerprint(monkey->driver.window);
    g_printerr("%s %s\n", fingerprint, log_current_line());
}

static void report_coverage(const Coverage *coverage, guint count)
{
    const struct {
        const char *state;
        guint actions;
    } rows[] = {
        {"in Set Up", coverage->in_mode[MODE_SETUP]}, {"in Play", coverage->in_mode[MODE_PLAY]},
        {"in Watch", coverage->in_mode[MODE_WATCH]},  {"in a search", coverage->searching},
        {"in playback", coverage->playing},           {"with a recording", coverage->recorded},
        {"in Practice", coverage->practising},        {"side by side", coverage->side_by_side},
        {"in full screen", coverage->projecting},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_test_message("%u %s", rows[i].actions, rows[i].state);
        g_assert_true(count < USUAL_ACTIONS || rows[i].actions > 0);
    }
}

static void test_random_actions(void)
{
    guint seed = number_from("MONKEY_SEED", 1);
    guint count = number_from("MONKEY_ACTIONS", USUAL_ACTIONS);
    g_autoptr(GRand) random = g_rand_new();
    g_autoptr(GHashTable) closed_tabs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Monkey monkey = {.random = random, .closed_tabs = closed_tabs};
    Coverage coverage = {0};

    log_print_on_failure(seed);
    check_starts_change_in_setup();
    open_window(&monkey);
    for (guint number = 1; number <= count; number++) {
        alarm(HANG_SECONDS);
        g_rand_set_seed_array(random, (guint32[]){seed, number}, 2);
        g_random_set_seed(g_rand_int(random)); /* Shuffle and the opponent use it. */
        log_begin_line(number);
        act(&monkey, &coverage);
        if (one_in(&monkey, ACTIONS_IN_A_WINDOW))
            reopen(&monkey);
        else if (number % ACTIONS_BETWEEN_STOPS == 0)
            perform_and_check(&monkey, &(Action){.perform = stop_every_tab});
        if (g_getenv("MONKEY_LOG") != NULL)
            print_action(&monkey);
    }
    reopen(&monkey);
    show_unchecked_tabs(&monkey);
    close_window(&monkey);
    alarm(0);

    g_test_message("Seed %u, %u actions", seed, count);
    report_coverage(&coverage, count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_assert_no_errno(g_chdir(folder));
    /* A search would take fewer turns if an earlier run had left its pattern tables. */
    g_setenv("XDG_CACHE_HOME", folder, TRUE);
    gtk_init();
    simulation_start();
    driver_start_application_in(folder);
    g_settings_set_uint(preferences(), "memory-limit", 32);
    g_settings_set_uint(preferences(), "threads", 1);
    g_test_add_func("/monkey/random-actions", test_random_actions);
    int status = g_test_run();
    remove_tree(folder);
    return status;
}

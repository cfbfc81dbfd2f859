/* Random actions on the real window. MONKEY_SEED and MONKEY_ACTIONS choose the run. A seed fixes
 * the dice of each action but not when searches answer, so a failure may take a few runs to repeat.
 */
#include "app/window/preferences.h"
#include "monkey.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

enum {
    USUAL_ACTIONS = 800,
    ACTIONS_BETWEEN_STOPS = 80,
    ACTIONS_IN_A_WINDOW = 2500,
    LOG_LINES = 40,
    HANG_SECONDS = 90,
};

static char *folder; /* Of the files, and of the session. */

/* The diary is ready to print, as a signal handler may do little. */
static char heading[80];
static char log_lines[LOG_LINES][400];
static guint lines;

void monkey_log(const char *format, ...)
{
    char *line = log_lines[(lines - 1) % LOG_LINES];
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strlcat(line, " ", sizeof log_lines[0]);
    g_strlcat(line, g_strdelimit(note, "\n", '|'), sizeof log_lines[0]);
}

static void begin_line(guint number)
{
    g_snprintf(log_lines[lines++ % LOG_LINES], sizeof log_lines[0], "\n%u", number);
}

static void print(const char *text)
{
    G_GNUC_UNUSED gssize written = write(STDERR_FILENO, text, strlen(text));
}

static void print_log(int number)
{
    print(heading);
    for (guint i = 0; i < LOG_LINES; i++)
        print(log_lines[(lines + i) % LOG_LINES]);
    print(number == SIGALRM ? "\nThe last of them hung.\n" : "\n");
    signal(number, SIG_DFL);
    raise(number);
}

static void print_log_on_failure(guint seed)
{
    g_snprintf(heading, sizeof heading, "\nMONKEY_SEED=%u failed. Its last actions:", seed);
    signal(SIGABRT, print_log);
    signal(SIGTRAP, print_log);
    signal(SIGALRM, print_log);
#ifndef __SANITIZE_ADDRESS__
    signal(SIGSEGV, print_log);
#endif
}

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

/* How many actions came in each circumstance. */
typedef struct {
    guint searching, playing, recorded, practising;
} Coverage;

/* GTK 4.8 moves the focus off a hidden widget only on the next frame. Until then, hiding its parent
 * leaks it, and an entry in a closed popover causes a warning. No person acts within one frame. */
static void drop_hidden_focus(const WindowDriver *driver)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(driver->window));
    if (focus != NULL && !gtk_widget_get_mapped(focus))
        gtk_root_set_focus(GTK_ROOT(driver->window), NULL);
}

static void act(Monkey *monkey, Coverage *coverage)
{
    monkey_handle_popups(monkey);
    const Action *action = random_action(monkey);
    EdgTab *tab = monkey->driver.tab = driver_tab(&monkey->driver);
    coverage->searching += edg_run_is_searching(edg_tab_run(tab));
    coverage->playing += playback_is_moving(edg_run_playback(edg_tab_run(tab)));
    coverage->recorded += edg_run_recording(edg_tab_run(tab)) != NULL;
    coverage->practising += edg_run_practice(edg_tab_run(tab)) != NULL;

    monkey_log("%s: %s", edg_tab_puzzle(tab)->id, action->name);
    action->perform(monkey);
    check_page(edg_window_page(monkey->driver.window));
    drop_hidden_focus(&monkey->driver);
    driver_handle_events();
    drop_hidden_focus(&monkey->driver);
    check_page(edg_window_page(monkey->driver.window));
}

static void remove_folder(void)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

static WindowDriver open_small(void)
{
    WindowDriver driver = driver_open();
    /* GTK 4.8 leaks a task when it is asked to paste from a clipboard that nobody owns. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(driver.window)), "");
    gtk_window_set_default_size(GTK_WINDOW(driver.window), 700, 520);
    return driver;
}

static void test_random_actions(void)
{
    guint seed = number_from("MONKEY_SEED", 1);
    guint count = number_from("MONKEY_ACTIONS", USUAL_ACTIONS);
    g_autoptr(GRand) random = g_rand_new();
    Monkey monkey = {open_small(), random, folder};
    Coverage coverage = {0};

    print_log_on_failure(seed);
    for (guint number = 1; number <= count; number++) {
        alarm(HANG_SECONDS);
        g_rand_set_seed_array(random, (guint32[]){seed, number}, 2);
        g_random_set_seed(g_rand_int(random)); /* For Shuffle. */
        begin_line(number);
        act(&monkey, &coverage);
        if (number % ACTIONS_IN_A_WINDOW == 0) {
            monkey_log("(then the window is closed and opened)");
            driver_close(&monkey.driver);
            monkey.driver = open_small();
        } else if (number % ACTIONS_BETWEEN_STOPS == 0) {
            monkey_log("(then every tab is stopped)");
            check_when_stopped(&monkey.driver);
        }
    }
    driver_close(&monkey.driver);
    alarm(0);

    g_test_message("Seed %u, %u actions: %u in a search, %u in playback, %u with a recording, "
                   "%u in Practice",
                   seed, count, coverage.searching, coverage.playing, coverage.recorded,
                   coverage.practising);
    g_assert_true(count < USUAL_ACTIONS || (coverage.searching > 0 && coverage.playing > 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    folder = g_dir_make_tmp(NULL, NULL);
    driver_start_application_in(folder);
    g_settings_set_uint(preferences(), "memory-limit", 32);
    g_settings_set_uint(preferences(), "threads", 1);
    g_test_add_func("/monkey/random-actions", test_random_actions);
    int status = g_test_run();
    remove_folder();
    return status;
}

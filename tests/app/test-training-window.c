/* Training in the real window. A fake trainer does the runs, because a real one takes seconds. */
#include "app/help/training-window.h"
#include "model/jobs/job-runner.h"
#include "puzzle/registry.h"
#include "support/audit.h"
#include "support/fake-trainer.h"
#include "support/window-driver.h"

static WindowDriver show_fake_training(const WindowDriver *driver)
{
    training_window_show(GTK_WIDGET(driver->window), &fake_trainer);
    return driver_dialog(driver);
}

static void start_waiting_run(const WindowDriver *dialog)
{
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(dialog, "seed")), FAKE_SEED_WAITS);
    driver_activate(dialog, "Start Training");
    driver_find(dialog, "Training: round 2 of 4");
}

static void test_shows_a_run(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = show_fake_training(&driver);
    GtkRequisition least;

    assert_named(dialog.window);
    gtk_widget_get_preferred_size(GTK_WIDGET(dialog.window), &least, NULL);
    g_assert_cmpint(least.width, <=, 480);
    g_assert_cmpint(least.height, <=, 600);
    g_assert_true(gtk_widget_is_focus(driver_find(&dialog, "start_or_stop")));
    g_assert_false(driver_shows(&dialog, "Stop"));

    driver_activate(&dialog, "Start Training");
    driver_find(&dialog, "Training has finished.");
    g_assert_cmpstr(driver_text(driver_find(&dialog, "counts")), ==,
                    "Games: 40 · Positions: 2,000 · Agreement with the teacher: 40%");
    g_autofree char *values =
        audit_text(driver_find(&dialog, "training_chart"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_assert_cmpstr(values, ==,
                    "ant: 28, built-in 10. bee: 32, built-in 20. cat: 36, built-in 30.");
    driver_close(&driver);
}

static void test_stops_and_starts_again(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = show_fake_training(&driver);

    start_waiting_run(&dialog);
    driver_activate(&dialog, "Stop");
    driver_find(&dialog, "Training was stopped.");
    WAIT_UNTIL(!jobs_are_outstanding());

    /* A seed that is typed counts without Enter. */
    gtk_editable_set_text(GTK_EDITABLE(driver_find(&dialog, "seed")), "3");
    driver_activate(&dialog, "Train Again");
    driver_find(&dialog, "Training has finished.");
    g_autofree char *values =
        audit_text(driver_find(&dialog, "training_chart"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_assert_true(g_str_has_prefix(values, "ant: 12,"));
    driver_close(&driver);
}

static void test_works_by_keyboard(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = show_fake_training(&driver);
    g_autofree char *seed = g_strdup_printf("%d", FAKE_SEED_WAITS);

    driver_press("Return");
    driver_find(&dialog, "Training has finished.");
    driver_press("Tab");
    driver_type(seed);
    driver_press("Return");
    driver_find(&dialog, "Training: round 2 of 4");
    driver_press("Tab");
    g_assert_true(gtk_widget_is_focus(driver_find(&dialog, "training_chart")));
    driver_press("Escape");
    WAIT_UNTIL(!jobs_are_outstanding());
    driver_close(&driver);
}

static void test_closing_stops_the_run(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = show_fake_training(&driver);

    start_waiting_run(&dialog);
    gtk_window_close(GTK_WINDOW(dialog.window));
    WAIT_UNTIL(!jobs_are_outstanding());

    dialog = show_fake_training(&driver);
    start_waiting_run(&dialog);
    driver_close(&driver);
    g_assert_false(jobs_are_outstanding());
}

static void test_is_offered_only_with_a_trainer(void)
{
    WindowDriver driver = driver_open();
    g_assert_false(driver_shows(&driver, "watch_training"));
    driver_press("<Control>l");
    driver_find(&driver, "Rules and Controls");
    g_assert_false(driver_shows(&driver, "training"));

    driver_choose_tab(&driver, puzzle_find("shogi"));
    driver_press("<Control>1");
    driver_find(&driver, "watch_training");
    driver_press("<Control>l");
    driver_click(&driver, "training");
    WindowDriver dialog = driver_dialog(&driver);
    driver_find(&dialog, "Every weight starts at zero.");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/training-window/shows-a-run", test_shows_a_run);
    g_test_add_func("/training-window/stops-and-starts-again", test_stops_and_starts_again);
    g_test_add_func("/training-window/works-by-keyboard", test_works_by_keyboard);
    g_test_add_func("/training-window/closing-stops-the-run", test_closing_stops_the_run);
    g_test_add_func("/training-window/is-offered-only-with-a-trainer",
                    test_is_offered_only_with_a_trainer);
    return g_test_run();
}

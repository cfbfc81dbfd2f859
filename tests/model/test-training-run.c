/* A run of training on its worker, with a trainer whose reports are known. */
#include "model/game/training-run.h"
#include "model/jobs/job-runner.h"
#include "support/fake-trainer.h"
#include "support/fixtures.h"

static void count_change(void *changes)
{
    ++*(guint *)changes;
}

static void assert_whole_history(const TrainingRun *run, guint32 seed)
{
    const GArray *history = training_run_history(run);
    g_assert_cmpint(training_run_state(run), ==, TRAINING_FINISHED);
    g_assert_cmpuint(history->len, ==, FAKE_ROUNDS + 1);
    for (guint i = 0; i < history->len; i++)
        g_assert_cmpfloat(g_array_index(history, TrainingProgress, i).values[2], ==,
                          i * (seed + 2));
}

static void test_reports_each_round(void)
{
    guint changes = 0;
    TrainingRun *run = training_run_new(&fake_trainer, count_change, &changes);
    g_assert_cmpint(training_run_state(run), ==, TRAINING_NOT_STARTED);

    training_run_start(run, 7);
    g_assert_cmpint(training_run_state(run), ==, TRAINING_RUNNING);
    WAIT_UNTIL(training_run_state(run) != TRAINING_RUNNING);
    assert_whole_history(run, 7);
    /* The start, round 0, the other rounds and the end. */
    g_assert_cmpuint(changes, ==, FAKE_ROUNDS + 3);

    g_autofree char *values = training_run_describe_values(run);
    g_assert_cmpstr(values, ==,
                    "ant: 28, built-in 10. bee: 32, built-in 20. cat: 36, built-in 30.");
    training_run_stop(run);
    g_assert_cmpint(training_run_state(run), ==, TRAINING_FINISHED);
    training_run_free(run);
    WAIT_UNTIL(!jobs_are_outstanding());
}

static void test_stop_keeps_the_rounds(void)
{
    guint changes = 0;
    TrainingRun *run = training_run_new(&fake_trainer, count_change, &changes);

    training_run_start(run, FAKE_SEED_WAITS);
    WAIT_UNTIL(training_run_latest(run).done == 1);
    g_autofree char *state = training_run_describe_state(run);
    g_assert_cmpstr(state, ==, "Training: round 2 of 4");

    training_run_stop(run);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpint(training_run_state(run), ==, TRAINING_STOPPED);
    g_assert_cmpuint(training_run_history(run)->len, ==, 2);
    training_run_free(run);
}

static void test_ignores_a_replaced_run(void)
{
    guint changes = 0;
    TrainingRun *run = training_run_new(&fake_trainer, count_change, &changes);

    training_run_start(run, FAKE_SEED_WAITS);
    WAIT_UNTIL(training_run_latest(run).done == 1);
    for (guint32 seed = 1; seed <= 50; seed++)
        training_run_start(run, seed);
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_whole_history(run, 50);
    training_run_free(run);
}

static void test_is_silent_once_freed(void)
{
    guint changes = 0;
    TrainingRun *run = training_run_new(&fake_trainer, count_change, &changes);

    training_run_start(run, FAKE_SEED_WAITS);
    /* The first report now waits in the main loop. */
    while (!g_main_context_pending(NULL))
        g_thread_yield();
    training_run_free(run);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(changes, ==, 1);
}

static void test_runs_out_of_memory(void)
{
    guint changes = 0;
    TrainingRun *run = training_run_new(&fake_trainer, count_change, &changes);

    training_run_start(run, FAKE_SEED_LACKS_MEMORY);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpint(training_run_state(run), ==, TRAINING_OUT_OF_MEMORY);
    g_assert_cmpuint(training_run_latest(run).done, ==, 1);
    training_run_free(run);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/training-run/reports-each-round", test_reports_each_round);
    g_test_add_func("/training-run/stop-keeps-the-rounds", test_stop_keeps_the_rounds);
    g_test_add_func("/training-run/ignores-a-replaced-run", test_ignores_a_replaced_run);
    g_test_add_func("/training-run/is-silent-once-freed", test_is_silent_once_freed);
    g_test_add_func("/training-run/runs-out-of-memory", test_runs_out_of_memory);
    return g_test_run();
}

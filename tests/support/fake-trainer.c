#include "support/fake-trainer.h"

static const char *const names[] = {"ant", "bee", "cat"};

static const char *value_name(guint index)
{
    return names[index];
}

static double usual_value(guint index)
{
    return 10.0 * (index + 1);
}

static char *train(TrainingLength length, guint32 seed, Search *search, TrainingReport report,
                   void *data)
{
    g_assert_cmpint(length, ==, TRAINING_SHORT);
    for (guint64 done = 0; done <= FAKE_ROUNDS && search_poll(search); done++) {
        TrainingProgress progress = {(guint)done, FAKE_ROUNDS, 10 * done, 500 * done,
                                     .agreement = (double)done / 10};
        for (guint i = 0; i < G_N_ELEMENTS(names); i++)
            progress.values[i] = (double)(done * (seed + i));
        report(&progress, data);
        if (done == 1 && seed == FAKE_SEED_LACKS_MEMORY)
            search_hit_limit(search, LIMIT_MEMORY);
        while (done == 1 && seed == FAKE_SEED_WAITS && search_poll(search))
            g_usleep(1000);
    }
    return search_is_running(search) ? g_strdup("weights") : NULL;
}

const Trainer fake_trainer = {G_N_ELEMENTS(names), value_name, usual_value, .usual_seed = 7,
                              .train = train};

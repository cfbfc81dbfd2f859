#include "puzzles/shogi/learning/trainer.h"

#include "puzzles/shogi/learning/comparison.h"
#include "puzzles/shogi/notation/words.h"
#include "search/store/vector.h"
#include "search/system/parallel-for.h"

#include <string.h>

typedef struct {
    guint rounds;
    guint games;           /* In each round. */
    guint64 teacher_nodes; /* For each move of the last round. Earlier rounds search less. */
    guint steps;           /* Of gradient descent, in each round. */
    guint batch;           /* The positions of each step. */
    guint remembered;      /* How many of the latest positions the batches are drawn from. */
    float rate;            /* The size of a step in the first round, in points. */
} Schedule;

static const Schedule schedules[] = {
    [TRAINING_SHORT] = {40, 30, 1000, 12, 128, 3000, 20},
    [TRAINING_FULL] = {40, 450, 3000, 120, 768, 300000, 4},
};

/* A batch is always split into the same parts, so that its sum does not depend on the threads. */
enum { BATCH_PARTS = 8, TEACHER_TABLE_BYTES = 512 * 1024 };

typedef struct {
    const Schedule *schedule;
    Search *search;
    GRand *random;
    Engine **engines; /* One for each thread. */
    Optimiser *optimiser;
    Weights weights;
    Vector *examples; /* Of TrainingExample. The newest replaces the oldest once it is full. */
    TrainingProgress progress;

    /* These are for the tasks of one parallel_for(). */
    guint32 seed;
    GArray **games;
    Gradient parts[BATCH_PARTS];
} Training;

static const PieceType shown_types[] = {
    PIECE_PAWN,  PIECE_SILVER,          PIECE_GOLD,  PIECE_BISHOP, PIECE_ROOK,
    PIECE_TOKIN, PIECE_PROMOTED_SILVER, PIECE_HORSE, PIECE_DRAGON};

static const char *value_name(guint index)
{
    return shogi_type_name(shown_types[index]);
}

/* Capturing a piece takes it from one side and gives it to the other, so this is half that gain. */
static double value_in(const Weights *weights, guint index)
{
    return shogi_capture_worth(weights, shown_types[index]) / 2.0;
}

static double usual_value(guint index)
{
    return value_in(shogi_weights(EVALUATION_LEARNED), index);
}

static GRand *random_for_task(const Training *training, guint64 task)
{
    return g_rand_new_with_seed_array((const guint32[]){training->seed, (guint32)task}, 2);
}

static void play_game(ParallelFor *loop, guint thread, guint64 task, void *data)
{
    Training *training = data;
    const Schedule *schedule = training->schedule;
    g_autoptr(GRand) random = random_for_task(training, task);
    EngineTask teacher = {.weights = &training->weights,
                          .nodes = schedule->teacher_nodes *
                                   (schedule->rounds + 3 * (training->progress.done + 1)) /
                                   schedule->rounds / 4};
    training->games[task] = self_play(training->engines[thread], &teacher, random, loop);
}

static void remember(Training *training, const GArray *game)
{
    Vector *examples = training->examples;
    for (guint i = 0; i < game->len; i++) {
        if (examples->length < training->schedule->remembered && vector_push(examples) == NULL)
            return;
        *(TrainingExample *)vector_at(examples, training->progress.positions++ %
                                                    training->schedule->remembered) =
            g_array_index(game, TrainingExample, i);
    }
    training->progress.games++;
}

static void play_games(Training *training)
{
    const Schedule *schedule = training->schedule;
    g_autofree GArray **games = training->games = g_new0(GArray *, schedule->games);
    training->seed = g_rand_int(training->random);
    parallel_for(training->search, schedule->games, 1.0 / schedule->rounds, play_game, training);
    for (guint i = 0; i < schedule->games && games[i] != NULL; i++) {
        remember(training, games[i]);
        g_array_unref(games[i]);
    }
}

static void compare_part(ParallelFor *loop, guint thread, guint64 task, void *data)
{
    Training *training = data;
    Engine *engine = training->engines[thread];
    g_autoptr(GRand) random = random_for_task(training, task);
    Gradient *gradient = &training->parts[task];

    memset(gradient, 0, sizeof *gradient);
    engine_clear(engine);
    for (guint i = 0; i < training->schedule->batch / BATCH_PARTS; i++) {
        gint32 index = g_rand_int_range(random, 0, (gint32)training->examples->length);
        compare_moves(engine, &training->weights, vector_at(training->examples, index), gradient);
    }
    parallel_report(loop, (WorkDone){0});
}

static void descend(Training *training)
{
    const Schedule *schedule = training->schedule;
    float left = 1 - (float)training->progress.done / (float)schedule->rounds;
    guint agreed = 0;

    for (guint step = 0; step < schedule->steps && search_is_running(training->search); step++) {
        training->seed = g_rand_int(training->random);
        parallel_for(training->search, BATCH_PARTS, 0, compare_part, training);
        for (guint part = 1; part < BATCH_PARTS; part++)
            gradient_add(&training->parts[0], &training->parts[part]);
        agreed += training->parts[0].agreed;
        optimiser_step(training->optimiser, &training->parts[0], schedule->rate * left,
                       &training->weights);
    }
    training->progress.agreement = (double)agreed / (schedule->steps * schedule->batch);
}

static gboolean run_round(Training *training)
{
    play_games(training);
    descend(training);
    training->progress.done++;
    for (guint i = 0; i < G_N_ELEMENTS(shown_types); i++)
        training->progress.values[i] = value_in(&training->weights, i);
    return search_is_running(training->search);
}

static char *train(TrainingLength length, guint32 seed, Search *search, TrainingReport report,
                   void *data)
{
    guint threads = parallel_thread_count(search);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree Engine **engines = g_new(Engine *, threads);
    Training *training = search_scratch(search, sizeof *training, NULL);

    training->schedule = &schedules[length];
    training->search = search;
    training->random = random;
    training->engines = engines;
    training->optimiser = optimiser_new(search);
    training->examples = vector_new(search, sizeof(TrainingExample));
    training->progress.rounds = training->schedule->rounds;
    for (guint i = 0; i < threads; i++)
        engines[i] = engine_new(TEACHER_TABLE_BYTES);

    do
        report(&training->progress, data);
    while (training->progress.done < training->progress.rounds && run_round(training));

    for (guint i = 0; i < threads; i++)
        engine_free(engines[i]);
    return search_is_running(search) ? weights_format(&training->weights) : NULL;
}

const Trainer shogi_trainer = {G_N_ELEMENTS(shown_types), value_name, usual_value,
                               .usual_seed = 2006, .train = train};

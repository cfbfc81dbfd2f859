/* Tunes the weights of the beam's evaluation function on seeded boards, by simultaneous
 * perturbation (SPSA): it solves one board with all the weights shifted at random, and again with
 * the opposite shifts, and steps towards the shorter solution. It prints the new weights.
 *
 * Usage: tune-board-score SEED WIDTH ROUNDS RATE. It starts from the weights in board-score.c. */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/board-beam.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    guint width, height;
    GoalKind goal;
} shapes[] = {
    {5, 5, GOAL_BLANK_LAST}, {6, 6, GOAL_BLANK_LAST}, {6, 6, GOAL_BLANK_LAST},
    {7, 7, GOAL_BLANK_LAST}, {7, 7, GOAL_BLANK_LAST}, {6, 6, GOAL_SNAIL},
    {8, 4, GOAL_BLANK_LAST},
};

/* A feature that takes large values, or that every pair of tiles has, needs a smaller shift. */
static double shift_of(guint weight)
{
    switch (weight) {
    case WEIGHT_STEPS_SQUARED:
        return 0.05;
    case WEIGHT_STEPS_TO_EDGE:
    case WEIGHT_STEPS_FROM_EDGE:
    case WEIGHT_SEPARATION:
        return 0.1;
    case WEIGHT_MISSING_FROM_REMOTE:
    case WEIGHT_MISSING_FROM_CORNER:
    case WEIGHT_MISPLACED_IN_CORNER:
    case WEIGHT_BLANK_REMOTE:
    case WEIGHT_CONFLICT:
    case WEIGHT_CONFLICT_ON_EDGE:
        return 0.7;
    default:
        return weight < WEIGHT_HEADINGS ? 0.3 : 0.2;
    }
}

/* The solution's length over the Manhattan distance, or 3 if there is none within that. */
static double cost_of(const Position *start, const ScoreWeights *weights, guint width)
{
    static BoardScore score;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Move));
    double manhattan = heuristic_manhattan.estimate(sliding_rules(start), start->state);

    board_score_init(&score, sliding_rules(start), weights);
    gboolean found =
        board_beam_search(search, &score, start->state, width, (guint)(3 * manhattan), path);
    return found ? path->len / manhattan : 3;
}

static double step(ScoreWeights *weights, const Position *start, guint width, double rate,
                   GRand *random)
{
    ScoreWeights plus = *weights, minus = *weights;
    for (guint i = 0; i < WEIGHTS; i++) {
        double shift = g_rand_boolean(random) ? shift_of(i) : -shift_of(i);
        plus.of[i] += shift;
        minus.of[i] -= shift;
    }
    double with = cost_of(start, &plus, width), against = cost_of(start, &minus, width);
    double gain = CLAMP((against - with) * 10, -1.5, 1.5);
    for (guint i = 0; i < WEIGHTS; i++)
        weights->of[i] += rate * gain * (plus.of[i] - weights->of[i]);
    return (with + against) / 2;
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return EXIT_FAILURE;
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)g_ascii_strtoull(argv[1], NULL, 10));
    guint width = (guint)g_ascii_strtoull(argv[2], NULL, 10);
    guint quarter = (guint)g_ascii_strtoull(argv[3], NULL, 10) / 4;
    double rate = g_ascii_strtod(argv[4], NULL), total = 0;
    ScoreWeights weights = tuned_score_weights, mean = {0};

    for (guint round = 0; round < 4 * quarter; round++) {
        guint at = round % G_N_ELEMENTS(shapes);
        Grid goal = grid_standard(shapes[at].goal, shapes[at].width, shapes[at].height);
        Grid grid = grid_shuffled(&goal, random);
        g_autoptr(Position) start = sliding_position_new(&grid, &goal);
        total += step(&weights, start, width, rate, random);
        if ((round + 1) % quarter == 0) {
            fprintf(stderr, "%.4f times the Manhattan distance\n", total / quarter);
            total = 0;
        }
        /* The mean over the last quarter is less noisy than the last step. */
        for (guint i = 0; i < WEIGHTS && round >= 3 * quarter; i++)
            mean.of[i] += weights.of[i] / quarter;
    }
    for (guint i = 0; i < WEIGHTS; i++)
        printf("%.2f,%c", mean.of[i], i + 1 < WEIGHTS ? ' ' : '\n');
    return EXIT_SUCCESS;
}

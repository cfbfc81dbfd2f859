#include "puzzles/sliding/solver/board-score.h"

#include <math.h>
#include <string.h>

/* The tables hold whole numbers, in this fraction of a weight. */
#define SCALE 8

const ScoreWeights tuned_score_weights = {{
    [WEIGHT_STEPS] = 1.77,
    [WEIGHT_STEPS_SQUARED] = 0.64,
    [WEIGHT_STEPS_ROOT] = -1.95,
    [WEIGHT_STRAIGHT_DISTANCE] = 0.51,
    [WEIGHT_MISPLACED] = 0.74,
    [WEIGHT_ONE_STEP] = 0.76,
    [WEIGHT_WRONG_AXES] = -0.18,
    [WEIGHT_STEPS_TO_REMOTE] = 0.76,
    [WEIGHT_STEPS_TO_OUTER] = 1.48,
    [WEIGHT_STEPS_TO_EDGE] = 0.48,
    [WEIGHT_STEPS_FROM_REMOTE] = -0.78,
    [WEIGHT_STEPS_FROM_EDGE] = 0.64,
    [WEIGHT_MISSING_FROM_REMOTE] = 0.41,
    [WEIGHT_MISSING_FROM_EDGE] = 0.74,
    [WEIGHT_MISSING_FROM_CORNER] = 1.14,
    [WEIGHT_MISPLACED_ON_EDGE] = -0.11,
    [WEIGHT_MISPLACED_IN_CORNER] = -0.45,
    [WEIGHT_ALONG_OWN_EDGE] = -2.44,
    [WEIGHT_BLANK_REMOTE] = -3.41,
    [WEIGHT_BLANK_ON_EDGE] = -0.12,
    [WEIGHT_CONFLICT] = 4.02,
    [WEIGHT_CONFLICT_ON_EDGE] = 10.27,
    [WEIGHT_SEPARATION] = 0.39,
    /* clang-format off */
    [WEIGHT_HEADINGS] =
     0.26, -1.21, -0.72, -0.62,  0.10, -0.53, -0.34,  0.64,  0.07,
     0.62, -0.84,  0.01,  0.42,  0.68, -0.09, -0.79, -0.16,  0.95,
    -0.27, -0.24,  2.16, -0.28, -0.41,  0.25,  0.42,  0.54,  0.34,
    /* clang-format on */
}};

typedef struct {
    double remote;
    double outer;
    int on_edge[2]; /* By axis. */
    int edges;
} CellFeatures;

static gint16 scaled(double value)
{
    return (gint16)lrint(SCALE * value);
}

static double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

/* Distances are relative to the board's size, and are near 0 for an average cell. */
static CellFeatures describe_cell(const SlidingRules *rules, guint cell)
{
    int x = rules->column[cell], y = rules->row[cell];
    int right = (int)rules->goal.width - 1, bottom = (int)rules->goal.height - 1;
    guint home = rules->goal_cell[BLANK];
    double side = length_of(right, bottom) / G_SQRT2;
    CellFeatures features = {
        .remote = length_of(x - rules->column[home], y - rules->row[home]) / side - 0.7,
        .outer = length_of(2 * x - right, 2 * y - bottom) / side - 0.8,
        .on_edge = {x == 0 || x == right, y == 0 || y == bottom},
    };
    features.edges = features.on_edge[0] + features.on_edge[1];
    return features;
}

static double score_of_tile(const double *weights, const CellFeatures *from, const CellFeatures *to,
                            int dx, int dy)
{
    int steps = ABS(dx) + ABS(dy);
    const double features[] = {
        [WEIGHT_STEPS] = steps,
        [WEIGHT_STEPS_SQUARED] = dx * dx + dy * dy,
        [WEIGHT_STEPS_ROOT] = sqrt(steps),
        [WEIGHT_STRAIGHT_DISTANCE] = length_of(dx, dy),
        [WEIGHT_MISPLACED] = 1,
        [WEIGHT_ONE_STEP] = steps == 1,
        [WEIGHT_WRONG_AXES] = (dx != 0) + (dy != 0),
        [WEIGHT_STEPS_TO_REMOTE] = steps * to->remote,
        [WEIGHT_STEPS_TO_OUTER] = steps * to->outer,
        [WEIGHT_STEPS_TO_EDGE] = steps * to->edges,
        [WEIGHT_STEPS_FROM_REMOTE] = steps * from->remote,
        [WEIGHT_STEPS_FROM_EDGE] = steps * from->edges,
        [WEIGHT_MISSING_FROM_REMOTE] = to->remote,
        [WEIGHT_MISSING_FROM_EDGE] = to->edges,
        [WEIGHT_MISSING_FROM_CORNER] = to->edges == 2,
        [WEIGHT_MISPLACED_ON_EDGE] = from->edges,
        [WEIGHT_MISPLACED_IN_CORNER] = from->edges == 2,
        [WEIGHT_ALONG_OWN_EDGE] = (dx == 0 && to->on_edge[0]) + (dy == 0 && to->on_edge[1]),
    };
    double sum = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(features); i++)
        sum += weights[i] * features[i];
    return steps > 0 ? sum : 0;
}

static guint8 heading_of(int dx, int dy)
{
    return (guint8)(3 * (CLAMP(dx, -1, 1) + 1) + CLAMP(dy, -1, 1) + 1);
}

static void fill_tiles(BoardScore *score, const double *weights)
{
    const SlidingRules *rules = score->rules;
    CellFeatures cells[GRID_MAX_CELLS];
    for (guint cell = 0; cell < rules->cells; cell++)
        cells[cell] = describe_cell(rules, cell);

    memset(score->heading, NO_HEADING, sizeof score->heading);
    for (guint cell = 0; cell < rules->cells; cell++) {
        score->tile[cell][BLANK] = scaled(weights[WEIGHT_BLANK_REMOTE] * cells[cell].remote +
                                          weights[WEIGHT_BLANK_ON_EDGE] * cells[cell].edges);
        for (guint tile = 1; tile < rules->cells; tile++) {
            guint goal = rules->goal_cell[tile];
            int dx = rules->column[goal] - rules->column[cell];
            int dy = rules->row[goal] - rules->row[cell];
            score->heading[cell][tile] = heading_of(dx, dy);
            score->tile[cell][tile] =
                scaled(score_of_tile(weights, &cells[cell], &cells[goal], dx, dy));
        }
    }
}

static guint flipped_vertically(guint heading)
{
    return heading / 3 * 3 + 2 - heading % 3;
}

static guint transposed(guint heading)
{
    return heading % 3 * 3 + heading / 3;
}

static void set_pair(BoardScore *score, guint left, guint right, gint16 value)
{
    score->headings[left][BLANK_RIGHT][right] = value;
    score->headings[right][BLANK_LEFT][left] = value;
    score->headings[transposed(left)][BLANK_DOWN][transposed(right)] = value;
    score->headings[transposed(right)][BLANK_UP][transposed(left)] = value;
}

/* Pairs that are reflections or rotations of each other share a weight. */
static void fill_headings(BoardScore *score, const double *weights)
{
    gboolean filled[HEADINGS][HEADINGS] = {0};
    for (guint pair = 0; pair < HEADINGS * HEADINGS; pair++) {
        guint left = pair / HEADINGS, right = pair % HEADINGS;
        if (filled[left][right])
            continue;
        gint16 value = scaled(*weights++);
        const guint turned[][2] = {{left, right}, {HEADINGS - 1 - right, HEADINGS - 1 - left}};
        for (gsize i = 0; i < G_N_ELEMENTS(turned); i++) {
            guint a = turned[i][0], b = turned[i][1];
            filled[a][b] = filled[flipped_vertically(a)][flipped_vertically(b)] = TRUE;
            set_pair(score, a, b, value);
            set_pair(score, flipped_vertically(a), flipped_vertically(b), value);
        }
    }
}

static void fill_lines(BoardScore *score, const double *weights, guint axis)
{
    const SlidingRules *rules = score->rules;
    guint lines = axis ? rules->goal.height : rules->goal.width;

    score->goal_line[axis][BLANK] = NO_CELL;
    for (guint tile = 1; tile < rules->cells; tile++)
        score->goal_line[axis][tile] = (axis ? rules->row : rules->column)[rules->goal_cell[tile]];
    for (guint line = 0; line < lines; line++)
        score->conflict[axis][line] = scaled(
            weights[line == 0 || line == lines - 1 ? WEIGHT_CONFLICT_ON_EDGE : WEIGHT_CONFLICT]);
}

void board_score_init(BoardScore *score, const SlidingRules *rules, const ScoreWeights *weights)
{
    memset(score, 0, sizeof *score);
    score->rules = rules;
    for (guint cell = 0; cell < rules->cells; cell++)
        for (Move move = 0; move < DIRECTIONS; move++)
            score->beside[cell][move] = (guint8)MIN(rules->neighbour[cell][move], rules->cells);
    for (guint tile = 1; tile < rules->cells; tile++)
        for (guint other = 1; other < rules->cells; other++)
            score->separation[tile][other] =
                scaled(weights->of[WEIGHT_SEPARATION] *
                       (rules->distance[tile][rules->goal_cell[other]] - 1));
    fill_tiles(score, weights->of);
    fill_headings(score, weights->of + WEIGHT_HEADINGS);
    fill_lines(score, weights->of, 0);
    fill_lines(score, weights->of, 1);
}

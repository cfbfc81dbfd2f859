/* The evaluation function that ranks boards in a beam search; lower is better. It is a weighted sum
 * of features, and is not a bound on the moves left. A move changes only a few of its terms. */
#pragma once

#include "puzzles/sliding/rules.h"

/* A tile's heading says, for each axis, whether its goal cell is before, level with or after it. */
enum { HEADINGS = 9, NO_HEADING = HEADINGS, HEADING_PAIRS = 27 };

enum {
    /* Of one tile. "Remote" is far from the blank's goal cell, and "outer" far from the middle. */
    WEIGHT_STEPS,
    WEIGHT_STEPS_SQUARED,
    WEIGHT_STEPS_ROOT,
    WEIGHT_STRAIGHT_DISTANCE,
    WEIGHT_MISPLACED,
    WEIGHT_ONE_STEP,
    WEIGHT_WRONG_AXES,
    WEIGHT_STEPS_TO_REMOTE,
    WEIGHT_STEPS_TO_OUTER,
    WEIGHT_STEPS_TO_EDGE,
    WEIGHT_STEPS_FROM_REMOTE,
    WEIGHT_STEPS_FROM_EDGE,
    WEIGHT_MISSING_FROM_REMOTE,
    WEIGHT_MISSING_FROM_EDGE,
    WEIGHT_MISSING_FROM_CORNER,
    WEIGHT_MISPLACED_ON_EDGE,
    WEIGHT_MISPLACED_IN_CORNER,
    WEIGHT_ALONG_OWN_EDGE,
    /* Of the blank. */
    WEIGHT_BLANK_REMOTE,
    WEIGHT_BLANK_ON_EDGE,
    /* Of two tiles in their goal line and in the wrong order. */
    WEIGHT_CONFLICT,
    WEIGHT_CONFLICT_ON_EDGE,
    /* Of two adjacent tiles: the steps between their goal cells, and then their headings. */
    WEIGHT_SEPARATION,
    WEIGHT_HEADINGS,
    WEIGHTS = WEIGHT_HEADINGS + HEADING_PAIRS,
};

typedef struct {
    double of[WEIGHTS];
} ScoreWeights;

/* They come from tests/puzzles/sliding/tune-board-score.c. */
extern const ScoreWeights tuned_score_weights;

/* The board that it reads has BLANK after its last cell, which stands for all cells off the edge.
 */
typedef struct {
    const SlidingRules *rules;
    guint8 beside[GRID_MAX_CELLS][DIRECTIONS];          /* By cell and direction. */
    guint8 heading[GRID_MAX_CELLS + 1][GRID_MAX_CELLS]; /* By cell and tile. */
    guint8 goal_line[2][GRID_MAX_CELLS];                /* By axis and tile: column, then row. */
    gint16 tile[GRID_MAX_CELLS][GRID_MAX_CELLS];        /* By cell and tile, the blank included. */
    gint16 separation[GRID_MAX_CELLS][GRID_MAX_CELLS];  /* By two tiles. */
    gint16 headings[HEADINGS][DIRECTIONS][HEADINGS + 1];
    gint16 conflict[2][GRID_MAX_SIDE]; /* By axis and line. */
} BoardScore;

void board_score_init(BoardScore *score, const SlidingRules *rules, const ScoreWeights *weights);

/* The terms of a tile in a cell, with those that it shares with its neighbours on three sides. */
static inline int board_score_around(const BoardScore *score, const guint8 *tiles, guint tile,
                                     guint cell, Move open_side)
{
    guint heading = score->heading[cell][tile];
    int sum = score->tile[cell][tile];
#pragma GCC unroll 3
    for (guint turn = 1; turn < DIRECTIONS; turn++) {
        guint side = open_side ^ turn, next = score->beside[cell][side], other = tiles[next];
        sum += score->headings[heading][side][score->heading[next][other]] +
               score->separation[tile][other];
    }
    return sum;
}

/* The conflicts that a tile has in `cell`, which is in its goal column (axis 0) or row (axis 1). */
static inline int board_score_conflicts(const BoardScore *score, const guint8 *tiles, guint tile,
                                        guint cell, guint axis)
{
    const SlidingRules *rules = score->rules;
    const guint8 *line = score->goal_line[axis], *place = score->goal_line[1 - axis];
    guint stride = axis ? 1 : rules->goal.width, at = (axis ? rules->column : rules->row)[cell];
    guint length = axis ? rules->goal.width : rules->goal.height;
    const guint8 *other = tiles + cell - (gsize)at * stride;
    int count = 0;

    for (guint i = 0; i < length; i++, other += stride)
        count += (line[*other] == line[tile]) & (*other != tile) &
                 ((place[*other] < place[tile]) != (i < at));
    return count * score->conflict[axis][line[tile]];
}

/* How the score changes when the blank makes a legal move. */
static inline int board_score_change(const BoardScore *score, const guint8 *tiles, guint blank,
                                     Move move)
{
    guint cell = score->beside[blank][move], tile = tiles[cell], axis = move < BLANK_LEFT;
    const guint8 *line = axis ? score->rules->row : score->rules->column;
    guint goal_line = score->goal_line[axis][tile];
    int change = board_score_around(score, tiles, tile, blank, move) -
                 board_score_around(score, tiles, tile, cell, move_reversed(move)) +
                 score->tile[cell][BLANK] - score->tile[blank][BLANK];

    if (goal_line == line[blank])
        change += board_score_conflicts(score, tiles, tile, blank, axis);
    else if (goal_line == line[cell])
        change -= board_score_conflicts(score, tiles, tile, cell, axis);
    return change;
}

/* One look at all the moves of a position: what each is sure to score, how promising it is, and
 * what the prover needs to go on from it. It is most of the prover's work, and has no branches, so
 * that a processor with vectors can give each column a lane. */
#pragma once

#include "puzzles/connect4/solver/canonical-key.h"
#include "search/system/simd.h"

enum { SURVEY_LANES = 8 };

/* By column. */
typedef struct {
    /* Each is a value times SURVEY_LANES plus the column, so the greatest tells whose it is. They
     * are 0 where there is no move. */
    Cells floors[SURVEY_LANES]; /* The least that the move scores, counted from -MOST_SCORE. */
    Cells ranks[SURVEY_LANES];

    /* Of the position after the move. */
    Cells safe[SURVEY_LANES]; /* None where there is no move. */
    Cells dangers[SURVEY_LANES];
    Cells own[SURVEY_LANES], other[SURVEY_LANES], mirrored[SURVEY_LANES]; /* Its essence. */
} Survey;

/* `cells` are safe moves. */
typedef void (*Surveyor)(const Bitboard *board, Cells cells, Survey *survey);

Surveyor surveyor_for(Simd wanted);

static inline Cells survey_greatest(const Cells *lanes)
{
    Cells left = MAX(MAX(lanes[0], lanes[1]), MAX(lanes[2], lanes[3]));
    return MAX(left, MAX(MAX(lanes[4], lanes[5]), lanes[6]));
}

/* The move with the highest floor. It gives that floor in `score`. */
static inline guint survey_surest(const Survey *survey, int *score)
{
    Cells greatest = survey_greatest(survey->floors);
    *score = (int)(greatest / SURVEY_LANES) - MOST_SCORE;
    return greatest % SURVEY_LANES;
}

/* The move in column `first` if there is one, and else the likeliest. None is taken twice. */
static inline guint survey_take(Survey *survey, guint first)
{
    guint column =
        survey->ranks[first] != 0 ? first : survey_greatest(survey->ranks) % SURVEY_LANES;
    survey->ranks[column] = 0;
    return column;
}

static inline Bitboard survey_child(const Survey *survey, const Bitboard *board, guint column)
{
    Cells cell = bitboard_playable(board) & four_column(column);
    return (Bitboard){board->own ^ board->filled, board->filled | cell, board->dangers & ~cell,
                      survey->dangers[column], board->moves + 1};
}

static inline Essence survey_essence(const Survey *survey, guint column)
{
    return (Essence){survey->own[column], survey->other[column], survey->mirrored[column]};
}

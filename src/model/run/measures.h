/* The columns of a comparison, for the window, the exports and the command line. */
#pragma once

#include "model/run/comparer.h"

/* What a column shows. Of the numbers, less is better in each but a game's value. */
typedef enum {
    MEASURE_STRATEGY,
    MEASURE_HEURISTIC,
    MEASURE_SWITCHES,
    MEASURE_OUTCOME,
    MEASURE_VALUE,
    MEASURE_BEST_MOVE,
    MEASURE_MOVES,
    MEASURE_COST,
    MEASURE_SOLUTIONS,
    MEASURE_EXPANDED,
    MEASURE_GENERATED,
    MEASURE_NODES,
    MEASURE_NODE_CHANGE, /* These two compare a row that adds a switch with the row before it. */
    MEASURE_ANSWER_CHANGE,
    MEASURE_LEAVES,
    MEASURE_REJECTED,
    MEASURE_STORED,
    MEASURE_TIME,
    MEASURE_COMPLETE,
    MEASURE_OPTIMAL,
    /* These two need the start, so a trial has no text for them. The exports write them. */
    MEASURE_PATH,
    MEASURE_ORDER,
} Measure;

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_GUARANTEE } CellKind;

typedef enum {
    IN_WINDOW = 1 << 0,
    IN_CSV = 1 << 1,
    IN_TERMINAL = 1 << 2,
    IN_TERMINAL_COUNT = 1 << 3, /* The terminal, when the searches count their solutions. */
    WITH_HEURISTICS =
        1 << 4, /* An export or the terminal, when the rows differ in their heuristics. */
    IN_SIDE_BY_SIDE = 1 << 5, /* The totals under each of two solutions. */
    IN_PICTURE = 1 << 6,
} CompareOutputs;

typedef struct {
    const char *title; /* Untranslated. */
    Measure measure;
    CellKind kind;
    CompareOutputs outputs;
    KindTraits needs;  /* The problem must have all of these traits, */
    KindTraits unless; /* and must not have this one. */
} CompareColumn;

/* The columns in the order they are shown, ending with a NULL title. */
extern const CompareColumn compare_columns[];

gboolean compare_column_applies(const CompareColumn *column, const Problem *problem,
                                CompareOutputs output);

/* An ended trial, which borrows the answer's result. */
Trial trial_of_answer(const Answer *answer);

/* Returns WITH_HEURISTICS if an array of Trial has several heuristics, and otherwise 0. */
CompareOutputs trials_heuristic_column(const GArray *trials);

/* Says how to read the rows of switches in an array of Trial. It is NULL if there are none. */
char *trials_explain_switches(const GArray *trials);

/* Whether the trial ran to a solution, or to a proof that there is none. */
gboolean trial_is_finished(const Trial *trial);

/* The value of a numeric cell, or NAN if there is none yet or no solution to measure. */
double trial_value(const Trial *trial, Measure measure);

/* The guarantee that MEASURE_COMPLETE or MEASURE_OPTIMAL shows. */
const Guarantee *trial_guarantee(const Trial *trial, Measure measure);

/* The translated text of any cell, or NULL if it has no value. */
char *trial_format(const Trial *trial, Measure measure);

/* The text of a cell in the window, which is never NULL. The window has no column of outcomes, so
 * it shows the outcome in place of the moves or beside the value. */
char *trial_describe(const Trial *trial, Measure measure);

typedef struct {
    double share;  /* Its share of the column's greatest value, from 0 to 1 on a log scale. */
    gboolean best; /* It is the best of the finished trials, and they do not all tie. */
} Rating;

/* Rates a trial among an array of Trial, or among those of the comparer. */
Rating trials_rate(const GArray *trials, const Trial *trial, Measure measure);
Rating trial_rate(EdgComparer *comparer, const Trial *trial, Measure measure);

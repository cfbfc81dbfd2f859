/* How the trials of a comparison measure up to one another. */
#pragma once

#include "model/run/comparer.h"

/* Less is better in each but a game's value. */
typedef enum {
    MEASURE_VALUE,
    MEASURE_MOVES,
    MEASURE_COST,
    MEASURE_EXPANDED,
    MEASURE_NODES,
    MEASURE_LEAVES,
    MEASURE_REJECTED,
    MEASURE_STORED,
    MEASURE_TIME,
} Measure;

gboolean measure_applies(Measure measure, const Problem *problem);

/* Whether it ran to a solution, or to a proof that there is none. */
gboolean trial_is_finished(const Trial *trial);

/* NAN where there is none yet, or no solution to measure. */
double trial_value(const Trial *trial, Measure measure);

/* The value in words. With no solution, the moves or the value say why: "time limit", "waiting". */
char *trial_describe(const Trial *trial, Measure measure);

typedef struct {
    double share;  /* Of the greatest value, from 0 to 1 on a logarithmic scale. */
    gboolean best; /* Among the finished trials; none is where every trial ties. */
} Rating;

Rating trial_rate(EdgComparer *comparer, const Trial *trial, Measure measure);

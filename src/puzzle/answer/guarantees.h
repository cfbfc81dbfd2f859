/* What a strategy guarantees before it runs, given unlimited time and memory. */
#pragma once

#include "puzzle/answer/query.h"

typedef struct {
    gboolean holds;
    const char *reason; /* One line, translated. */
} Guarantee;

typedef struct {
    Guarantee complete; /* If there is a solution, it finds one. */
    Guarantee optimal;  /* A solution that it finds is of least cost. */
} Guarantees;

/* The strategy must not be `auto`, which chooses among the others as it runs. */
Guarantees guarantees_of(const Query *query, const Problem *problem);

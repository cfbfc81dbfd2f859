/* What a strategy promises before it runs, given all the time and memory that it wants. */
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

/* For any strategy but `auto`, which chooses among them as it goes. */
Guarantees guarantees_of(const Query *query, const Problem *problem);

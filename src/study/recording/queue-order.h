/* The order in which a recording's queue gives its nodes, and the rule that decides each pair. */
#pragma once

#include "puzzle/answer/query.h"
#include "study/recording/trace-index.h"

typedef enum {
    DECIDED_BY_RANK,
    DECIDED_BY_SIDE,
    DECIDED_BY_GREATER_G,
    DECIDED_BY_DEPTH,
    DECIDED_BY_NAME,
    DECIDED_FOR_OLDER,
    DECIDED_FOR_NEWER,
} QueueDecision;

/* The rule that decides which of two open nodes is expanded first. */
QueueDecision queue_order_decision(const Position *start, const Query *query, const Trace *trace,
                                   TreeIndex a, TreeIndex b);

/* Sorts an array of QueueInterval into the order of expansion. `search` is the one that made the
 * trace. If it is cancelled, the order is left unfinished. */
void queue_order_sort(const Position *start, const Query *query, Search *search, GArray *intervals);

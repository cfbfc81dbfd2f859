/* Best-first search: always expands the open node that ranks lowest. Uniform-cost, greedy and A*
 * search differ only in the rank. It belongs to its search. */
#pragma once

#include "search/store/node-store.h"
#include "search/store/priority-queue.h"
#include "search/successors.h"

typedef enum { RANK_BY_G, RANK_BY_H, RANK_BY_G_PLUS_H } Ranking;

typedef struct {
    const Problem *problem;
    Ranking ranking;
    const Heuristic *heuristic; /* Unless it ranks by g. */
    Repeats repeats;
    gboolean backward; /* For the trace. */
} BestFirstConfig;

typedef struct {
    BestFirstConfig config;
    NodeStore *nodes;
    Successors *child; /* Of the node last expanded. */

    /* Private. */
    Search *search;
    Vector *costs;
    PriorityQueue *open;
} BestFirst;

BestFirst *best_first_new(Search *search, BestFirstConfig config, const void *start);

/* The best open node; NULL when there is none or the search must end. */
const QueueEntry *best_first_peek(BestFirst *frontier);

/* These take the node that was peeked at off the open list. */
void best_first_expand(BestFirst *frontier);
void best_first_discard(BestFirst *frontier);

/* g, the cheapest known path to a node. */
static inline Cost best_first_cost(const BestFirst *frontier, StateId node)
{
    return *(const Cost *)vector_at(frontier->costs, node);
}

/* A node's name in the trace, which the two sides of a bidirectional search share. */
static inline NodeKey best_first_key(const BestFirst *frontier, StateId node)
{
    return node == NO_STATE ? NO_KEY : 2 * node + frontier->config.backward;
}

/* The whole search, to the first goal that comes up for expansion. */
void best_first_search(const Problem *problem, const void *start, Search *search, Ranking ranking,
                       gboolean optimal);

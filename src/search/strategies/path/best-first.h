/* Best-first search always expands the open node that ranks lowest. Uniform-cost, greedy and A*
 * search differ only in the rank. The search owns a BestFirst. */
#pragma once

#include "search/store/node-store.h"
#include "search/store/priority-queue.h"
#include "search/successors.h"

typedef enum { RANK_BY_G, RANK_BY_H, RANK_BY_G_PLUS_H } Ranking;

typedef struct {
    const Problem *problem;
    Ranking ranking;
    const Heuristic *heuristic; /* It is not used with RANK_BY_G. */
    const void *heuristic_data; /* If set, the heuristic takes it in place of the rules. */
    Repeats repeats;
    gboolean backward; /* The trace shows this side as growing from the goal. */
    Ties ties;         /* It is never TIES_USUAL. */
    Reopening reopening;
    double h_weight; /* The W in g + W·h. */
} BestFirstConfig;

typedef struct {
    BestFirstConfig config;
    NodeStore *nodes;
    Successors *child; /* The children of the node that was last expanded. */

    /* Private. */
    Search *search;
    Vector *costs;    /* INFINITY, and then the g of each node. */
    Vector *expanded; /* A byte for each node. It is NULL unless reopening is forbidden. */
    PriorityQueue *open;
} BestFirst;

/* The configuration that follows the search's strategy and options. */
BestFirstConfig best_first_config(const Search *search, const Problem *problem, Ranking ranking);

BestFirst *best_first_new(Search *search, BestFirstConfig config, const void *start);

/* Returns the best open node, or NULL when there is none or the search must end. */
static inline const QueueEntry *best_first_peek(BestFirst *frontier)
{
    return priority_queue_peek(frontier->open);
}

/* These remove the node that best_first_peek() returned from the open list. */
void best_first_expand(BestFirst *frontier);
void best_first_discard(BestFirst *frontier);

/* Returns g, the cost of the cheapest known path to a node, or INFINITY for NO_STATE. */
static inline Cost best_first_cost(const BestFirst *frontier, StateId node)
{
    return VECTOR_ITEMS(frontier->costs, Cost)[(StateId)(node + 1)];
}

/* A node's key in the trace. The two sides of a bidirectional search use even and odd keys. */
static inline NodeKey best_first_key(const BestFirst *frontier, StateId node)
{
    return node == NO_STATE ? NO_KEY : 2 * node + frontier->config.backward;
}

/* Runs the whole search, until a goal is chosen for expansion. */
void best_first_search(const Problem *problem, const void *start, Search *search, Ranking ranking,
                       gboolean optimal);

/* The open list of a best-first search. Its search owns it. */
#pragma once

#include "search/store/state-set.h"

/* Neither number may be negative. The queue applies cost_rounded() to both. */
typedef struct {
    Cost priority;
    Cost cost; /* The node's g when it was queued, or 0 if the search makes no use of g. */
    StateId node;
    guint32 depth;
} QueueEntry;

/* Which of the entries with equal priority comes first. The oldest node wins a remaining tie. */
typedef enum {
    PREFER_OLDER,
    PREFER_NEWER,
    PREFER_GREATER_COST,
    PREFER_GREATER_DEPTH,
    PREFER_FIRST_NAME,
} TieBreak;

enum { QUEUE_BUCKETS = 1024, QUEUE_FRONT = 1024 };

/* Its members are private. priority-queue.c says how they work together. */
typedef struct {
    TieBreak tie_break;
    const Vector *costs;
    Vector *heap;
    Vector *keys;       /* The sort keys of the nodes' names, end to end. */
    Vector *key_starts; /* For each node, where its key begins. */

    guint front_length;
    QueueEntry front[QUEUE_FRONT]; /* Sorted, with the best last. */

    double bias;       /* 2^52 times the width of a bucket. */
    gint64 current;    /* The last bucket that the front covers. */
    Vector *links;     /* The entries of all the buckets, in linked lists. */
    guint32 free_link; /* The first of a list of unused links, plus 1, or 0 if there is none. */
    guint32 heads[QUEUE_BUCKETS];
    guint16 sizes[QUEUE_BUCKETS];
    guint64 occupied[QUEUE_BUCKETS / 64]; /* A bit for each bucket that is not empty. */
} PriorityQueue;

/* `costs` holds the least known g of each node, at the node's number plus 1. The caller keeps it up
 * to date, and the queue drops the entries that a cheaper one has replaced. */
PriorityQueue *priority_queue_new(Search *search, TieBreak tie_break, const Vector *costs);

/* For PREFER_FIRST_NAME, this takes each node's name_sort_key(), in the order of the nodes and
 * before the node is pushed. Returns FALSE if memory ran out. */
gboolean priority_queue_add_key(PriorityQueue *queue, const char *key);

void priority_queue_insert(PriorityQueue *queue, Cost priority, Cost cost, StateId node,
                           guint32 depth);

/* The members go one by one so that they stay in registers. */
static inline void priority_queue_push(PriorityQueue *queue, QueueEntry entry)
{
    priority_queue_insert(queue, entry.priority, entry.cost, entry.node, entry.depth);
}

/* Returns the entry of lowest priority, or NULL when there is none or the search must end. The
 * pointer is valid until the queue next changes. */
const QueueEntry *priority_queue_peek(PriorityQueue *queue);

/* Removes the entry that priority_queue_peek() has just returned. */
static inline QueueEntry priority_queue_take(PriorityQueue *queue)
{
    return queue->front[--queue->front_length];
}

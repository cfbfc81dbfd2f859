/* The open list of a best-first search. Its search owns it. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    Cost priority;
    Cost cost; /* The node's rounded g when it was queued, or 0 if the search makes no use of g. */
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

typedef struct {
    TieBreak tie_break;
    Vector *heap;
    Vector *keys;       /* The sort keys of the nodes' names, end to end. */
    Vector *key_starts; /* For each node, where its key begins. */
} PriorityQueue;

PriorityQueue *priority_queue_new(Search *search, TieBreak tie_break);

/* For PREFER_FIRST_NAME, this takes each node's name_sort_key(), in the order of the nodes and
 * before the node is pushed. Returns FALSE if memory ran out. */
gboolean priority_queue_add_key(PriorityQueue *queue, const char *key);

void priority_queue_push(PriorityQueue *queue, QueueEntry entry);

/* Pops the lowest priority. Returns FALSE when the queue is empty. */
gboolean priority_queue_pop(PriorityQueue *queue, QueueEntry *entry);

/* What would be popped next, or NULL. */
static inline const QueueEntry *priority_queue_peek(const PriorityQueue *queue)
{
    return queue->heap->length > 0 ? vector_at(queue->heap, 0) : NULL;
}

/* The open list of a best-first search. It belongs to its search. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    Cost priority;
    Cost cost; /* Of the path to the node when it was queued, or 0 to play no part. */
    StateId node;
} QueueEntry;

typedef Vector PriorityQueue;

PriorityQueue *priority_queue_new(Search *search);
void priority_queue_push(PriorityQueue *queue, QueueEntry entry);

/* Takes the lowest priority; on a tie the highest cost, as nearest the goal; then the oldest node.
 * FALSE when the queue is empty. */
gboolean priority_queue_pop(PriorityQueue *queue, QueueEntry *entry);

/* What would be popped next, or NULL. */
static inline const QueueEntry *priority_queue_peek(const PriorityQueue *queue)
{
    return queue->length > 0 ? vector_at(queue, 0) : NULL;
}

/* The open list of a best-first search. Its search owns it. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    Cost priority;
    Cost cost; /* The node's g when it was queued, or 0 if g is not to break ties. */
    StateId node;
} QueueEntry;

typedef Vector PriorityQueue;

PriorityQueue *priority_queue_new(Search *search);
void priority_queue_push(PriorityQueue *queue, QueueEntry entry);

/* Pops the lowest priority. A tie goes to the highest cost, which is nearest the goal, and then to
 * the oldest node. Returns FALSE when the queue is empty. */
gboolean priority_queue_pop(PriorityQueue *queue, QueueEntry *entry);

/* What would be popped next, or NULL. */
static inline const QueueEntry *priority_queue_peek(const PriorityQueue *queue)
{
    return queue->length > 0 ? vector_at(queue, 0) : NULL;
}

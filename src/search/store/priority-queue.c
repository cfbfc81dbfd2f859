/* A binary heap. */
#include "search/store/priority-queue.h"

PriorityQueue *priority_queue_new(Search *search)
{
    return vector_new(search, sizeof(QueueEntry));
}

static gboolean comes_before(const QueueEntry *a, const QueueEntry *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    if (a->cost != b->cost)
        return a->cost > b->cost;
    return a->node < b->node;
}

void priority_queue_push(PriorityQueue *queue, QueueEntry entry)
{
    if (vector_push(queue) == NULL)
        return;
    QueueEntry *heap = vector_at(queue, 0);
    gsize hole = queue->length - 1;
    for (; hole > 0 && comes_before(&entry, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

gboolean priority_queue_pop(PriorityQueue *queue, QueueEntry *entry)
{
    if (queue->length == 0)
        return FALSE;
    QueueEntry *heap = vector_at(queue, 0);
    *entry = heap[0];

    QueueEntry last = heap[--queue->length];
    gsize hole = 0;
    for (gsize child = 1; child < queue->length; child = 2 * hole + 1) {
        if (child + 1 < queue->length && comes_before(&heap[child + 1], &heap[child]))
            child++;
        if (!comes_before(&heap[child], &last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return TRUE;
}

/* A binary heap. */
#include "search/store/priority-queue.h"

#include <string.h>

PriorityQueue *priority_queue_new(Search *search, TieBreak tie_break)
{
    PriorityQueue *queue = search_scratch(search, sizeof(PriorityQueue), NULL);
    *queue = (PriorityQueue){tie_break, vector_new(search, sizeof(QueueEntry)),
                             vector_new(search, sizeof(char)), vector_new(search, sizeof(gsize))};
    return queue;
}

gboolean priority_queue_add_key(PriorityQueue *queue, const char *key)
{
    gsize size = strlen(key) + 1;
    char *copy = vector_reserve(queue->keys, size);
    gsize *start = copy != NULL ? vector_push(queue->key_starts) : NULL;
    if (start == NULL)
        return FALSE;
    memcpy(copy, key, size);
    *start = queue->keys->length;
    queue->keys->length += size;
    return TRUE;
}

static const char *key_of(const PriorityQueue *queue, StateId node)
{
    return vector_at(queue->keys, *(const gsize *)vector_at(queue->key_starts, node));
}

static gboolean wins_unusual_tie(const PriorityQueue *queue, const QueueEntry *a,
                                 const QueueEntry *b)
{
    if (queue->tie_break == PREFER_NEWER)
        return a->node > b->node;
    if (queue->tie_break == PREFER_GREATER_DEPTH)
        return a->depth != b->depth ? a->depth > b->depth : a->node < b->node;
    int order = strcmp(key_of(queue, a->node), key_of(queue, b->node));
    return order != 0 ? order < 0 : a->node < b->node;
}

static inline gboolean comes_before(const PriorityQueue *queue, TieBreak tie_break,
                                    const QueueEntry *a, const QueueEntry *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    if (tie_break == PREFER_GREATER_COST)
        return a->cost != b->cost ? a->cost > b->cost : a->node < b->node;
    return tie_break == PREFER_OLDER ? a->node < b->node : wins_unusual_tie(queue, a, b);
}

void priority_queue_push(PriorityQueue *queue, QueueEntry entry)
{
    if (vector_push(queue->heap) == NULL)
        return;
    QueueEntry *heap = vector_at(queue->heap, 0);
    gsize hole = queue->heap->length - 1;
    for (; hole > 0 && comes_before(queue, queue->tie_break, &entry, &heap[(hole - 1) / 2]);
         hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

G_ALWAYS_INLINE static inline void sift_down(PriorityQueue *queue, TieBreak tie_break,
                                             QueueEntry entry)
{
    QueueEntry *heap = vector_at(queue->heap, 0);
    gsize length = queue->heap->length, hole = 0;
    for (gsize child = 1; child < length; child = 2 * hole + 1) {
        if (child + 1 < length && comes_before(queue, tie_break, &heap[child + 1], &heap[child]))
            child++;
        if (!comes_before(queue, tie_break, &heap[child], &entry))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = entry;
}

gboolean priority_queue_pop(PriorityQueue *queue, QueueEntry *entry)
{
    if (queue->heap->length == 0)
        return FALSE;
    const QueueEntry *heap = vector_at(queue->heap, 0);
    QueueEntry last = heap[--queue->heap->length];
    *entry = heap[0];
    /* With its usual rule as a constant, A* takes 4% fewer instructions. */
    if (queue->tie_break == PREFER_GREATER_COST)
        sift_down(queue, PREFER_GREATER_COST, last);
    else
        sift_down(queue, queue->tie_break, last);
    return TRUE;
}

/* A bucket queue with a sorted front, and a binary heap for whatever fits neither.
 *
 * A search mostly pushes priorities at or a little above the one it last popped. Those that fall in
 * the current bucket, or below it, are sorted into the front. The others wait unsorted in a ring of
 * buckets, so every entry of the front comes before every entry of the ring. The heap may hold any
 * priority, and its top competes with the front at each pop. So the width of the buckets affects
 * only the speed, never the order, and no call has more than a bounded amount to sort. */
#include "search/store/priority-queue.h"

#include <string.h>

#define FIRST_SCALE 0x1p16
/* Higher priorities go to the heap, so that a bucket's number cannot overflow. */
#define HIGHEST_IN_BUCKETS 0x1p40
#define BUCKET_CAPACITY (QUEUE_FRONT * 3 / 4)
#define WORD_BITS 64

typedef struct {
    QueueEntry entry;
    guint32 next;
} Link;

PriorityQueue *priority_queue_new(Search *search, TieBreak tie_break)
{
    PriorityQueue *queue = search_scratch(search, sizeof(PriorityQueue), NULL);
    queue->tie_break = tie_break;
    queue->heap = vector_new(search, sizeof(QueueEntry));
    queue->keys = vector_new(search, sizeof(char));
    queue->key_starts = vector_new(search, sizeof(gsize));
    queue->links = vector_new(search, sizeof(Link));
    queue->scale = FIRST_SCALE;
    queue->current = -1;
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

static gboolean has_first_name(const PriorityQueue *queue, StateId a, StateId b)
{
    int order = strcmp(key_of(queue, a), key_of(queue, b));
    return order != 0 ? order < 0 : a < b;
}

G_ALWAYS_INLINE static inline gboolean comes_before(const PriorityQueue *queue, const QueueEntry *a,
                                                    const QueueEntry *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    if (queue->tie_break == PREFER_GREATER_COST)
        return a->cost != b->cost ? a->cost > b->cost : a->node < b->node;
    if (queue->tie_break == PREFER_OLDER)
        return a->node < b->node;
    if (queue->tie_break == PREFER_NEWER)
        return a->node > b->node;
    if (queue->tie_break == PREFER_GREATER_DEPTH)
        return a->depth != b->depth ? a->depth > b->depth : a->node < b->node;
    return has_first_name(queue, a->node, b->node);
}

G_ALWAYS_INLINE static inline void sift_up(PriorityQueue *queue, gsize hole, QueueEntry entry)
{
    QueueEntry *heap = VECTOR_ITEMS(queue->heap, QueueEntry);
    for (; hole > 0 && comes_before(queue, &entry, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

G_ALWAYS_INLINE static inline void push_on_heap(PriorityQueue *queue, QueueEntry entry)
{
    if (vector_push(queue->heap) != NULL)
        sift_up(queue, queue->heap->length - 1, entry);
}

/* The last entry nearly always belongs near the bottom, so the hole goes all the way down first. */
static QueueEntry pop_from_heap(PriorityQueue *queue)
{
    QueueEntry *heap = VECTOR_ITEMS(queue->heap, QueueEntry);
    QueueEntry top = heap[0];
    gsize length = --queue->heap->length, hole = 0;
    for (gsize child = 1; child < length; child = 2 * hole + 1) {
        if (child + 1 < length && comes_before(queue, &heap[child + 1], &heap[child]))
            child++;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(queue, hole, heap[length]);
    return top;
}

/* Makes room in the front by moving its worse half to the heap. */
static void spill_front(PriorityQueue *queue)
{
    const guint half = QUEUE_FRONT / 2;
    for (guint i = half; i-- > 0;)
        push_on_heap(queue, queue->front[i]);
    memcpy(queue->front, queue->front + half, half * sizeof(QueueEntry));
    queue->front_length = half;
}

/* Sorts an entry into the first `length` entries of the front. */
G_ALWAYS_INLINE static inline void sort_into_front(PriorityQueue *queue, guint length,
                                                   QueueEntry entry)
{
    QueueEntry *hole = &queue->front[length];
    for (; hole > queue->front && comes_before(queue, hole - 1, &entry); hole--)
        *hole = hole[-1];
    *hole = entry;
}

G_ALWAYS_INLINE static inline void push_on_front(PriorityQueue *queue, QueueEntry entry)
{
    if (G_UNLIKELY(queue->front_length == QUEUE_FRONT))
        spill_front(queue);
    sort_into_front(queue, queue->front_length++, entry);
}

static gint64 bucket_of(const PriorityQueue *queue, Cost priority)
{
    return (gint64)(MIN(priority, HIGHEST_IN_BUCKETS) * queue->scale);
}

static guint place_in_ring(gint64 bucket)
{
    return (guint)bucket % QUEUE_BUCKETS;
}

/* The first bucket that is not empty, or G_MAXINT64 if there is none. */
static inline gint64 next_bucket(const PriorityQueue *queue)
{
    for (gint64 bucket = queue->current + 1; bucket < queue->current + QUEUE_BUCKETS;) {
        guint place = place_in_ring(bucket);
        guint64 bits = queue->occupied[place / WORD_BITS] >> place % WORD_BITS;
        if (bits != 0)
            return bucket + __builtin_ctzll(bits);
        bucket += WORD_BITS - place % WORD_BITS;
    }
    return G_MAXINT64;
}

/* Empties a bucket into an array, in the order of pushing. Returns how many entries it had. */
static inline guint empty_bucket(PriorityQueue *queue, gint64 bucket, QueueEntry *entries)
{
    Link *links = VECTOR_ITEMS(queue->links, Link);
    guint place = place_in_ring(bucket), size = queue->sizes[place];
    Link *link = &links[queue->heads[place] - 1];
    for (guint i = size - 1; i > 0; i--, link = &links[link->next - 1])
        entries[i] = link->entry;
    entries[0] = link->entry;

    link->next = queue->free_link;
    queue->free_link = queue->heads[place];
    queue->sizes[place] = 0;
    queue->occupied[place / WORD_BITS] &= ~((guint64)1 << place % WORD_BITS);
    return size;
}

G_ALWAYS_INLINE static inline void push_on_bucket(PriorityQueue *queue, guint place,
                                                  QueueEntry entry)
{
    if (G_UNLIKELY(queue->free_link == 0)) {
        Link *added = vector_push(queue->links);
        if (added == NULL)
            return;
        added->next = 0;
        queue->free_link = (guint32)queue->links->length;
    }
    guint32 taken = queue->free_link;
    Link *link = &VECTOR_ITEMS(queue->links, Link)[taken - 1];
    queue->free_link = link->next;
    link->entry = entry;
    link->next = queue->heads[place];
    queue->heads[place] = taken;
    queue->sizes[place]++;
    queue->occupied[place / WORD_BITS] |= (guint64)1 << place % WORD_BITS;
}

/* Doubles the width of the buckets until the ring reaches this priority. */
G_NO_INLINE static void widen_buckets(PriorityQueue *queue, Cost priority)
{
    if (queue->current < 0) {
        queue->current = bucket_of(queue, priority);
        return;
    }
    for (gint64 bucket; (bucket = next_bucket(queue)) != G_MAXINT64;) {
        QueueEntry entries[BUCKET_CAPACITY];
        for (guint i = empty_bucket(queue, bucket, entries); i-- > 0;)
            push_on_heap(queue, entries[i]);
    }
    while (bucket_of(queue, priority) - queue->current >= QUEUE_BUCKETS) {
        queue->scale /= 2;
        queue->current /= 2;
    }
}

void priority_queue_insert(PriorityQueue *queue, Cost priority, Cost cost, StateId node,
                           guint32 depth)
{
    QueueEntry entry = {priority, cost, node, depth};
    if (G_UNLIKELY(!(priority < HIGHEST_IN_BUCKETS))) {
        push_on_heap(queue, entry);
        return;
    }
    if (G_UNLIKELY(bucket_of(queue, priority) - queue->current >= QUEUE_BUCKETS))
        widen_buckets(queue, priority);

    gint64 bucket = bucket_of(queue, priority);
    if (bucket <= queue->current)
        push_on_front(queue, entry);
    else if (queue->sizes[place_in_ring(bucket)] < BUCKET_CAPACITY)
        push_on_bucket(queue, place_in_ring(bucket), entry);
    else
        push_on_heap(queue, entry);
}

/* Moves on to the lowest bucket that has an entry, in the ring or in the heap. */
static void advance(PriorityQueue *queue)
{
    gint64 next = next_bucket(queue);
    if (queue->heap->length > 0) {
        gint64 lowest = bucket_of(queue, VECTOR_ITEMS(queue->heap, QueueEntry)->priority);
        if (lowest < next) {
            queue->current = MAX(queue->current, lowest);
            return;
        }
    }
    if (next == G_MAXINT64)
        return;
    queue->current = next;
    queue->front_length = empty_bucket(queue, next, queue->front);
    for (guint i = 1; i < queue->front_length; i++)
        sort_into_front(queue, i, queue->front[i]);
}

gboolean priority_queue_fill_front(PriorityQueue *queue)
{
    if (queue->front_length == 0)
        advance(queue);
    if (queue->heap->length > 0 &&
        (queue->front_length == 0 || comes_before(queue, VECTOR_ITEMS(queue->heap, QueueEntry),
                                                  &queue->front[queue->front_length - 1])))
        push_on_front(queue, pop_from_heap(queue));
    return queue->front_length > 0;
}

/* A bucket queue with a sorted front, and a binary heap for whatever fits neither.
 *
 * A search mostly pushes priorities at or a little above the one it last popped. Those that fall in
 * the current bucket, or below it, are sorted into the front. The others wait unsorted in a ring of
 * buckets, so every entry of the front comes before every entry of the ring. The heap may hold any
 * priority, and its top competes with the front at each pop. So the width of the buckets affects
 * only the speed, never the order, and no call has more than a bounded amount to sort.
 *
 * An entry of the ring is rounded only when its bucket's turn comes, as by then it is often stale.
 */
#include "search/store/priority-queue.h"

#include <string.h>

/* The buckets start 2^-16 wide. */
#define FIRST_BIAS 0x1p36
/* A higher priority, such as an infinite one, never makes the buckets wider. */
#define HIGHEST_TO_FIT 0x1p40
#define BUCKET_CAPACITY (QUEUE_FRONT - 64)
/* An entry that would go deeper than this into the front goes to the heap. */
#define DEEPEST_INSERTION 16
#define SHORT_SORT 12
#define SHORT_BUCKET 48
#define NO_BUCKET (G_MININT64 / 2)
#define WORD_BITS 64

typedef struct {
    QueueEntry entry;
    guint32 next;
} Link;

PriorityQueue *priority_queue_new(Search *search, TieBreak tie_break, const Vector *costs)
{
    PriorityQueue *queue = search_scratch(search, sizeof(PriorityQueue), NULL);
    queue->tie_break = tie_break;
    queue->costs = costs;
    queue->heap = vector_new(search, sizeof(QueueEntry));
    queue->keys = vector_new(search, sizeof(char));
    queue->key_starts = vector_new(search, sizeof(gsize));
    queue->links = vector_new(search, sizeof(Link));
    queue->bias = FIRST_BIAS;
    queue->current = NO_BUCKET;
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

/* Numbers that are not negative compare as their bits do. */
static inline guint64 bits_of(Cost cost)
{
    guint64 bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    return bits;
}

/* Whether a < b, or a = b and the tie is won. It takes no branch. */
static inline gboolean is_less(guint64 a, guint64 b, gboolean wins_tie)
{
    return a < b + (guint64)wins_tie;
}

G_ALWAYS_INLINE static inline gboolean comes_before(const PriorityQueue *queue, const QueueEntry *a,
                                                    const QueueEntry *b)
{
    gboolean wins_tie = a->node < b->node;
    if (G_LIKELY(queue->tie_break == PREFER_GREATER_COST))
        wins_tie = is_less(bits_of(b->cost), bits_of(a->cost), wins_tie);
    else if (queue->tie_break == PREFER_NEWER)
        wins_tie = a->node > b->node;
    else if (queue->tie_break == PREFER_GREATER_DEPTH)
        wins_tie = is_less(b->depth, a->depth, wins_tie);
    else if (queue->tie_break == PREFER_FIRST_NAME && a->priority == b->priority)
        wins_tie = has_first_name(queue, a->node, b->node);
    return is_less(bits_of(a->priority), bits_of(b->priority), wins_tie);
}

G_ALWAYS_INLINE static inline QueueEntry rounded(QueueEntry entry)
{
    return (QueueEntry){cost_rounded(entry.priority), cost_rounded(entry.cost), entry.node,
                        entry.depth};
}

static inline Cost least_cost(const PriorityQueue *queue, StateId node)
{
    return VECTOR_ITEMS(queue->costs, Cost)[node + 1];
}

/* Whether a cheaper entry has replaced this rounded one. A path counts as cheaper only by a margin
 * that cost_less() sets, so the first test lets nearly every live entry skip the rounding. */
static inline gboolean is_stale(const PriorityQueue *queue, const QueueEntry *entry)
{
    Cost g = least_cost(queue, entry->node);
    return entry->cost > g * (1 + 4e-13) && entry->cost > cost_rounded(g);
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
        if (child + 1 < length)
            child += (gsize)comes_before(queue, &heap[child + 1], &heap[child]);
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

/* Adds an entry to an array that is sorted with the best last. */
G_ALWAYS_INLINE static inline void insert_sorted(const PriorityQueue *queue, QueueEntry *entries,
                                                 guint length, QueueEntry entry)
{
    QueueEntry *hole = &entries[length];
    for (; hole > entries && comes_before(queue, hole - 1, &entry); hole--)
        *hole = hole[-1];
    *hole = entry;
}

/* A merge sort that puts the best last. `spare` has room for half of the entries. */
static void sort_entries(const PriorityQueue *queue, QueueEntry *entries, guint length,
                         QueueEntry *spare)
{
    if (length <= SHORT_SORT) {
        for (guint i = 1; i < length; i++)
            insert_sorted(queue, entries, i, entries[i]);
        return;
    }
    guint half = length / 2;
    sort_entries(queue, entries, half, spare);
    sort_entries(queue, entries + half, length - half, spare);
    if (!comes_before(queue, &entries[half - 1], &entries[half]))
        return;

    memcpy(spare, entries, half * sizeof *entries);
    const QueueEntry *left = spare, *right = entries + half;
    QueueEntry *merged = entries;
    while (left < spare + half && right < entries + length) {
        gsize takes_right = (gsize)comes_before(queue, left, right);
        *merged++ = *(takes_right ? right : left);
        right += takes_right;
        left += 1 - takes_right;
    }
    memcpy(merged, left, (gsize)(spare + half - left) * sizeof *entries);
}

G_ALWAYS_INLINE static inline void push_on_front(PriorityQueue *queue, QueueEntry entry)
{
    if (G_UNLIKELY(queue->front_length == QUEUE_FRONT))
        spill_front(queue);
    insert_sorted(queue, queue->front, queue->front_length++, entry);
}

/* Adding the bias rounds the priority to a whole number of buckets, which its low bits then count.
 */
static inline gint64 bucket_of(const PriorityQueue *queue, Cost priority)
{
    return (gint64)bits_of(priority + queue->bias);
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

/* Fills the empty front with the entries of a bucket that are not stale. A short bucket is sorted
 * in the same pass, as the end of each further loop would be mispredicted. */
static void load_front(PriorityQueue *queue, gint64 bucket)
{
    Link *links = VECTOR_ITEMS(queue->links, Link), *link = NULL;
    guint place = place_in_ring(bucket), length = 0;
    gboolean is_short = queue->sizes[place] <= SHORT_BUCKET;
    guint32 next = queue->heads[place];
    do {
        link = &links[next - 1];
        next = link->next;
        if (link->entry.cost > least_cost(queue, link->entry.node))
            continue;
        QueueEntry entry = rounded(link->entry);
        /* Rounding may show that the entry belongs in a later bucket. */
        if (G_UNLIKELY(bucket_of(queue, entry.priority) > bucket))
            push_on_heap(queue, entry);
        else if (is_short)
            insert_sorted(queue, queue->front, length++, entry);
        else
            queue->front[length++] = entry;
    } while (next != 0);
    if (!is_short) {
        QueueEntry spare[BUCKET_CAPACITY / 2];
        sort_entries(queue, queue->front, length, spare);
    }
    queue->front_length = length;
    queue->current = bucket;

    link->next = queue->free_link;
    queue->free_link = queue->heads[place];
    queue->heads[place] = 0;
    queue->sizes[place] = 0;
    queue->occupied[place / WORD_BITS] &= ~((guint64)1 << place % WORD_BITS);
}

/* There must be a free link. */
G_ALWAYS_INLINE static inline void push_on_bucket(PriorityQueue *queue, guint place,
                                                  QueueEntry entry)
{
    guint32 taken = queue->free_link;
    Link *link = &VECTOR_ITEMS(queue->links, Link)[taken - 1];
    queue->free_link = link->next;
    link->entry = entry;
    link->next = queue->heads[place];
    queue->heads[place] = taken;
    queue->sizes[place]++;
    queue->occupied[place / WORD_BITS] |= (guint64)1 << place % WORD_BITS;
}

static void empty_front(PriorityQueue *queue)
{
    while (queue->front_length > 0)
        push_on_heap(queue, queue->front[--queue->front_length]);
}

/* Doubles the width of the buckets until the ring reaches this priority. That renumbers
 * them, so every entry first moves to the heap. */
static void widen_buckets(PriorityQueue *queue, Cost priority)
{
    Cost lowest = 0;
    memcpy(&lowest, &queue->current, sizeof lowest);
    lowest -= queue->bias;

    empty_front(queue);
    for (gint64 bucket; (bucket = next_bucket(queue)) != G_MAXINT64;) {
        load_front(queue, bucket);
        empty_front(queue);
    }
    do {
        queue->bias *= 2;
        queue->current = bucket_of(queue, lowest);
    } while (bucket_of(queue, priority) - queue->current >= QUEUE_BUCKETS);
}

/* Rounds an entry, and puts it in the front or the heap. */
G_NO_INLINE static void push_outside_ring(PriorityQueue *queue, Cost priority, Cost cost,
                                          StateId node, guint32 depth)
{
    QueueEntry entry = rounded((QueueEntry){priority, cost, node, depth});
    gint64 bucket = bucket_of(queue, entry.priority);
    guint length = queue->front_length;

    if (G_UNLIKELY(queue->current == NO_BUCKET))
        queue->current = bucket;
    if (bucket <= queue->current &&
        (length <= DEEPEST_INSERTION ||
         comes_before(queue, &entry, &queue->front[length - DEEPEST_INSERTION]))) {
        push_on_front(queue, entry);
        return;
    }
    push_on_heap(queue, entry);
    if (bucket - queue->current >= QUEUE_BUCKETS && entry.priority < HIGHEST_TO_FIT)
        widen_buckets(queue, entry.priority);
}

G_NO_INLINE static void push_on_new_link(PriorityQueue *queue, guint place, Cost priority,
                                         Cost cost, StateId node, guint32 depth)
{
    Link *added = vector_push(queue->links);
    if (added == NULL)
        return;
    added->next = 0;
    queue->free_link = (guint32)queue->links->length;
    push_on_bucket(queue, place, (QueueEntry){priority, cost, node, depth});
}

void priority_queue_insert(PriorityQueue *queue, Cost priority, Cost cost, StateId node,
                           guint32 depth)
{
    /* Rounding may lower the priority a little, and its bucket must not come too late. */
    gint64 bucket = bucket_of(queue, priority * (1 - 1e-12));
    guint place = place_in_ring(bucket);
    if (bucket <= queue->current || bucket >= queue->current + QUEUE_BUCKETS ||
        queue->sizes[place] == BUCKET_CAPACITY)
        push_outside_ring(queue, priority, cost, node, depth);
    else if (queue->free_link == 0)
        push_on_new_link(queue, place, priority, cost, node, depth);
    else
        push_on_bucket(queue, place, (QueueEntry){priority, cost, node, depth});
}

/* Puts the best entry of all at the end of the front. Returns FALSE if the queue is empty. */
G_NO_INLINE static gboolean bring_best_to_front(PriorityQueue *queue)
{
    const Vector *heap = queue->heap;
    while (queue->front_length == 0) {
        gint64 next = next_bucket(queue), lowest = G_MAXINT64;
        if (heap->length > 0)
            lowest = bucket_of(queue, VECTOR_ITEMS(heap, QueueEntry)->priority);
        if (lowest < next) {
            queue->current = MAX(queue->current, lowest);
            break;
        }
        if (next == G_MAXINT64)
            return FALSE;
        load_front(queue, next);
    }
    if (heap->length > 0 &&
        (queue->front_length == 0 || comes_before(queue, VECTOR_ITEMS(heap, QueueEntry),
                                                  &queue->front[queue->front_length - 1])))
        push_on_front(queue, pop_from_heap(queue));
    return TRUE;
}

const QueueEntry *priority_queue_peek(PriorityQueue *queue)
{
    for (; search_tick(queue->heap->search); queue->front_length--) {
        if ((queue->front_length == 0 || queue->heap->length > 0) && !bring_best_to_front(queue))
            return NULL;
        const QueueEntry *best = &queue->front[queue->front_length - 1];
        if (!is_stale(queue, best))
            return best;
    }
    return NULL;
}

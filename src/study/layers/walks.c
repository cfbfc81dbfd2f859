/* The walks that end at each state are passed on along its moves, once for each length.
 *
 * For the 4,096 layers of the largest Tower of Hanoi that would take billions of additions, though
 * nearly all walks stay near the start. So only the walks within a range of the nearest states are
 * followed. Those that leave the range are overestimated, and if they could show in a result, the
 * count is made again over a wider range. */
#include "study/layers/walks.h"

#include <math.h>

#define FIRST_RANGE 4096
#define MOST_ADDITIONS 250000000
/* Missing this share of the walks cannot change a count that is shown to three digits. */
#define MOST_MISSED_SHARE 1e-6

typedef struct {
    const guint32 *first;
    const StateId *targets;
    StateId linked;     /* How many states have their moves listed. */
    guint32 most_moves; /* The most moves that any of those states has. */
    Search *search;
    guint64 additions;

    StateId range;
    StateId reached; /* No walk has yet ended at a state from here on. */
    Vector *ending;  /* Of BigCount: the walks that end at each state of the range. */
    Vector *next;
} Walker;

/* Makes every walk one move longer. Returns how many leave the range with that move. */
static BigCount lengthen(Walker *walker, BigCount *all)
{
    Vector *previous = walker->ending;
    BigCount *ending = vector_at(previous, 0), *next = vector_at(walker->next, 0), leaving = {0};
    StateId reached = walker->reached;

    for (StateId state = 0; state < walker->reached; state++) {
        BigCount walks = ending[state];
        ending[state] = (BigCount){0};
        for (guint32 i = walker->first[state]; walks.bits != 0 && i < walker->first[state + 1];
             i++) {
            StateId target = walker->targets[i];
            BigCount *sum = target < walker->range ? &next[target] : &leaving;
            *sum = big_count_add(*sum, walks);
            reached = MAX(reached, target + 1);
        }
    }
    walker->additions += walker->first[walker->reached] + walker->reached;
    walker->reached = MIN(reached, walker->range);
    walker->ending = walker->next;
    walker->next = previous;

    *all = leaving;
    for (StateId state = 0; state < walker->reached; state++)
        *all = big_count_add(*all, next[state]);
    return leaving;
}

/* Adds two numbers that are given, and returned, as logarithms to base ten. */
static double add_magnitudes(double a, double b)
{
    return isinf(MIN(a, b)) ? MAX(a, b) : MAX(a, b) + log10(1 + pow(10, -fabs(a - b)));
}

static gboolean is_negligible(double missed, BigCount all)
{
    return isinf(missed) ||
           (!big_count_is_exact(all) && missed < big_count_log10(all) + log10(MOST_MISSED_SHARE));
}

static gboolean may_go_on(Walker *walker)
{
    return walker->additions < MOST_ADDITIONS && search_poll(walker->search);
}

/* Appends to `counts` for as long as the walks that leave the range are negligible. */
static void count_within_range(Walker *walker, guint longest, GArray *counts)
{
    double missed = -INFINITY; /* The logarithm of the most walks that may have been missed. */

    if (!vector_reset(walker->ending, walker->range) || !vector_reset(walker->next, walker->range))
        return;
    *(BigCount *)vector_at(walker->ending, 0) = (BigCount){1, 0};
    walker->reached = 1;
    for (guint length = 1; length <= longest && may_go_on(walker); length++) {
        BigCount all, leaving = lengthen(walker, &all);
        missed += log10(walker->most_moves);
        if (!is_negligible(missed, all))
            return;
        missed = add_magnitudes(missed, big_count_log10(leaving));
        if (length == counts->len)
            g_array_append_val(counts, all);
    }
}

GArray *count_walks(const Adjacency *adjacency, guint longest, Search *search)
{
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(BigCount));
    g_array_append_val(counts, ((BigCount){1, 0}));
    if (longest == 0)
        return counts;

    Walker walker = {
        .first = vector_at(adjacency->first, 0),
        .targets = vector_at(adjacency->targets, 0),
        .linked = (StateId)adjacency->first->length - 1,
        .search = search,
        .ending = vector_new(search, sizeof(BigCount)),
        .next = vector_new(search, sizeof(BigCount)),
    };
    for (StateId state = 0; state < walker.linked; state++)
        walker.most_moves = MAX(walker.most_moves, walker.first[state + 1] - walker.first[state]);
    while (counts->len <= longest && walker.range < walker.linked && may_go_on(&walker)) {
        walker.range = MIN(MAX(FIRST_RANGE, 2 * walker.range), walker.linked);
        count_within_range(&walker, longest, counts);
    }
    return counts;
}

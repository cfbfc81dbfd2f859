/* Godfrey's method counts the rows without laying a card.
 *
 * Give each free slot s a variable x[s]. The two cards of a missing number lie a distance d apart,
 * and that number's factor is the sum of x[s]·x[s+d] over all its free places. In the product of
 * the factors, a row is a term that has each variable once; every other term lacks one. Multiply by
 * all the variables, and add up the values for every choice of signs x[s] = ±1: each row gives 1
 * each time, and the other terms cancel. So the sum is the count times 2 for each free slot.
 *
 * Negating the odd slots or the even ones changes no term, so one of each stays positive, near the
 * centre. If no pair is given, nor does reversing the row, and an eighth of the terms are enough.
 *
 *     left end | left wing | centre | right wing | right end
 *
 * No pair reaches from one end to the other, so a factor is the sum of one part from each, and two
 * small tables give a whole block of terms. A task fixes the signs of the left wing. It goes
 * through those of the right wing in Gray code, so that a step flips just one slot, and updates the
 * tables. On an empty row a step also flips that slot's mirror image, so what the task fixes is
 * where the wings differ from each other's mirror image. Slots count from 0 here. */
#include "puzzles/langford/solver/signed-sum.h"

#include "puzzles/langford/solver/block.h"
#include "search/system/parallel-for.h"

#define BLOCKS_PER_REPORT 16

/* A set of slots or of distances, with a bit for each. */
typedef guint64 Set;

typedef struct {
    guint pairs;
    Set free, distances;
    Set centre, left_end, right_end, left_wing, right_wing;
    gboolean is_empty;
    BlockAdder add_block;
    Total *totals; /* One for each thread. */
} Sum;

typedef struct {
    const Sum *sum;
    gint16 signs[2 * MOST_SUMMED][END_CHOICES]; /* By slot, and by the choice for its end. */
    Block block;
} Row;

static const Set even_numbers = 0x5555555555555555;

static Set only(guint member)
{
    return (Set)1 << member;
}

static guint size_of(Set set)
{
    return __builtin_popcountll(set);
}

/* The lowest `count` members, or all if there are fewer. */
static Set lowest(Set set, guint count)
{
    Set rest = set;
    for (; count > 0 && rest != 0; count--)
        rest &= rest - 1;
    return set ^ rest;
}

static Set highest(Set set, guint count)
{
    return set ^ lowest(set, size_of(set) - MIN(count, size_of(set)));
}

/* The member that has `rank` others below it. */
static guint member_at(Set set, guint rank)
{
    return __builtin_ctzll(set ^ lowest(set, rank));
}

static guint mirrored(const Sum *sum, guint slot)
{
    return 2 * sum->pairs - 1 - slot;
}

/* Two signs that differ reduce a factor by 2. Factors of even distances are stored halved. */
static int step_of(guint distance)
{
    return distance % 2 == 0 ? 1 : 2;
}

/* A place that touches neither end is counted with the left end. */
static gint16 *partials_of_place(Row *row, guint slot, guint distance)
{
    gboolean is_right = (row->sum->right_end & (only(slot) | only(slot + distance))) != 0;
    return (is_right ? &row->block.right : &row->block.left)->partial[distance];
}

/* Each bit of a choice negates one slot of the end. */
static void set_end_signs(Row *row, End *end, Set slots)
{
    end->choices = 1U << size_of(slots);
    for (guint choice = 0; choice < end->choices; choice++)
        end->sign[choice] = __builtin_parity(choice) ? -1 : 1;
    for (guint bit = 0; slots != 0; bit++, slots &= slots - 1)
        for (guint choice = 0; choice < END_CHOICES; choice++)
            row->signs[__builtin_ctzll(slots)][choice] = choice >> bit & 1 ? -1 : 1;
}

static void set_signs(Row *row)
{
    for (Set slots = row->sum->free; slots != 0; slots &= slots - 1)
        for (guint choice = 0; choice < END_CHOICES; choice++)
            row->signs[__builtin_ctzll(slots)][choice] = 1;
    set_end_signs(row, &row->block.left, row->sum->left_end);
    set_end_signs(row, &row->block.right, row->sum->right_end);
}

/* An odd factor cannot be halved, so it gets 1 added first. That changes no count, as the new terms
 * of the product have too few variables, and cancel. */
static void set_partials(Row *row, guint distance)
{
    const Sum *sum = row->sum;
    int step = step_of(distance);
    /* A distance that no missing pair has leaves the product as it is. */
    gboolean is_used = (sum->distances & only(distance)) != 0;
    Set places = is_used ? sum->free & sum->free >> distance : 0;
    gint16 greatest = (gint16)(is_used ? (size_of(places) * step + 1) / 2 : 1);

    for (guint choice = 0; choice < END_CHOICES; choice++)
        row->block.left.partial[distance][choice] = greatest;
    for (; places != 0; places &= places - 1) {
        guint slot = __builtin_ctzll(places);
        gint16 *restrict partials = partials_of_place(row, slot, distance);
        for (guint choice = 0; choice < END_CHOICES; choice++)
            partials[choice] -=
                (gint16)(step * (row->signs[slot][choice] != row->signs[slot + distance][choice]));
    }
}

static void add_multiple(gint16 *restrict partials, const gint16 *restrict signs, int times)
{
    for (guint choice = 0; choice < END_CHOICES; choice++)
        partials[choice] += (gint16)(times * signs[choice]);
}

/* Flips the sign of one slot of a wing, and updates the tables. */
static void flip(Row *row, guint slot)
{
    int sign = -row->signs[slot][0];
    for (Set distances = row->sum->distances; distances != 0; distances &= distances - 1) {
        guint distance = __builtin_ctzll(distances);
        int change = sign * step_of(distance);
        if (row->sum->free & only(slot) >> distance)
            add_multiple(partials_of_place(row, slot - distance, distance),
                         row->signs[slot - distance], change);
        if (row->sum->free & only(slot + distance))
            add_multiple(partials_of_place(row, slot, distance), row->signs[slot + distance],
                         change);
    }
    for (guint choice = 0; choice < END_CHOICES; choice++) {
        row->signs[slot][choice] = (gint16)sign;
        row->block.left.sign[choice] *= -1;
    }
}

/* Each bit of `task` negates one slot of the left wing. */
static void set_up(Row *row, guint64 task)
{
    set_signs(row);
    for (guint distance = LEAST_DISTANCE; distance <= MOST_DISTANCE; distance++)
        set_partials(row, distance);
    for (; task != 0; task &= task - 1)
        flip(row, member_at(row->sum->left_wing, __builtin_ctzll(task)));
}

static void add_wings(ParallelFor *loop, guint thread, guint64 task, void *data)
{
    const Sum *sum = data;
    Row row = {.sum = sum};
    Set stepped = sum->right_wing;
    guint copies = 1;
    Total total = {0};

    /* Flipping the first slot where the wings differ would only give the reversals of these rows.
     * So that slot is fixed, and the terms count twice. */
    if (sum->is_empty && task != 0) {
        stepped ^= only(mirrored(sum, member_at(sum->left_wing, __builtin_ctzll(task))));
        copies = 2;
    }
    guint blocks = 1U << size_of(stepped);
    WorkDone work = {.expanded = (guint64)MIN(blocks, BLOCKS_PER_REPORT)
                                 << size_of(sum->left_end | sum->right_end)};

    set_up(&row, task);
    for (guint block = 0; block < blocks; block++) {
        if (block % BLOCKS_PER_REPORT == 0 && !parallel_report(loop, work))
            return;
        if (block > 0) {
            guint slot = member_at(stepped, __builtin_ctz(block));
            flip(&row, slot);
            if (sum->is_empty)
                flip(&row, mirrored(sum, slot));
        }
        sum->add_block(&row.block, &total);
    }
    total_add(&sum->totals[thread], total.high * copies, total.low * copies);
}

/* The slots that one missing pair could join to any of `slots`. */
static Set reach_of(const Sum *sum, Set slots)
{
    Set reach = 0;
    for (Set distances = sum->distances; distances != 0; distances &= distances - 1)
        reach |= slots << __builtin_ctzll(distances) | slots >> __builtin_ctzll(distances);
    return reach;
}

/* Finds the ends that give the largest block. A tie goes to the longer left end, as its choices
 * fill the lanes of a vector. */
static void choose_ends(Sum *sum, Set slots)
{
    for (guint length = 0; length <= MOST_END_SLOTS; length++) {
        Set left = lowest(slots, length);
        Set right = highest(slots & ~left & ~reach_of(sum, left), MOST_END_SLOTS);
        if (sum->is_empty) {
            right &= highest(slots, length);
            if (size_of(right) != size_of(left))
                return;
        }
        if (size_of(left | right) >= size_of(sum->left_end | sum->right_end)) {
            sum->left_end = left;
            sum->right_end = right;
        }
    }
}

/* The first of `slots` from `slot` on, or else the last one. */
static Set one_near(Set slots, guint slot)
{
    return slots >> slot != 0 ? lowest(slots >> slot << slot, 1) : highest(slots, 1);
}

static Sum plan_sum(const CardRow *given)
{
    Sum sum = {given->pairs, .free = only(2 * given->pairs) - 1};
    for (guint card = 1; card <= given->pairs; card++) {
        sum.free &= ~(slot_bit(given->of[card].left) | slot_bit(given->of[card].right));
        if (given->of[card].left == 0)
            sum.distances |= only(card + 1);
    }
    g_assert(given->pairs > 0);
    sum.is_empty = size_of(sum.distances) == given->pairs;
    sum.centre = one_near(sum.free & even_numbers, given->pairs - 1) |
                 one_near(sum.free & ~even_numbers, given->pairs - 1);
    choose_ends(&sum, sum.free ^ sum.centre);

    Set wings = sum.free & ~(sum.centre | sum.left_end | sum.right_end);
    sum.left_wing = lowest(wings, size_of(wings) / 2);
    sum.right_wing = wings ^ sum.left_wing;
    return sum;
}

/* Divides by 2 for each slot whose sign varied, less the 2 saved by each even distance. */
static guint64 count_in(Total total, const Sum *sum)
{
    guint twos = size_of(sum->free ^ sum->centre) - size_of(sum->distances & even_numbers);
    g_assert(twos <= LOW_BITS && total.low % (1 << twos) == 0);
    return total.high << (LOW_BITS - twos) | (guint64)total.low >> twos;
}

guint64 signed_sum_count_rows(Search *search, const CardRow *given, double share)
{
    g_assert(given->pairs <= MOST_SUMMED);
    if (signed_sum_cancels(given->pairs))
        return 0;

    guint threads = parallel_thread_count(search);
    g_autofree Total *totals = g_new0(Total, threads);
    Sum sum = plan_sum(given);
    sum.add_block = block_choose_adder(search->options.simd);
    sum.totals = totals;

    parallel_for(search, only(size_of(sum.left_wing)), share, add_wings, &sum);
    for (guint thread = 1; thread < threads; thread++)
        total_add(&totals[0], totals[thread].high, totals[thread].low);
    return search_is_running(search) ? count_in(totals[0], &sum) : 0;
}

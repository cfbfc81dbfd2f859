/* Godfrey's method counts the rows without laying a card.
 *
 * Give each slot s a variable x[s]. The two cards of a number lie a distance d apart, and that
 * number's factor is the sum of x[s]·x[s+d] over all its places. In the product of the factors, a
 * row is a term that has each variable once; every other term lacks one. Multiply by all the
 * variables, and add up the values for every choice of signs x[s] = ±1: each row gives 1 each time,
 * and the other terms cancel. So the sum is the count times 4^n.
 *
 * An eighth of the terms are enough. Negating the odd slots or the even ones changes no term, so
 * the two slots in the centre stay positive. Nor does reversing the row.
 *
 *     left end | left wing | centre | right wing | right end
 *
 * No pair reaches from one end to the other, so a factor is the sum of one part from each, and two
 * small tables give a whole block of terms. A task fixes where the wings differ from each other's
 * mirror image. It goes through their signs in Gray code, so that a step flips just one slot and
 * its mirror image, and updates the tables. Slots count from 0 here. */
#include "puzzles/langford/solver/signed-sum.h"

#include "puzzles/langford/solver/block.h"
#include "search/system/parallel-for.h"

#define BLOCKS_PER_REPORT 16

typedef struct {
    guint pairs;
    guint end_slots;
    guint wing_slots;
    BlockAdder add_block;
    Total *totals; /* One for each thread. */
} Sum;

typedef struct {
    const Sum *sum;
    gint16 signs[2 * MOST_SUMMED][END_CHOICES]; /* By slot, and by the choice for its end. */
    Block block;
} Row;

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
    gboolean is_right = mirrored(row->sum, slot + distance) < row->sum->end_slots;
    return (is_right ? &row->block.right : &row->block.left)->partial[distance];
}

static void set_signs(Row *row)
{
    const Sum *sum = row->sum;
    for (guint slot = 0; slot < sum->pairs; slot++)
        for (guint choice = 0; choice < END_CHOICES; choice++)
            row->signs[slot][choice] = row->signs[mirrored(sum, slot)][choice] =
                slot < sum->end_slots && (choice >> slot & 1) ? -1 : 1;
    for (guint choice = 0; choice < row->block.choices; choice++)
        row->block.left.sign[choice] = row->block.right.sign[choice] =
            __builtin_parity(choice) ? -1 : 1;
}

static void set_partials(Row *row, guint distance)
{
    guint places = 2 * row->sum->pairs - distance;
    int step = step_of(distance);
    /* A distance that no pair has leaves the product as it is. */
    gboolean is_used = distance <= row->sum->pairs + 1;

    for (guint choice = 0; choice < END_CHOICES; choice++)
        row->block.left.partial[distance][choice] = (gint16)(is_used ? places * step / 2 : 1);
    for (guint slot = 0; is_used && slot < places; slot++) {
        gint16 *partials = partials_of_place(row, slot, distance);
        for (guint choice = 0; choice < row->block.choices; choice++)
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
    for (guint distance = LEAST_DISTANCE; distance <= row->sum->pairs + 1; distance++) {
        int change = sign * step_of(distance);
        if (slot >= distance)
            add_multiple(partials_of_place(row, slot - distance, distance),
                         row->signs[slot - distance], change);
        if (slot + distance < 2 * row->sum->pairs)
            add_multiple(partials_of_place(row, slot, distance), row->signs[slot + distance],
                         change);
    }
    for (guint choice = 0; choice < END_CHOICES; choice++) {
        row->signs[slot][choice] = (gint16)sign;
        row->block.left.sign[choice] *= -1;
    }
}

static void set_up(Row *row, guint64 differences)
{
    set_signs(row);
    for (guint distance = LEAST_DISTANCE; distance <= MOST_DISTANCE; distance++)
        set_partials(row, distance);
    for (; differences != 0; differences &= differences - 1)
        flip(row, row->sum->end_slots + __builtin_ctzll(differences));
}

/* Flipping the first slot where the wings differ would only give the reversals of these rows. So
 * that slot is fixed, and the terms count twice. */
static void add_wings(ParallelFor *loop, guint thread, guint64 differences, void *data)
{
    const Sum *sum = data;
    Row row = {sum, .block.choices = 1U << sum->end_slots};
    guint held = differences != 0 ? (guint)__builtin_ctzll(differences) : sum->wing_slots;
    guint copies = differences != 0 ? 2 : 1, blocks = (1U << sum->wing_slots) / copies;
    WorkDone work = {.expanded = (guint64)MIN(blocks, BLOCKS_PER_REPORT) << 2 * sum->end_slots};
    Total total = {0};

    set_up(&row, differences);
    for (guint block = 0; block < blocks; block++) {
        if (block % BLOCKS_PER_REPORT == 0 && !parallel_report(loop, work))
            return;
        if (block > 0) {
            guint bit = __builtin_ctz(block), slot = sum->end_slots + bit + (bit >= held);
            flip(&row, slot);
            flip(&row, mirrored(sum, slot));
        }
        sum->add_block(&row.block, &total);
    }
    total_add(&sum->totals[thread], total.high * copies, total.low * copies);
}

/* Divides by 4^n, less the 4 saved by fixing the centre and the 2 saved by each even distance. */
static guint64 count_in(Total total, guint pairs)
{
    guint twos = 2 * pairs - 2 - (pairs + 1) / 2;
    g_assert(twos <= LOW_BITS && total.low % (1 << twos) == 0);
    return total.high << (LOW_BITS - twos) | (guint64)total.low >> twos;
}

guint64 signed_sum_count_rows(Search *search, guint pairs)
{
    g_assert(pairs <= MOST_SUMMED);
    if (signed_sum_cancels(pairs))
        return 0;

    guint threads = parallel_thread_count(search), end_slots = MIN((pairs - 1) / 2, MOST_END_SLOTS);
    g_autofree Total *totals = g_new0(Total, threads);
    Sum sum = {pairs, end_slots, pairs - 1 - end_slots, block_choose_adder(search->options.simd),
               totals};

    parallel_for(search, (guint64)1 << sum.wing_slots, 1, add_wings, &sum);
    for (guint thread = 1; thread < threads; thread++)
        total_add(&totals[0], totals[thread].high, totals[thread].low);
    return search_is_running(search) ? count_in(totals[0], pairs) : 0;
}

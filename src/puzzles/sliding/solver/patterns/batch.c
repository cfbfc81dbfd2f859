#include "puzzles/sliding/solver/patterns/batch.h"

#include <string.h>

/* The boards of up to 16 cells have at most this many patterns. */
enum { FEW_PATTERNS = 3 };

/* A child that is not yet written out. */
typedef struct {
    const Node *parent;
    const Transition *transition;
    Probe probes[PARTITIONS];
} Candidate;

static inline void prefetch(const Expander *expander, Candidate *child, guint partition,
                            guint patterns)
{
    probe_prefetch(&child->probes[partition], &child->parent->estimates[partition],
                   &expander->partitions[partition], patterns,
                   child->transition->slides[partition]);
}

/* It writes a candidate for every direction and keeps only the real ones, because a loop over just
 * those would end unpredictably. */
static inline guint list_candidates(const Expander *expander, const Node *parents, guint count,
                                    Candidate *children)
{
    Candidate *child = children;
    for (const Node *parent = parents; parent < parents + count; parent++) {
        const AutomatonState *state = &expander->automaton[parent->state];
        const Transition *transitions = expander->transitions[parent->blank];
#pragma GCC unroll 4
        for (guint i = 0; i < DIRECTIONS; i++) {
            child[i].parent = parent;
            child[i].transition = &transitions[state->moves[i]];
        }
        child += state->count;
    }
    return (guint)(child - children);
}

/* Keeps the children that are within the bound, without a branch, which would be unpredictable. */
static inline guint keep_within(const Expander *expander, Candidate **children, guint count,
                                guint partition)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        Candidate *child = children[kept] = children[i];
        kept += child->parent->depth +
                    probe_read(&child->probes[partition], child->parent->sums[partition]) <
                expander->bound;
    }
    return kept;
}

static inline void write_out(const Expander *expander, const Candidate *child, Node *node)
{
    const Node *parent = child->parent;
    guint byte = parent->depth / MOVES_PER_BYTE;

    *node = *parent;
    node->path.bytes[byte] = (guint8)(parent->path.bytes[byte] << 2 | child->transition->move);
    node->state = expander->automaton[parent->state].next[child->transition->move];
    node->depth = parent->depth + 1;
    node->blank = child->transition->blank;
    for (guint i = 0; i < PARTITIONS; i++) {
        node->estimates[i].patterns[child->probes[i].pattern] = child->probes[i].after;
        node->sums[i] = (guint16)child->probes[i].sum;
    }
}

static inline guint expand_with(const Expander *expander, const Node *batch, guint count,
                                Node *kept, WorkDone *work, guint patterns)
{
    _Alignas(64) Node parents[BATCH];
    _Alignas(64) Candidate candidates[MOST_CHILDREN + 1];
    Candidate *children[MOST_CHILDREN];

    memcpy(parents, batch, count * sizeof *batch);
    guint left = list_candidates(expander, parents, count, candidates);
    work->expanded += count;
    work->generated += left;
    for (guint i = 0; i < left; i++)
        prefetch(expander, children[i] = &candidates[i], 0, patterns);

    left = keep_within(expander, children, left, 0);
    for (guint i = 0; i < left; i++)
        prefetch(expander, children[i], 1, patterns);
    left = keep_within(expander, children, left, 1);
    for (guint i = 0; i < left; i++)
        write_out(expander, children[i], &kept[i]);
    return left;
}

/* A constant number of patterns lets the compiler unroll the look-ups. */
__attribute__((flatten)) static guint expand(const Expander *expander, const Node *batch,
                                             guint count, Node *kept, WorkDone *work)
{
    return MAX(expander->partitions[0].count, expander->partitions[1].count) <= FEW_PATTERNS
               ? expand_with(expander, batch, count, kept, work, FEW_PATTERNS)
               : expand_with(expander, batch, count, kept, work, MOST_PATTERNS);
}

#if HAS_X86_SIMD
/* The same code, compiled to use the POPCNT and BMI instructions. */
FOR_AVX2 __attribute__((flatten)) static guint expand_with_avx2(const Expander *expander,
                                                                const Node *batch, guint count,
                                                                Node *kept, WorkDone *work)
{
    return expand(expander, batch, count, kept, work);
}
#endif

void expander_prepare(Expander *expander, const SlidingRules *rules, G_GNUC_UNUSED Simd simd)
{
    expander->expand = expand;
#if HAS_X86_SIMD
    if (simd_choose(simd) >= SIMD_AVX2)
        expander->expand = expand_with_avx2;
#endif
    for (guint cell = 0; cell < rules->cells; cell++) {
        for (Move move = 0; move < DIRECTIONS; move++) {
            Transition *transition = &expander->transitions[cell][move];
            *transition = (Transition){.blank = rules->neighbour[cell][move], .move = (guint8)move};
            for (guint i = 0; transition->blank != NO_CELL && i < PARTITIONS; i++) {
                const guint8 *cell_in = expander->partitions[i].cell_in;
                transition->slides[i] = (Slide){cell_in[transition->blank], cell_in[cell]};
            }
        }
    }
}

void packed_path_write(PackedPath path, guint length, GArray *moves)
{
    g_array_set_size(moves, length);
    for (guint depth = length; depth-- > 0; path.bytes[depth / MOVES_PER_BYTE] >>= 2)
        g_array_index(moves, Move, depth) = path.bytes[depth / MOVES_PER_BYTE] & 3;
}

#include "puzzles/sliding/solver/patterns/batch.h"

#include <string.h>

/* A child that is not yet written out. */
typedef struct {
    const Node *parent;
    const Transition *transition;
    Probe probes[ORIENTATIONS];
} Candidate;

static inline void prefetch(const Expander *expander, Candidate *child, guint orientation)
{
    probe_prefetch(&child->probes[orientation], &child->parent->estimates[orientation],
                   &expander->partition, child->transition->slides[orientation]);
}

static inline guint list_candidates(const Expander *expander, const Node *parents, guint count,
                                    Candidate *children)
{
    Candidate *child = children;
    for (const Node *parent = parents; parent < parents + count; parent++) {
        for (guint moves = expander->automaton[parent->state].moves; moves != 0;
             moves &= moves - 1, child++) {
            child->parent = parent;
            child->transition = &expander->transitions[parent->blank][__builtin_ctz(moves)];
            prefetch(expander, child, 0);
        }
    }
    return (guint)(child - children);
}

/* Keeps the children that are within the bound, without a branch, which would be unpredictable. */
static inline guint keep_within(const Expander *expander, Candidate **children, guint count,
                                guint orientation)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        Candidate *child = children[kept] = children[i];
        kept += child->parent->depth + probe_read(&child->probes[orientation],
                                                  &child->parent->estimates[orientation]) <
                expander->bound;
    }
    return kept;
}

static inline void write_out(const Expander *expander, const Candidate *child, Node *node)
{
    const Node *parent = child->parent;
    guint byte = parent->depth / MOVES_PER_BYTE;

    *node = *parent;
    node->path[byte] = (guint8)(parent->path[byte] << 2 | child->transition->move);
    node->state = expander->automaton[parent->state].next[child->transition->move];
    node->depth = parent->depth + 1;
    node->blank = child->transition->blank;
    pattern_estimate_update(&node->estimates[0], &child->probes[0]);
    pattern_estimate_update(&node->estimates[1], &child->probes[1]);
}

static inline guint expand(const Expander *expander, const Node *batch, guint count, Node *kept,
                           WorkDone *work)
{
    Node parents[BATCH];
    Candidate candidates[MOST_CHILDREN], *children[MOST_CHILDREN];

    memcpy(parents, batch, count * sizeof *batch);
    guint left = list_candidates(expander, parents, count, candidates);
    work->expanded += count;
    work->generated += left;
    for (guint i = 0; i < left; i++)
        children[i] = &candidates[i];

    left = keep_within(expander, children, left, 0);
    for (guint i = 0; i < left; i++)
        prefetch(expander, children[i], 1);
    left = keep_within(expander, children, left, 1);
    for (guint i = 0; i < left; i++)
        write_out(expander, children[i], &kept[i]);
    return left;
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

void expander_prepare(Expander *expander, const SlidingRules *rules,
                      const Orientations *orientations, G_GNUC_UNUSED Simd simd)
{
    expander->automaton = automaton_get(rules);
    expander->expand = expand;
#if HAS_X86_SIMD
    if (simd_choose(simd) >= SIMD_AVX2)
        expander->expand = expand_with_avx2;
#endif
    for (guint cell = 0; cell < CELLS; cell++) {
        for (Move move = 0; move < DIRECTIONS; move++) {
            Transition *transition = &expander->transitions[cell][move];
            *transition = (Transition){.blank = rules->neighbour[cell][move], .move = (guint8)move};
            for (guint orientation = 0; transition->blank != NO_CELL && orientation < ORIENTATIONS;
                 orientation++)
                transition->slides[orientation] =
                    (Slide){orientations->cell_in[orientation][transition->blank],
                            orientations->cell_in[orientation][cell]};
        }
    }
}

void node_write_path(const Node *node, GArray *moves)
{
    Node rest = *node;
    g_array_set_size(moves, node->depth);
    for (guint depth = node->depth; depth-- > 0; rest.path[depth / MOVES_PER_BYTE] >>= 2)
        g_array_index(moves, Move, depth) = rest.path[depth / MOVES_PER_BYTE] & 3;
}

#include "puzzles/sliding/solver/patterns/batch.h"

#include <string.h>

/* A child that is not yet written out. */
typedef struct {
    const Node *parent;
    const Exit *exit;
    Probe probes[VIEWS];
} Candidate;

static inline void ask(const Expander *expander, Candidate *child, guint view)
{
    probe_ask(&child->probes[view], &child->parent->views[view], &expander->partition,
              child->exit->slides[view]);
}

static inline guint list_candidates(const Expander *expander, const Node *parents, guint count,
                                    Candidate *children)
{
    Candidate *child = children;
    for (const Node *parent = parents; parent < parents + count; parent++) {
        for (guint moves = expander->automaton[parent->state].moves; moves != 0;
             moves &= moves - 1, child++) {
            child->parent = parent;
            child->exit = &expander->exits[parent->blank][__builtin_ctz(moves)];
            ask(expander, child, 0);
        }
    }
    return (guint)(child - children);
}

/* Without a branch, which the processor could not foresee. */
static inline guint keep_within(const Expander *expander, Candidate **children, guint count,
                                guint view)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        Candidate *child = children[kept] = children[i];
        kept +=
            child->parent->depth + probe_settle(&child->probes[view], &child->parent->views[view]) <
            expander->bound;
    }
    return kept;
}

static inline void write_out(const Expander *expander, const Candidate *child, Node *node)
{
    const Node *parent = child->parent;
    guint byte = parent->depth / MOVES_PER_BYTE;

    *node = *parent;
    node->path[byte] = (guint8)(parent->path[byte] << 2 | child->exit->move);
    node->state = expander->automaton[parent->state].next[child->exit->move];
    node->depth = parent->depth + 1;
    node->blank = child->exit->blank;
    reading_follow(&node->views[0], &child->probes[0]);
    reading_follow(&node->views[1], &child->probes[1]);
}

static inline guint expand(const Expander *expander, const Node *batch, guint count, Node *kept,
                           WorkDone *shift)
{
    Node parents[BATCH];
    Candidate candidates[MOST_CHILDREN], *children[MOST_CHILDREN];

    memcpy(parents, batch, count * sizeof *batch);
    guint left = list_candidates(expander, parents, count, candidates);
    shift->expanded += count;
    shift->generated += left;
    for (guint i = 0; i < left; i++)
        children[i] = &candidates[i];

    left = keep_within(expander, children, left, 0);
    for (guint i = 0; i < left; i++)
        ask(expander, children[i], 1);
    left = keep_within(expander, children, left, 1);
    for (guint i = 0; i < left; i++)
        write_out(expander, children[i], &kept[i]);
    return left;
}

#if HAS_X86_SIMD
/* The same, for the sake of its instructions on bits. */
FOR_AVX2 __attribute__((flatten)) static guint expand_with_avx2(const Expander *expander,
                                                                const Node *batch, guint count,
                                                                Node *kept, WorkDone *shift)
{
    return expand(expander, batch, count, kept, shift);
}
#endif

void expander_prepare(Expander *expander, const SlidingRules *rules, const Views *views, Simd simd)
{
    expander->automaton = automaton_get(rules);
    expander->expand = SIMD_PICK(simd, expand, expand_with_avx2, expand_with_avx2);
    for (guint cell = 0; cell < CELLS; cell++) {
        for (Move move = 0; move < DIRECTIONS; move++) {
            Exit *exit = &expander->exits[cell][move];
            *exit = (Exit){.blank = rules->neighbour[cell][move], .move = (guint8)move};
            for (guint view = 0; exit->blank != NO_CELL && view < VIEWS; view++)
                exit->slides[view] =
                    (Slide){views->cell_in[view][exit->blank], views->cell_in[view][cell]};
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

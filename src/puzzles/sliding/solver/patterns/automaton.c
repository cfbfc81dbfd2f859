#include "puzzles/sliding/solver/patterns/automaton.h"

#include "puzzles/sliding/solver/patterns/shapes.h"
#include "search/store/state-table.h"

#include <pthread.h>

/* Two more would save a tenth of the nodes, but take longer to make than most searches do. */
#define LONGEST_RUN 10
#define DROPPED G_MAXUINT32
#define UNMOVED G_GUINT64_CONSTANT(0xfedcba9876543210)

/* What a run has done: for each cell, the cell that its tile came from. */
typedef struct {
    guint64 sources;
    guint64 first_cell;
} Effect;

/* A run that is kept. Its number is that of its effect in the table. */
typedef struct {
    guint32 next[DIRECTIONS];
    guint32 parent;
    guint32 suffix; /* The same run without its first move. */
    guint32 state;
    guint8 blank, length;
    guint8 matters; /* It begins some run that is dropped. */
} Run;

typedef struct {
    const SlidingRules *rules;
    GArray *runs;
    StateTable *effects;
} Trie;

static Run *run_at(const Trie *trie, guint32 index)
{
    return &g_array_index(trie->runs, Run, index);
}

static Effect effect_after(const Trie *trie, guint32 index, guint cell)
{
    Effect effect = *(const Effect *)state_table_at(trie->effects, index);
    guint blank = run_at(trie, index)->blank;
    guint64 change = (effect.sources >> 4 * cell ^ effect.sources >> 4 * blank) & 15;
    effect.sources ^= change << 4 * cell | change << 4 * blank;
    return effect;
}

/* Runs are extended in the order of their numbers, so a suffix has been extended already. */
static guint32 extend(Trie *trie, guint32 index, Move move)
{
    Run run = *run_at(trie, index);
    guint8 cell = trie->rules->neighbour[run.blank][move];
    if (cell == NO_CELL)
        return DROPPED;
    guint32 suffix = run.length > 0 ? run_at(trie, run.suffix)->next[move] : cell;
    if (suffix == DROPPED || run.length == LONGEST_RUN)
        return suffix;

    Effect effect = effect_after(trie, index, cell);
    if (state_table_add(trie->effects, &effect) < trie->runs->len) {
        for (; !run_at(trie, index)->matters; index = run_at(trie, index)->parent)
            run_at(trie, index)->matters = TRUE;
        return DROPPED;
    }
    Run longer = {.parent = index, .suffix = suffix, .blank = cell, .length = run.length + 1};
    return g_array_append_val(trie->runs, longer)->len - 1;
}

/* A run that does not matter behaves as its suffix does. */
static AutomatonState *condense(const Trie *trie)
{
    guint32 count = 0;
    for (Run *run = run_at(trie, 0); run < run_at(trie, trie->runs->len); run++)
        run->state = run->matters ? count++ : run_at(trie, run->suffix)->state;
    g_assert(count <= G_MAXUINT16);

    AutomatonState *states = g_new0(AutomatonState, count);
    for (const Run *run = run_at(trie, 0); run < run_at(trie, trie->runs->len); run++) {
        for (Move move = 0; run->matters && move < DIRECTIONS; move++) {
            if (run->next[move] == DROPPED)
                continue;
            states[run->state].next[move] = (guint16)run_at(trie, run->next[move])->state;
            states[run->state].moves |= (guint16)(1U << move);
        }
    }
    return states;
}

static AutomatonState *make(const SlidingRules *rules)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_autoptr(StateTable) effects = state_table_new(sizeof(Effect));
    Trie trie = {rules, runs, effects};

    for (guint cell = 0; cell < CELLS; cell++) {
        state_table_add(effects, &(Effect){UNMOVED, cell});
        g_array_append_val(runs, ((Run){.blank = (guint8)cell, .matters = TRUE}));
    }
    for (guint32 index = 0; index < runs->len; index++) {
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint32 next = extend(&trie, index, move);
            run_at(&trie, index)->next[move] = next;
        }
    }
    return condense(&trie);
}

const AutomatonState *automaton_get(const SlidingRules *rules)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const AutomatonState *states;

    pthread_mutex_lock(&lock);
    if (states == NULL)
        states = make(rules);
    pthread_mutex_unlock(&lock);
    return states;
}

#include "puzzles/sliding/solver/patterns/automaton.h"

#include "puzzles/sliding/solver/patterns/shapes.h"
#include "search/store/state-table.h"

#include <pthread.h>

/* Sequences get no longer once there are this many, which on the 4×4 board is at 10 moves. Two more
 * would save a tenth of the nodes, but take longer to make than most searches do. */
#define ENOUGH_SEQUENCES 40000
#define DROPPED G_MAXUINT32

/* The effect of a sequence of moves: for each cell, the cell that its tile came from. */
typedef struct {
    guint8 sources[MOST_CELLS];
    guint8 first_cell;
} Effect;

/* A sequence that is kept. Its index is also that of its effect in the table. */
typedef struct {
    guint32 next[DIRECTIONS];
    guint32 parent;
    guint32 suffix; /* This sequence without its first move. */
    guint32 state;
    guint8 blank, length;
    guint8 starts_duplicate; /* It is a prefix of some sequence that is dropped. */
} Sequence;

typedef struct {
    const SlidingRules *rules;
    GArray *sequences;
    StateTable *effects;
    guint longest;
} Trie;

static Sequence *sequence_at(const Trie *trie, guint32 index)
{
    return &g_array_index(trie->sequences, Sequence, index);
}

static Effect effect_after(const Trie *trie, guint32 index, guint cell)
{
    Effect effect = *(const Effect *)state_table_at(trie->effects, index);
    guint blank = sequence_at(trie, index)->blank;
    effect.sources[blank] = effect.sources[cell];
    effect.sources[cell] = effect.first_cell;
    return effect;
}

/* Sequences are extended in the order of their indexes, so a suffix has been extended already. */
static guint32 extend(Trie *trie, guint32 index, Move move)
{
    Sequence sequence = *sequence_at(trie, index);
    guint8 cell = trie->rules->neighbour[sequence.blank][move];
    if (cell == NO_CELL)
        return DROPPED;
    guint32 suffix = sequence.length > 0 ? sequence_at(trie, sequence.suffix)->next[move] : cell;
    if (suffix == DROPPED || sequence.length == trie->longest)
        return suffix;

    Effect effect = effect_after(trie, index, cell);
    if (state_table_add(trie->effects, &effect) < trie->sequences->len) {
        for (; !sequence_at(trie, index)->starts_duplicate;
             index = sequence_at(trie, index)->parent)
            sequence_at(trie, index)->starts_duplicate = TRUE;
        return DROPPED;
    }
    Sequence longer = {
        .parent = index, .suffix = suffix, .blank = cell, .length = sequence.length + 1};
    return g_array_append_val(trie->sequences, longer)->len - 1;
}

/* A sequence that starts no duplicate needs no state of its own, and uses its suffix's. */
static AutomatonState *build_states(const Trie *trie)
{
    guint32 count = 0;
    for (Sequence *sequence = sequence_at(trie, 0);
         sequence < sequence_at(trie, trie->sequences->len); sequence++)
        sequence->state =
            sequence->starts_duplicate ? count++ : sequence_at(trie, sequence->suffix)->state;
    g_assert(count <= G_MAXUINT16);

    AutomatonState *states = g_new0(AutomatonState, count);
    for (const Sequence *sequence = sequence_at(trie, 0);
         sequence < sequence_at(trie, trie->sequences->len); sequence++) {
        for (Move move = 0; sequence->starts_duplicate && move < DIRECTIONS; move++) {
            if (sequence->next[move] == DROPPED)
                continue;
            AutomatonState *state = &states[sequence->state];
            state->next[move] = (guint16)sequence_at(trie, sequence->next[move])->state;
            state->moves[state->count++] = (guint8)move;
        }
    }
    return states;
}

static AutomatonState *make(const SlidingRules *rules, Pruning pruning)
{
    g_autoptr(GArray) sequences = g_array_new(FALSE, FALSE, sizeof(Sequence));
    g_autoptr(StateTable) effects = state_table_new(sizeof(Effect));
    Trie trie = {rules, sequences, effects, pruning == PRUNE_REVERSALS ? 2 : G_MAXUINT};
    Effect unmoved = {0};

    for (guint cell = 0; cell < rules->cells; cell++)
        unmoved.sources[cell] = (guint8)cell;
    for (guint cell = 0; cell < rules->cells; cell++) {
        unmoved.first_cell = (guint8)cell;
        state_table_add(effects, &unmoved);
        g_array_append_val(sequences,
                           ((Sequence){.blank = (guint8)cell, .starts_duplicate = TRUE}));
    }
    for (guint32 index = 0; index < sequences->len; index++) {
        guint length = sequence_at(&trie, index)->length;
        if (length == sequence_at(&trie, sequences->len - 1)->length &&
            sequences->len >= ENOUGH_SEQUENCES)
            trie.longest = length;
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint32 next = extend(&trie, index, move);
            sequence_at(&trie, index)->next[move] = next;
        }
    }
    return build_states(&trie);
}

const AutomatonState *automaton_get(const SlidingRules *rules, Pruning pruning)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const AutomatonState *known[GRID_MAX_SIDE + 1][GRID_MAX_SIDE + 1][PRUNINGS];
    const AutomatonState **states = &known[rules->goal.width][rules->goal.height][pruning];

    pthread_mutex_lock(&lock);
    if (*states == NULL)
        *states = make(rules, pruning);
    pthread_mutex_unlock(&lock);
    return *states;
}

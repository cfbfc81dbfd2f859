/* Breadth-first search from both ends, tuned for four pegs. A state is its own index in a table,
 * where each side keeps two bits: 0 if unseen, else 1 + its depth modulo 3. Neighbours differ in
 * depth by at most one, so that is enough to find the way back. */
#include "puzzles/hanoi/rules.h"
#include "puzzles/hanoi/solver/solvers.h"
#include "search/store/vector.h"

#include <glib/gi18n.h>

enum { FORWARD, BACKWARD, SIDES };
enum { PEG_PAIRS = MAX_PEGS * (MAX_PEGS - 1) / 2, STATES_PER_BYTE = 2 };

typedef struct {
    guint depth; /* Of the layer. */
    Vector *layer;
} Side;

typedef struct {
    Search *search;
    guint disks;
    guint8 *table;
    Side sides[SIDES];
    Vector *next_layer;
} Bidirectional;

static guint mark_of_depth(guint depth)
{
    return 1 + depth % 3;
}

static guint shift_of(Towers towers, guint side)
{
    return towers % STATES_PER_BYTE * 4 + side * 2;
}

static guint mark_at(const guint8 *table, Towers towers, guint side)
{
    return table[towers / STATES_PER_BYTE] >> shift_of(towers, side) & 3;
}

/* Lists the one move between each pair of pegs. Two empty pegs give the state itself. */
static inline void list_neighbours(Towers towers, guint disks, Towers neighbours[PEG_PAIRS])
{
    static const guint8 pairs[PEG_PAIRS][2] = {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}};
    guint32 stacks[MAX_PEGS];
    for (guint peg = 0; peg < MAX_PEGS; peg++)
        stacks[peg] = towers_stack(towers, disks, peg);
    for (guint i = 0; i < PEG_PAIRS; i++) {
        guint32 both = stacks[pairs[i][0]] | stacks[pairs[i][1]];
        guint32 smallest = both & -both;
        neighbours[i] = towers ^ smallest * (pairs[i][0] ^ pairs[i][1]);
    }
}

static gboolean add(Bidirectional *both, Vector *layer, Towers towers, guint side, guint mark)
{
    Towers *slot = vector_push(layer);
    if (slot == NULL)
        return FALSE;
    *slot = towers;
    both->table[towers / STATES_PER_BYTE] |= (guint8)(mark << shift_of(towers, side));
    search_count_stored(both->search, 1);
    return TRUE;
}

/* Expands one layer, and returns TRUE at the first state that the other side has seen. No earlier
 * layers met, so that state is on a shortest path. */
static gboolean advance(Bidirectional *both, guint side, Towers *middle)
{
    Side *own = &both->sides[side];
    Vector *layer = own->layer;
    guint mark = mark_of_depth(++own->depth);
    Towers neighbours[PEG_PAIRS];

    own->layer = both->next_layer;
    own->layer->length = 0;
    both->next_layer = layer;
    for (gsize i = 0; i < layer->length && search_expand(both->search); i++) {
        Towers towers = *(Towers *)vector_at(layer, i);
        list_neighbours(towers, both->disks, neighbours);
        for (guint pair = 0; pair < PEG_PAIRS; pair++) {
            Towers next = neighbours[pair];
            both->search->result.stats.generated += next != towers;
            if (mark_at(both->table, next, side) != 0)
                continue;
            if (!add(both, own->layer, next, side, mark))
                return FALSE;
            if (mark_at(both->table, next, !side) != 0) {
                *middle = next;
                return TRUE;
            }
        }
    }
    return FALSE;
}

static Towers step_back(const Bidirectional *both, guint side, Towers towers, guint depth)
{
    Towers neighbours[PEG_PAIRS];
    list_neighbours(towers, both->disks, neighbours);
    for (guint pair = 0; pair < PEG_PAIRS; pair++)
        if (mark_at(both->table, neighbours[pair], side) == mark_of_depth(depth - 1))
            return neighbours[pair];
    g_assert_not_reached();
}

static Move move_between(Towers from, Towers to)
{
    guint disk = towers_disks_to_move(from, to) - 1;
    return hanoi_move(towers_peg(from, disk), towers_peg(to, disk));
}

static void trace_half(const Bidirectional *both, guint side, Towers towers)
{
    GArray *moves = both->search->result.moves;
    for (guint depth = both->sides[side].depth; depth > 0; depth--) {
        Towers nearer = step_back(both, side, towers, depth);
        Move move = side == FORWARD ? move_between(nearer, towers) : move_between(towers, nearer);
        g_array_insert_val(moves, side == FORWARD ? 0 : moves->len, move);
        towers = nearer;
    }
}

static gboolean begin(Bidirectional *both, Towers start, Towers goal)
{
    Vector *table = vector_new(both->search, 1);
    if (!vector_reset(table, towers_all_on(MAX_PEGS - 1, both->disks) / STATES_PER_BYTE + 1))
        return FALSE;
    both->table = table->items;
    both->next_layer = vector_new(both->search, sizeof(Towers));
    for (guint side = 0; side < SIDES; side++) {
        Towers origin = towers_smallest(side == FORWARD ? start : goal, both->disks);
        both->sides[side].layer = vector_new(both->search, sizeof(Towers));
        if (!add(both, both->sides[side].layer, origin, side, mark_of_depth(0)))
            return FALSE;
    }
    return TRUE;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const HanoiRules *rules = problem->space.rules;
    Bidirectional both = {search, .disks = towers_disks_to_move(hanoi_towers(start), rules->goal)};
    const Side *sides = both.sides;
    gboolean met = both.disks == 0;
    Towers middle = 0;

    if (!met && !begin(&both, hanoi_towers(start), rules->goal))
        return;
    while (!met && search_is_running(search)) {
        gboolean backward = sides[BACKWARD].layer->length < sides[FORWARD].layer->length;
        search->depth++;
        met = advance(&both, backward ? BACKWARD : FORWARD, &middle);
    }
    if (!met)
        return;
    trace_half(&both, FORWARD, middle);
    trace_half(&both, BACKWARD, middle);
    search_solved(search, TRUE);
}

const Strategy hanoi_bidirectional = {
    .id = "bidirectional",
    .name = N_("Bidirectional search"),
    .run = run,
};

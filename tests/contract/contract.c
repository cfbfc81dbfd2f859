#include "contract/contract.h"

#include "support/fixtures.h"

/* In the same order as the registry. */
#define ENTRY(id, group) &id##_contract,
static const Contract *const contracts[] = {REGISTERED_PUZZLES(ENTRY)};

const Contract *contract_of(const Puzzle *puzzle)
{
    return contracts[registry_find(puzzle->id) - registry];
}

gboolean position_spec_is_set(const PositionSpec *spec)
{
    return spec != NULL && (spec->text != NULL || spec->settings != NULL);
}

Position *position_of_spec(const Puzzle *puzzle, const PositionSpec *spec)
{
    return position_of(puzzle, spec->text, spec->settings, NULL);
}

static Position *after_random_move(const Position *position, GRand *random)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    gint32 count = (gint32)space->moves(space->rules, position->state, moves);
    return count > 0 ? position_after(position, moves[g_rand_int_range(random, 0, count)])
                     : position_ref(position);
}

Position *position_of_workload(const Puzzle *puzzle, const Workload *workload, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Position *position = workload->make != NULL ? workload->make(random)
                                                : position_of_spec(puzzle, &workload->position);
    if (workload->is_shuffled) {
        g_autoptr(Position) shuffled = puzzle->shuffle(position, random);
        position_set(&position, shuffled);
    }
    for (guint i = 0; i < workload->random_moves; i++) {
        g_autoptr(Position) after = after_random_move(position, random);
        position_set(&position, after);
    }
    return position;
}

void add_test_for_each_puzzle(const char *path, GTestDataFunc test)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *name = g_strjoin("/", path, entry->puzzle->id, NULL);
        g_test_add_data_func(name, entry->puzzle, test);
    }
}

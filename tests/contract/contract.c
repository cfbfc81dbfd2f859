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

void add_test_for_each_puzzle(const char *path, GTestDataFunc test)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *name = g_strjoin("/", path, entry->puzzle->id, NULL);
        g_test_add_data_func(name, entry->puzzle, test);
    }
}

#include "puzzle/registry.h"

#include "src/puzzles/registered.h"

#define DECLARE(id, group)                                                                         \
    extern const Puzzle id##_puzzle;                                                               \
    extern const Board id##_board;
REGISTERED_PUZZLES(DECLARE)

#define ENTRY(id, group) {&id##_puzzle, &id##_board, "edagari-" #id "-symbolic", GROUP_##group},
const RegistryEntry registry[] = {REGISTERED_PUZZLES(ENTRY){0}};

const RegistryEntry *registry_find(const char *id)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        if (g_str_equal(entry->puzzle->id, id))
            return entry;
    return NULL;
}

const Puzzle *puzzle_find(const char *id)
{
    const RegistryEntry *entry = registry_find(id);
    return entry != NULL ? entry->puzzle : NULL;
}

const Board *board_of(const Puzzle *puzzle)
{
    return registry_find(puzzle->id)->board;
}

const Puzzle *puzzle_recognising(const char *text)
{
    gsize length = strlen(text);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        if (entry->puzzle->notation.recognises != NULL &&
            length <= puzzle_file_limit(entry->puzzle) && entry->puzzle->notation.recognises(text))
            return entry->puzzle;
    return NULL;
}

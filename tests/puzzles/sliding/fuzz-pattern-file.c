/* Fuzzes the reader of a pattern table's cache file, which must load all of it or none. */
#include "fuzz/target.h"
#include "puzzles/sliding/solver/patterns/file.h"

static const Pattern two_tiles = {{4, 4}, .cells = 0x0003, .blank = 15};

static char *path(void)
{
    /* The target overwrites this file, so it must not be in the user's own cache. */
    g_assert_nonnull(g_getenv("XDG_CACHE_HOME"));
    return g_build_filename(g_get_user_cache_dir(), "edagari", "pattern-4x4-3-15", NULL);
}

static const PatternTable *valid_table(void)
{
    static PatternTable *table;
    if (table == NULL) {
        table = pattern_table_new(two_tiles);
        for (gsize word = 0; word < table->words; word++)
            table->bits[word] = word + 1;
        pattern_file_save(table);
    }
    return table;
}

static void seed_file(G_GNUC_UNUSED const Puzzle *none)
{
    const PatternTable *table = valid_table();
    add_seed_bytes(table->header, (PATTERN_HEADER_WORDS + table->words) * sizeof(guint64));
}

static void try_file(const guint8 *bytes, gsize size)
{
    g_autofree char *file = path();
    const PatternTable *valid = valid_table();
    g_autoptr(PatternTable) table = pattern_table_new(two_tiles);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);

    g_assert_true(g_file_set_contents_full(file, (const char *)bytes, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0644, NULL));
    gboolean loaded = pattern_file_load(table, search);
    for (gsize word = 0; word < table->words; word++)
        g_assert_cmpuint(table->bits[word], ==, loaded ? valid->bits[word] : 0);
}

const Target pattern_file_target = {"pattern-file", .seed = seed_file, .try_bytes = try_file};

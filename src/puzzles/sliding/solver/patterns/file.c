#include "puzzles/sliding/solver/patterns/file.h"

#include "puzzle/exit-guard.h"
#include "search/store/state-set.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

#define PREFIX "pattern-"
/* "EdgPat" and a version, which any change to the numbering of shapes or permutations must raise.
 * It is in the machine's own byte order, so a file from another kind of machine fails it too. */
#define MAGIC G_GUINT64_CONSTANT(0x4564675061740002)
#define CHUNK_WORDS ((gsize)1 << 18)

enum { WORD_MAGIC, WORD_CELLS, WORD_BLANK, WORD_CHECKSUM, WORD_WIDTH, WORD_HEIGHT };

static char *cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "edagari", NULL);
}

static char *path_of(Pattern pattern)
{
    g_autofree char *folder = cache_folder();
    return g_strdup_printf("%s/" PREFIX "%ux%u-%x-%u", folder, pattern.board.width,
                           pattern.board.height, pattern.cells, pattern.blank);
}

static gsize chunk_at(const PatternTable *table, gsize word)
{
    return MIN(CHUNK_WORDS, table->words - word);
}

static guint64 add_to_checksum(guint64 checksum, const PatternTable *table, gsize word)
{
    return checksum * 31 + state_hash(&table->bits[word], chunk_at(table, word) * sizeof(guint64));
}

static gboolean read_table(FILE *file, PatternTable *table, Search *search)
{
    guint64 *header = table->header, checksum = 0;
    if (fread(header, sizeof *header, PATTERN_HEADER_WORDS, file) != PATTERN_HEADER_WORDS ||
        header[WORD_MAGIC] != MAGIC || header[WORD_CELLS] != table->pattern.cells ||
        header[WORD_BLANK] != table->pattern.blank ||
        header[WORD_WIDTH] != table->pattern.board.width ||
        header[WORD_HEIGHT] != table->pattern.board.height)
        return FALSE;

    for (gsize word = 0; word < table->words; word += CHUNK_WORDS) {
        gsize words = chunk_at(table, word);
        if (!search_poll(search) ||
            fread(&table->bits[word], sizeof(guint64), words, file) != words)
            return FALSE;
        checksum = add_to_checksum(checksum, table, word);
    }
    return checksum == header[WORD_CHECKSUM];
}

gboolean pattern_file_load(PatternTable *table, Search *search)
{
    g_autofree char *path = path_of(table->pattern);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    if (file == NULL)
        return FALSE;
    gboolean valid = read_table(file, table, search);
    fclose(file);
    if (!valid && search_is_running(search))
        memset(table->header, 0, (PATTERN_HEADER_WORDS + table->words) * sizeof(guint64));
    return valid;
}

void pattern_file_save(PatternTable *table)
{
    g_autofree char *folder = cache_folder();
    g_autofree char *path = path_of(table->pattern);
    guint64 *header = table->header;

    header[WORD_MAGIC] = MAGIC;
    header[WORD_CELLS] = table->pattern.cells;
    header[WORD_BLANK] = table->pattern.blank;
    header[WORD_WIDTH] = table->pattern.board.width;
    header[WORD_HEIGHT] = table->pattern.board.height;
    for (gsize word = 0; word < table->words; word += CHUNK_WORDS)
        header[WORD_CHECKSUM] = add_to_checksum(header[WORD_CHECKSUM], table, word);
    g_mkdir_with_parents(folder, 0700);
    exit_guard_hold(); /* The table is written to a temporary file first. */
    g_file_set_contents_full(path, (const char *)header,
                             (gssize)((PATTERN_HEADER_WORDS + table->words) * sizeof *header),
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0644, NULL);
    exit_guard_release();
}

gboolean pattern_files_remove(GError **error)
{
    g_autofree char *folder = cache_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        g_autoptr(GError) fault = NULL;
        /* Another process may have renamed or removed it meanwhile. */
        if (g_str_has_prefix(name, PREFIX) && !g_file_delete(file, NULL, &fault) &&
            !g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return FALSE;
        }
    }
    return TRUE;
}

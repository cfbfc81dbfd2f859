/* The entry points for libFuzzer, which ignores flags that begin with two dashes.
 * `fuzz --reader=NAME CORPUS` seeds the corpus and runs, and plain `fuzz` lists the readers. */
#include "fuzz/target.h"
#include "puzzle/registry.h"

#include <stdlib.h>
#include <time.h>

#define READER_FLAG "--reader="
/* This is processor time, so that a busy computer does not cause a failure. */
#define SLOW_SECONDS 1

static Target chosen;
static const char *corpus;

void add_seed_bytes(const void *bytes, gsize size)
{
    g_autofree char *name = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size);
    g_autofree char *path = g_build_filename(corpus, name, NULL);
    g_assert_true(
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

void add_seed_text(const char *text)
{
    add_seed_bytes(text, strlen(text));
}

static GArray *list_targets(void)
{
    const Target others[] = {document_target, search_options_target, EXTRA_TARGETS};
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(Target));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        Target target = puzzle_target(entry->puzzle);
        g_array_append_val(targets, target);
    }
    return g_array_append_vals(targets, others, G_N_ELEMENTS(others));
}

/* GKeyFile warns of its own mistake when one value has two bad escapes. The refusal is right. */
static gboolean is_fatal(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                         const char *message, G_GNUC_UNUSED void *data)
{
    return strstr(message, "error message was: Key file contains escape character") == NULL;
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    g_autoptr(GArray) targets = list_targets();
    const char *name = "";

    for (char **argument = *arguments + 1; *argument != NULL; argument++) {
        if (g_str_has_prefix(*argument, READER_FLAG))
            name = *argument + strlen(READER_FLAG);
        else if (corpus == NULL && g_file_test(*argument, G_FILE_TEST_IS_DIR))
            corpus = *argument;
    }
    for (guint i = 0; i < targets->len; i++)
        if (g_str_equal(g_array_index(targets, Target, i).name, name))
            chosen = g_array_index(targets, Target, i);
    if (chosen.name == NULL) {
        for (guint i = 0; i < targets->len; i++)
            g_print("%s\n", g_array_index(targets, Target, i).name);
        exit(*count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    g_test_log_set_fatal_handler(is_fatal, NULL);
    if (corpus != NULL)
        chosen.seed(chosen.puzzle);
    return 0;
}

static void try_text(const char *bytes, gsize size)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (gsize at = 0; at <= size;) {
        char *field = g_strndup(bytes + at, strnlen(bytes + at, size - at));
        g_ptr_array_add(fields, field);
        if (!g_utf8_validate(field, -1, NULL))
            return;
        at += strlen(field) + 1;
    }
    chosen.try_fields(chosen.puzzle, (char **)fields->pdata);
}

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size)
{
    clock_t started = clock();
    if (chosen.try_bytes != NULL)
        chosen.try_bytes(bytes, size);
    else
        try_text((const char *)bytes, size);
    g_assert_cmpint(clock() - started, <, SLOW_SECONDS * CLOCKS_PER_SEC);
    return 0;
}

/* Every sample input gives its value on the command line, and no reader misreads a stray word. */
#include "puzzle/registry.h"
#include "puzzle/text/text-pattern.h"
#include "support/fixtures.h"
#include "support/input-table.h"

#include <json-glib/json-glib.h>

static void test_command_line(const void *data)
{
    const InputRow *row = data;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, g_getenv("EDAGARI_CLI"), "solve", NULL);
    g_strv_builder_addv(builder, (const char **)row->arguments);
    g_strv_builder_add_many(builder, "--file", row->path, "--json", NULL);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autofree char *output = NULL;

    g_assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output,
                               NULL, NULL, NULL));
    g_autoptr(JsonNode) root = json_from_string(output, NULL);
    JsonObject *result = json_node_get_object(root);
    if (row->refused) {
        g_assert_cmpstr(json_object_get_string_member(result, "status"), ==, "error");
        assert_contains(json_object_get_string_member(result, "message"), row->value);
        return;
    }
    g_autofree char *key = g_strdup_printf("\"%s\":", row->key);
    assert_contains(output, key);
    g_assert_cmpfloat(json_object_get_double_member(result, row->key), ==,
                      g_ascii_strtod(row->value, NULL));
}

#define LINE_NUMBER "(?i)\\bline \\d+"

/* A new warning may take the place of an old one. One that only moved to another line is not new.
 */
static gboolean has_new_warning(const Position *read, const Position *clean)
{
    g_autoptr(GPtrArray) old = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; clean->report != NULL && i < clean->report->warnings->len; i++)
        g_ptr_array_add(old, text_replace(LINE_NUMBER, clean->report->warnings->pdata[i], ""));
    for (guint i = 0; read->report != NULL && i < read->report->warnings->len; i++) {
        g_autofree char *warning = text_replace(LINE_NUMBER, read->report->warnings->pdata[i], "");
        if (i >= old->len || !g_ptr_array_find_with_equal_func(old, warning, g_str_equal, NULL))
            return TRUE;
    }
    return FALSE;
}

/* These count as comments: an import, the name of a DOT graph, a tag in its HTML labels, and the
 * diagram in a Berkeley test file. */
static gboolean is_comment_at(const char *text, gsize place)
{
    g_autofree char *before = g_strndup(text, place);
    return text_matches("(?:(?:#|//|%|<!--|/\\*)[^\\n]*|(?:^|\\n)(?:c|import)\\b[^\\n]*|"
                        "diagram: \"{3}[^\"]*|\\b(?:di)?graph(?: \"(?:[^\"\\\\]|\\\\.)*)?|"
                        "label=<[^\\n]*<\\w[^<>]*)\\z",
                        before);
}

/* A number that nothing in the samples uses, so that it shows wherever it is taken. */
#define STRAY "977"

/* Text with a stray number must be refused, or come with a new warning, or show the number in the
 * position that it gives. It must never be dropped, or shift the meaning of the rest, in silence.
 */
static void check_stray(const Puzzle *puzzle, const Setting *settings, const char *text,
                        const Position *clean, gsize place, const char *stray)
{
    g_autoptr(GString) changed = g_string_insert(g_string_new(text), (gssize)place, stray);
    g_autoptr(Position) read = puzzle->create(changed->str, settings, NULL);
    if (read == NULL || has_new_warning(read, clean))
        return;
    g_autofree char *result = puzzle->notation.format(read);
    if (strstr(result, STRAY) == NULL)
        g_test_fail_printf("“%s” was read, without a warning, as “%s”",
                           g_strdelimit(changed->str, "\n", '|'), result);
}

static void try_strays(const Puzzle *puzzle, const Setting *settings, const char *text)
{
    static const char *const on_own_line[] = {STRAY "\n", STRAY " " STRAY "\n", "x " STRAY "\n"};
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(text));
    g_autoptr(Position) clean = puzzle->create(text, settings, NULL);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_assert_nonnull(clean);

    for (gsize place = 0; place <= strlen(text); place++)
        if ((text[place] == ' ' || text[place] == '\n' || text[place] == '\0') &&
            !is_comment_at(text, place))
            g_array_append_val(places, place);
    check_stray(puzzle, settings, text, clean, 0, on_own_line[0]);
    for (guint round = 0; round < MIN(12, 2 * places->len); round++) {
        gsize place = g_array_index(places, gsize, g_rand_int_range(random, 0, (int)places->len));
        if (text[place] == '\n' && g_rand_boolean(random))
            check_stray(puzzle, settings, text, clean, place + 1,
                        on_own_line[g_rand_int_range(random, 0, G_N_ELEMENTS(on_own_line))]);
        else
            check_stray(puzzle, settings, text, clean, place, " " STRAY);
    }
}

static void test_strays_in_a_sample(const void *data)
{
    const InputRow *row = data;
    g_autoptr(GArray) settings = settings_new();
    g_autofree char *text = NULL;
    for (char **flag = row->arguments + 1; flag[0] != NULL && flag[1] != NULL; flag += 2)
        settings_add(settings, flag[0] + strlen("--"), "%s", flag[1]);
    g_assert_true(g_file_get_contents(row->path, &text, NULL, NULL));
    try_strays(puzzle_find(row->arguments[0]), (const void *)settings->data, text);
}

static void test_strays_in_the_examples(const void *data)
{
    const Puzzle *puzzle = data;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(puzzle, example);
        g_autofree char *line = puzzle->notation.format(position);
        g_autofree char *text = g_strconcat(line, "\n", NULL);
        try_strays(puzzle, example->settings, text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < input_rows()->len; i++) {
        const InputRow *row = input_rows()->pdata[i];
        g_autofree char *value = g_strconcat("/inputs/value/", row->name, NULL);
        g_autofree char *strays = g_strconcat("/inputs/strays/", row->name, NULL);
        g_test_add_data_func(value, row, test_command_line);
        if (!row->refused)
            g_test_add_data_func(strays, row, test_strays_in_a_sample);
    }
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strconcat("/inputs/strays/examples/", entry->puzzle->id, NULL);
        g_test_add_data_func(path, entry->puzzle, test_strays_in_the_examples);
    }
    return g_test_run();
}

#include "support/input-table.h"

enum { COLUMN_FILE, COLUMN_ARGUMENTS, COLUMN_KEY, COLUMN_VALUE, COLUMN_NEED, COLUMNS };

static void read_table(GPtrArray *rows, const char *folder, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines + 1; *line != NULL; line++) {
        if (**line == '\0')
            continue;
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_assert_cmpuint(g_strv_length(cells), ==, COLUMNS);
        InputRow *row = g_new(InputRow, 1);
        *row = (InputRow){
            .path = g_build_filename(folder, cells[COLUMN_FILE], NULL),
            .key = g_strdup(cells[COLUMN_KEY]),
            .value = g_strdup(cells[COLUMN_VALUE]),
            .refused = g_str_equal(cells[COLUMN_NEED], "refuse"),
        };
        g_assert_true(row->refused || g_str_equal(cells[COLUMN_NEED], "read"));
        g_assert_true(g_shell_parse_argv(cells[COLUMN_ARGUMENTS], NULL, &row->arguments, NULL));
        row->name = g_strdup_printf("%s/%s-%u", row->arguments[0], cells[COLUMN_FILE], rows->len);
        g_ptr_array_add(rows, row);
    }
}

static void find_tables(GPtrArray *rows, const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autofree char *table = g_build_filename(folder, "expected.tsv", NULL);
    g_autofree char *text = NULL;

    if (g_file_get_contents(table, &text, NULL, NULL))
        read_table(rows, folder, text);
    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *inner = g_build_filename(folder, name, NULL);
        find_tables(rows, inner);
    }
}

const GPtrArray *input_rows(void)
{
    static GPtrArray *rows;
    if (rows == NULL) {
        rows = g_ptr_array_new();
        g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "puzzles", NULL);
        find_tables(rows, folder);
    }
    g_assert_cmpuint(rows->len, >, 0);
    return rows;
}

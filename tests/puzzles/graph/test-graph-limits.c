/* Graphs whose text is long or odd, and a Graphviz that is broken or missing. */
#include "contract/input-checks.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>

static void test_long_cost_is_quoted_in_part(void)
{
    g_autofree char *cost = repeat_text((RepeatedText){"S-G:", "あ", ""}, 2000);
    assert_input_refused(&graph_puzzle, cost, NULL, "あ” is not a number");
}

static void test_dot_that_is_never_closed(void)
{
    static const char *const openers[] = {"<", "/* ", "\\\""};
    for (gsize i = 0; i < G_N_ELEMENTS(openers); i++) {
        g_autofree char *text =
            repeat_text((RepeatedText){"graph { S -- G [label=", openers[i], ""}, 4000);
        assert_input_refused(&graph_puzzle, text, NULL, "Graphviz");
    }
}

static void test_faulty_graphviz(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autofree char *dot = g_build_filename(folder, "dot", NULL);
    g_assert_true(g_file_set_contents_full(dot, "#!/bin/sh\nprintf 'edge\\tS\\tG\\n'\n", -1,
                                           G_FILE_SET_CONTENTS_NONE, 0700, NULL));
    g_setenv("EDAGARI_DOT_PARSER", dot, TRUE);
    assert_input_refused(&graph_puzzle, "graph { S -- G }", NULL, "Graphviz failed");
    g_chmod(dot, 0600);
    assert_input_refused(&graph_puzzle, "graph { S -- G }", NULL, "Permission denied");
    g_remove(dot);
    assert_input_refused(&graph_puzzle, "graph { S -- G }", NULL, "cannot read DOT");
    g_rmdir(folder);
}

/* The reader must not take bytes as Latin-1, in which the first byte of 大 is a letter and the last
 * byte of 内 is a line break. */
static void test_characters_are_not_cut(void)
{
    assert_input_accepted(&graph_puzzle, "S-G\n```大", NULL);
    g_autoptr(Position) position =
        position_of(&graph_puzzle, "graph { // 内 \"\n S -- G [label=\"2\"] }", NULL, NULL);
    g_autofree char *line = position_puzzle(position)->notation.format(position);
    assert_contains(line, "S-G:2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/limits/long-cost-is-quoted-in-part", test_long_cost_is_quoted_in_part);
    g_test_add_func("/graph/limits/dot-that-is-never-closed", test_dot_that_is_never_closed);
    g_test_add_func("/graph/limits/faulty-graphviz", test_faulty_graphviz);
    g_test_add_func("/graph/limits/characters-are-not-cut", test_characters_are_not_cut);
    return g_test_run();
}

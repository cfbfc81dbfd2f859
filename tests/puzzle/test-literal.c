/* The reader of code literals. */
#include "puzzle/text/literal.h"
#include "support/fixtures.h"

/* Writes numbers by value, strings in quotes and words in angle brackets, to show each kind. */
static void write_literal(GString *text, const Literal *literal)
{
    if (literal->key != NULL) {
        write_literal(text, literal->key);
        g_string_append_c(text, '=');
    }
    if (literal->kind == LITERAL_NUMBER) {
        g_string_append_printf(text, "%g", literal->number);
    } else if (literal_is_scalar(literal)) {
        g_string_append_printf(text, literal->kind == LITERAL_WORD ? "<%s>" : "'%s'",
                               literal->text);
    } else {
        g_string_append(text, literal->kind == LITERAL_CALL ? literal->text : "");
        g_string_append_c(text, literal->kind == LITERAL_DICTIONARY ? '{' : '[');
        for (guint i = 0; i < literal->items->len; i++) {
            g_string_append(text, i > 0 ? " " : "");
            write_literal(text, literal_item(literal, i));
        }
        g_string_append_c(text, literal->kind == LITERAL_DICTIONARY ? '}' : ']');
    }
}

/* NULL if the text is refused. */
static char *rewritten(const char *code, GError **error)
{
    g_autoptr(Literal) statements = literal_read(code, error);
    if (statements == NULL)
        return NULL;
    GString *text = g_string_new(NULL);
    write_literal(text, statements);
    return g_string_free(text, FALSE);
}

static void assert_all_read(const char *const (*rows)[2])
{
    for (; (*rows)[0] != NULL; rows++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *text = rewritten((*rows)[0], &error);
        g_assert_no_error(error);
        g_assert_cmpstr(text, ==, (*rows)[1]);
    }
}

static void test_values(void)
{
    assert_all_read((const char *const[][2]){
        {"", "[]"},
        {"[1, -2.5, +3e2, .5,]", "[[1 -2.5 300 0.5]]"},
        {"(1 2; 3) {4, 5} {} []", "[[1 2 3] [4 5] {} []]"},
        {"[None, -inf, 0x10, 1e999, 8//2, 右]", "[[<None> <-inf> <0x10> <1e999> <8//2> <右>]]"},
        {"{'a': [1], b: {2: 3}, (0, 1): 4}", "[{'a'=[1] <b>={2=3} [0 1]=4}]"},
        {"['', \"\", ' ', \"it's\", '# [', u'A']", "[['' '' ' ' 'it's' '# [' 'A']]"},
        {"'\\u3042\\ud83d\\ude00\\n\\'\\d\\ud83d'", "['あ😀\n'\\d\\ud83d']"},
        {"\"\"\"a\n\"b\" \"\"\"", "['a\n\"b\" ']"},
        {"Node('A', h=2)", "[Node['A' <h>=2]]"},
        {"np.array([1, 2], dtype=int) float('inf')", "[[1 2] 'inf']"},
        {"int(2.5) set() dict(a=1)", "[int[2.5] set[] dict[<a>=1]]"},
        {0},
    });
}

static void test_statements(void)
{
    assert_all_read((const char *const[][2]){
        {"x = 1; y: 2, z=\n3", "[<x>=1 <y>=2 <z>=3]"},
        {"export const x = [1];", "[<x>=[1]]"},
        {"static int x[1][2] = {{1, 2}};", "[<x>=[[1 2]]]"},
        {"int[][] x = new int[][]{{1}};", "[<x>=[[1]]]"},
        {"x: list[list[int]] = [[1]]", "[<x>=[[1]]]"},
        {"Initial state: [1]\n初期: 2", "[<Initial state>=[1] <初期>=2]"},
        {"R: [P, Q] p1=6", "[<R>=[<P> <Q>] <p1>=6]"},
        {"\"A\": [1],\nleft-1 = 2", "['A'=[1] <left-1>=2]"},
        {"x = \\\n[1]", "[<x>=[1]]"},
        {0},
    });
}

static void test_only_comments_fences_and_imports_are_skipped(void)
{
    assert_all_read((const char *const[][2]){
        {"# a\n[1, // b\n2/* c */, 3// d\n, 4# e\n] /**/", "[[1 2 3 4]]"},
        {"```python3\n[1]\n```", "[[1]]"},
        {"```[1]``` 2", "[[1] 2]"},
        {"```x = 1```", "[<x>=1]"},
        {"import numpy as np, math\nfrom a.b import *\nimport java.util.*;\n1", "[1]"},
        {"import {a, b} from './c';\n1", "[1]"},
        {"import math; x = 1", "[<x>=1]"},
        {"import math 7\n1", "[7 1]"},
        {0},
    });
}

static void test_refusals(void)
{
    static const char *const rows[][2] = {
        {"\n[1,\n2", "Line 2: A “[” has no “]”"},
        {"[1)", "Line 1: A “[” has no “]”"},
        {"[1]\n]", "Line 2: Expected a value, but found “]”"},
        {"[1,,2]", "found “,2]”"},
        {"x =", "but the text ends"},
        {"board[0] = 1", "found “= 1”"},
        {"['a\n']", "quotation mark is not closed"},
        {"'a\\", "quotation mark is not closed"},
        {"{a: 1,\n2}", "Line 2: Only some of the items"},
        {"[1]\n/* 2", "Line 2: A comment"},
        {"/*/", "A comment"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(rewritten(rows[i][0], &error));
        assert_contains(error->message, rows[i][1]);
    }
}

static void test_lines(void)
{
    g_autoptr(Literal) statements = literal_read("/*\n*/ a = '''\n'''\nb =\n[\n1]", NULL);
    const Literal *list = literal_item(statements, 1);
    g_assert_cmpuint(literal_item(statements, 0)->line, ==, 2);
    g_assert_cmpuint(list->key->line, ==, 4);
    g_assert_cmpuint(list->line, ==, 5);
    g_assert_cmpuint(literal_item(list, 0)->line, ==, 6);
}

static void test_punctuation_is_noted(void)
{
    g_autoptr(Literal) statements = literal_read("a: [1; 2]; b = [1, 2]; 'c': 3", NULL);
    for (guint i = 0; i < 3; i++) {
        g_assert_cmpint(literal_item(statements, i)->key->is_label, ==, i != 1);
        g_assert_cmpint(literal_item(statements, i)->has_semicolons, ==, i == 0);
    }
}

static void test_is_code(void)
{
    static const char *const code[] = {"[1]", "# a\nvar x = {", "Goal:\n(1)", "x = np.array([1])"};
    static const char *const other[] = {"", "1 2", "x = 1", "A B [1]", "Title\n[1]"};
    for (gsize i = 0; i < G_N_ELEMENTS(code); i++)
        g_assert_true(literal_is_code(code[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(other); i++)
        g_assert_false(literal_is_code(other[i]));
}

static void test_deep_brackets_are_refused(void)
{
    g_autofree char *text = g_strnfill(100000, '[');
    g_autoptr(GError) error = NULL;
    g_assert_null(rewritten(text, &error));
    assert_contains(error->message, "at most 200 deep");
}

static void test_a_stray_number_is_never_dropped(void)
{
    static const char code[] = "```py\nimport numpy as np\nint a[2] = {1, 2};\nFirst goal: "
                               "np.array([3])\nb = {'c': f(d=4)}\n```\n";
    g_autofree char *whole = rewritten(code, NULL);
    g_assert_nonnull(whole);
    for (gssize at = 0; at < (gssize)sizeof code; at++) {
        g_autoptr(GString) changed = g_string_insert(g_string_new(code), at, " 77 ");
        g_autofree char *text = rewritten(changed->str, NULL);
        if (text != NULL)
            assert_contains(text, "77");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/literal/values", test_values);
    g_test_add_func("/literal/statements", test_statements);
    g_test_add_func("/literal/skipped", test_only_comments_fences_and_imports_are_skipped);
    g_test_add_func("/literal/refusals", test_refusals);
    g_test_add_func("/literal/lines", test_lines);
    g_test_add_func("/literal/punctuation", test_punctuation_is_noted);
    g_test_add_func("/literal/is-code", test_is_code);
    g_test_add_func("/literal/deep", test_deep_brackets_are_refused);
    g_test_add_func("/literal/stray-number", test_a_stray_number_is_never_dropped);
    return g_test_run();
}

/* The reader of code literals. */
#include "fuzz/target.h"
#include "puzzle/text/literal.h"
#include "puzzle/text/text-input.h"

static void seed_literals(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text("import numpy as np\nboard = np.array([[1, -2.5], [None, 'a']], dtype=int) # a");
    add_seed_text("```js\nconst tree = {\"A\": [\"\\ud83d\\ude00\"], b: Node(1, h=2)}; // a\n```");
    add_seed_text("int a[2] = {1, 2}; /* a */\nInitial state: (1 2)\nb: '''\nc'''");
}

/* Checks the promises of literal.h for each kind, and that no item comes before its container. */
static void check_literal(const Literal *literal)
{
    g_assert_true(g_utf8_validate(literal->text, -1, NULL));
    g_assert_true(literal_is_scalar(literal) == (literal->kind < LITERAL_LIST));
    if (literal->key != NULL)
        check_literal(literal->key);
    for (guint i = 0; literal->items != NULL && i < literal->items->len; i++) {
        const Literal *item = literal_item(literal, i);
        g_assert_cmpuint(item->line, >=, literal->line);
        g_assert_true(literal->kind != LITERAL_DICTIONARY || item->key != NULL);
        check_literal(item);
    }
}

static void try_literal(G_GNUC_UNUSED const Puzzle *none, char *const *fields)
{
    GError *error = NULL;
    g_autofree char *text = text_input_normalise(*fields);
    g_autoptr(Literal) statements = literal_read(text, &error);
    if (!check_outcome(statements != NULL, &error))
        return;
    check_literal(statements);
    g_assert_true(!literal_is_code(text) || statements->items->len > 0);
}

const Target literal_target = {"literal", .seed = seed_literals, .try_fields = try_literal};

/* Fuzzes the recognition of DOT, and the readers of Graphviz's replies. */
#include "fuzz/target.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/graphviz.h"

static const char *reply; /* If it is NULL, Graphviz fails. */

/* The linker uses these two in place of the library's, so that no input starts a process. */
char *graphviz_lay_out(G_GNUC_UNUSED const char *engine, const char *input,
                       G_GNUC_UNUSED GCancellable *cancellable, GError **error)
{
    g_assert_true(g_utf8_validate(input, -1, NULL));
    if (reply == NULL)
        puzzle_refuse(error, "There is no Graphviz here");
    return g_strdup(reply);
}

char *graphviz_parse(const char *input, char **messages, GCancellable *cancellable, GError **error)
{
    *messages = g_strdup(reply);
    return graphviz_lay_out(NULL, input, cancellable, error);
}

static void seed_dot(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text(
        "\ufeff/* a */ strict digraph G { // b\n# c\nS -> {A B} -> \"G \\\" --\" [label=2] }");
    add_seed_text("```dot\ngraph \"道\" { a -- b [label=<<b>1</b> -- >]; a [h=3] }\n```");
}

static void try_dot(const Puzzle *puzzle, char *const *fields)
{
    GError *error = NULL;
    if (puzzle->notation.recognises(*fields))
        check_position(puzzle->create(*fields, NULL, &error), &error);
}

const Target dot_target = {"dot", &graph_puzzle, seed_dot, .try_fields = try_dot};

static void seed_records(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text("attribute\tstart\t=S\nattribute\tgoal\t=G, A\ndirected\n"
                  "node\t\tshape\t=none\nnode\tS\tpos\t=1,2\th\t=3\n"
                  "node\tA\tlabel\t=A\\nh(A) = 1.5\tpos\t=4,2!\tshape\t=doublecircle\n"
                  "node\tG\tlabel\t<G<br/><i>0</i>\txlabel\t=x%20y\tgoal\t=true\n"
                  "edge\t\tS\nedge\tS\tA\tlabel\t<<b>2</b>\tdir\t=both\n"
                  "edge\tA\tG\tweight\t=4\txlabel\t=cost: 4\tdir\t=back\n"
                  "edge\tS\tG\tstyle\t=invis\tcost\t=0.5\tkm\t=3\n");
    add_seed_text("node\tS\tlabel\t={<a> Old Mill (5)|5}\tshape\t=record\n");
    add_seed_text("refusal\tsecond-graph\n");
}

static void try_records(const Puzzle *puzzle, char *const *fields)
{
    GError *error = NULL;
    reply = *fields;
    check_position(puzzle->create("graph {}", NULL, &error), &error);
}

const Target dot_records_target = {"dot-records", &graph_puzzle, seed_records,
                                   .try_fields = try_records};

static void seed_plain(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text("graph 1 2 3\nnode 0 0.25 1.5 0.5\nnode 1 1e1 2\nnode 2 3 -4\nedge 0 1\nstop\n");
}

static void try_plain(const Puzzle *puzzle, char *const *fields)
{
    const char *tree_or_not = fields[1] == NULL ? "S-A A-G" : "S-A A-G G-S";
    g_autoptr(Position) position = puzzle->create(tree_or_not, NULL, NULL);
    g_autofree char *remark = NULL;
    reply = *fields;
    g_autoptr(GArray) layout = puzzle->layout.arrange(position, NULL, &remark);
    for (guint i = 0; i < layout->len; i++) {
        g_assert_cmpfloat_with_epsilon(g_array_index(layout, Place, i).x, 0.5, 0.500001);
        g_assert_cmpfloat_with_epsilon(g_array_index(layout, Place, i).y, 0.5, 0.500001);
    }
}

const Target graphviz_plain_target = {"graphviz-plain", &graph_puzzle, seed_plain,
                                      .try_fields = try_plain};

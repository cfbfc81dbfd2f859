/* Fuzzes the DOT that is sent to Graphviz, and the readers of its replies. */
#include "fuzz/target.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/graphviz.h"

static const char *reply; /* If it is NULL, Graphviz fails. */

/* The linker uses this in place of the library's function, so that no input starts a process. */
char *graphviz_run(G_GNUC_UNUSED const char *engine, G_GNUC_UNUSED const char *format,
                   const char *input, G_GNUC_UNUSED GCancellable *cancellable, GError **error)
{
    g_assert_true(g_utf8_validate(input, -1, NULL));
    if (reply == NULL)
        puzzle_refuse(error, "There is no Graphviz here");
    return g_strdup(reply);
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

static void seed_json(G_GNUC_UNUSED const Puzzle *none)
{
    g_autofree char *json = g_strdup(
        "{'directed':true,'strict':true,'start':'S','goal':'G','_subgraph_cnt':1,'objects':["
        "{'name':'%3'},{'name':'S','pos':'1,2','h':'3'},{'name':'edagari joint 1'},"
        "{'name':'A','label':'h = 1.5','pos':'4,2!'},{'name':'edagari joint 2'},"
        "{'name':'G','pos':'3,9','xlabel':'x'}],'edges':["
        "{'tail':1,'head':2},{'tail':2,'head':3,'label':'2','dir':'both'},{'tail':3,'head':4},"
        "{'tail':4,'head':5,'weight':'4','dir':'back'},{'tail':4,'head':1,'cost':'0.5'}]}");
    add_seed_text(g_strdelimit(json, "'", '"'));
}

static void try_json(const Puzzle *puzzle, char *const *fields)
{
    GError *error = NULL;
    reply = *fields;
    check_position(puzzle->create("graph {}", NULL, &error), &error);
}

const Target graphviz_json_target = {"graphviz-json", &graph_puzzle, seed_json,
                                     .try_fields = try_json};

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

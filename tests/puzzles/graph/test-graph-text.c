/* Graphs as people write them, and their layout. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/fixtures.h"

#include <math.h>

static void assert_read(const char *const (*cases)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(Position) position = position_of(&graph_puzzle, cases[i][0], NULL, NULL);
        assert_position(position, cases[i][1]);
    }
}

static void assert_refused(const char *text, const char *settings, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) position = position_of(&graph_puzzle, text, settings, &error);
    g_assert_null(position);
    assert_contains(error->message, words);
}

static void test_notation(void)
{
    static const char *const cases[][2] = {
        {"S-A A-G", "S-A A-G"},
        {"S - A, A -- G;", "S-A A-G"},
        {"S-A-G", "S-A A-G"},
        {"\ufeffＳ－Ａ　Ａ－Ｇ\r\n", "S-A A-G"},
        {"SーA、AーG", "S-A A-G"},
        {"# roads\nS-A // one\n\nA-G", "S-A A-G"},
        {"S->A A→G G<B", "S>A A>G B>G"},
        {"S-A A-S S-A", "S-A"},
        {"S-A:1 S-A:2 A-A:0", "S-A:1 S-A:2 A-A:0"},
        {"S -> A : 2.50\nA -> G 3\nG>S(4)", "S>A:2.5 A>G:3 G>S:4"},
        {"S-A:1-G:1e-3", "S-A:1 A-G:0.001"},
        {"h(A) = 2 S-A\nG", "S-A h(A)=2 (G)"},
        {"```text\nS-A\n```", "S-A"},
        {"\"```a\"-B", "\"```a\"-B"},
        {"(S) (G) at(S)=0,0 at(G)=1,0", "(G) (S)"},
        {"1-2 (3) Start: 1 goal=3", "1-2 (3) start=1 goal=3"},
        {"start-goal h-at", "start-goal h-at"},
        {"\"A\\\"2,0,\"-1", "\"A\\\"2,0,\"-1"},
        {"a|b-c|3", "a|b-c|3"},
        {"東京タワー-大阪:5", "東京タワー-大阪:5"},
        {"“New York”-\"a-b\"", "\"New York\"-\"a-b\""},
    };
    assert_read(cases, G_N_ELEMENTS(cases));
}

static void test_edge_lists(void)
{
    static const char *const same[] = {
        "S A 2\nA G 1.5",
        "S\tA\t2\r\nA\tG\t1.5\r\n",
        "S,A,2\nA,G,1.5,,\n,,\n",
        "S, A, 2\nA, G, 1.5 # last",
        "S;A;2\nA;G;1,5",
        "S A 2\nA G 1,5",
        "from to cost\nS A 2\nA G 1.5",
        "\ufeff\"From\",\"To\",\"km\"\n\"S\",\"A\",\"2\"\n\"A\",\"G\",\"1.5\"",
        "Road map\nu v w\nS A 2\nA G 1.5",
        "from,to,km,road\nS,A,2,M1\nA,G,1.5,M2",
        "```csv\nS,A,2\nA,G,1.5\n```",
        "3 2\nS A 2\nA G 1.5",
        ",weight,target,source,remark\n0,2,A,S,x\n1,1.5,G,A,",
        "始点、終点、コスト\nＳ、Ａ、２\nＡ、Ｇ、１．５",
        "S A 2\nA S 2\nA G 1.5\nG A 1.5",
    };
    static const char *const cases[][2] = {
        {"S A\nA G", "S-A A-G"},
        {"source,target\nS,A\nA,G", "S-A A-G"},
        {"node1 node2 5\nnode2 node3 3", "node1-node2:5 node2-node3:3"},
        {"source a\nsource target\na target", "source-a source-target a-target"},
        {"駅1,駅2\nS,G", "S-G"},
        {"Source,Target,Type\nS,A,Directed\nA,G,Undirected", "S>A A-G"},
        {"S\tRoom 1\nG\tRoom 2", "S-\"Room 1\" G-\"Room 2\""},
        {"1 2\n2 3\n3 4", "1-2 2-3 3-4"},
        {"from to\n3 1\n1 2", "3-1 1-2"},
        {"S G 2\nh(S)=1", "S-G:2 h(S)=1"},
        {"New York,Saint-Denis,3", "\"New York\"-\"Saint-Denis\":3"},
        {"New York\tG\t3", "\"New York\"-G:3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(same); i++)
        assert_read(&(const char *const[2]){same[i], "S-A:2 A-G:1.5"}, 1);
    assert_read(cases, G_N_ELEMENTS(cases));
}

static void test_dot(void)
{
    static const char *const cases[][2] = {
        {"graph { S -- A -- G }", "S-A A-G"},
        {"\ufeff// roads\r\nstrict digraph \"a b\" {\r\nS->G\r\n}", "S>G"},
        {"digraph { A; B; C; S -> C; A -> G; S -> {A B} }", "S>C A>G S>A S>B"},
        {"digraph { S->A [label=2]; A->G [label=\"a -> b\", weight=3]; A [h=1] }",
         "S>A:2 A>G:3 h(A)=1"},
        {"digraph { S->A [dir=none]; A->G [dir=back] /* A -> S */ }", "S-A G>A"},
        {"graph { start=東京; goal=\"a--b\"; subgraph x { 東京 -- \"a--b\" } }",
         "東京-\"a--b\" start=東京 goal=\"a--b\""},
        {"strict digraph { S->G [cost=1]; S->A; S->G [cost=5]; S->G }", "S>G:5 S>A:1"},
        {"graph { start=random; S [label=\"S\\nh=7\"]; S--G [xlabel=5]; G--A [label=e1] }",
         "S-G:5 G-A:1 h(S)=7"},
        {"graph { S [label=<<b>a--b</b>>]; S:n -- G:s }", "S-G"},
    };
    assert_read(cases, G_N_ELEMENTS(cases));

    g_autoptr(Position) placed = position_of(
        &graph_puzzle, "graph { S [pos=\"0,0\"]; G [pos=\"4,3!\"]; S -- G }", NULL, NULL);
    Place goal = g_array_index(placed->layout, Place, graph_rules(placed)->only_goal);
    g_assert_true(goal.x == 1 && goal.y == 0);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "There is no graph here"},
        {"S-A:-3", "“-3” is negative"},
        {"S A -3\nA G 1", "Line 1: “-3” is negative"},
        {"digraph { S->G [label=-3] }", "“-3” is negative"},
        {"S-G h(S)=-1", "“-1” is negative"},
        {"S-G:nan", "“nan” is not a number"},
        {"S-G:1e99", "above the limit"},
        {"S-G:1,5", "“5” could be a cost or a node"},
        {"S;G;1,500", "could have thousands or decimals"},
        {"S-", "name is missing at the end of a line"},
        {"S-\"A", "quotation mark is missing"},
        {"S-G h(Q)=1", "no node “Q”"},
        {"S-G start=Q", "no node “Q”"},
        {"S A x\nA G 1", "Line 1: “x” is not a number"},
        {"S A 1\nA G", "Line 2: This edge has no cost"},
        {"S,A,1\nA,G,1,5", "Line 2: There are 4 fields"},
        {"S,A,1\n,G,1", "Line 2: An edge needs two nodes"},
        {"My small graph\n3", "Line 2: An edge needs two nodes"},
        {"New York Boston 2\nA B 1", "Line 1: There are 4 fields"},
        {"5 4\n1 2\n2 3\n3 4\n1 5", "Line 1 could be an edge, or count"},
        {"from,to,km,hours\nS,G,1,2", "Either “km” or “hours”"},
        {"S > A, B\nB > G", "“B” is in no edge here"},
        {"S - New York", "“York” is in no edge here"},
        {"my graph\nS --> G", "Line 1: “my graph” is in no known form"},
        {"S G 1\nh(S)=2,5", "“5” could be a cost or a node"},
        {"graph { start=Hom; S -- G }", "no node “Hom”"},
        {"graph { S -- G [label=\"50 km\"] }", "The cost from S to G: “50 km” is not a number"},
        {"digraph {\nS -> }", "syntax error in line 2"},
        {"graph { S } graph { G }", "more than one graph"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], NULL, cases[i][1]);
    assert_refused("S-G", "goal=Q", "For the goal: The graph has no node “Q”");
}

static char *chain_of(guint nodes)
{
    GString *text = g_string_new(NULL);
    for (guint node = 1; node < nodes; node++)
        g_string_append_printf(text, "%u %u\n", node, node + 1);
    return g_string_free(text, FALSE);
}

static void test_most_nodes(void)
{
    g_autofree char *most = chain_of(GRAPH_MOST_NODES);
    g_autofree char *more = chain_of(GRAPH_MOST_NODES + 1);
    g_autoptr(Position) position = position_of(&graph_puzzle, most, "start=1 goal=2000", NULL);
    g_autoptr(Answer) answer = solve(position, "auto", NULL);
    g_assert_cmpuint(answer_length(answer), ==, 1999);
    assert_refused(more, NULL, "more than the limit of 2,000 nodes");
}

/* Graphviz gives up long before it has read it all. */
static void test_early_error_in_long_dot(void)
{
    g_autoptr(GString) text = g_string_new("digraph { S -> ] ;\n");
    for (guint i = 0; i < 40000; i++)
        g_string_append(text, "a -> b;\n");
    assert_refused(text->str, NULL, "syntax error in line 1");
}

static void test_any_name_reads_back(void)
{
    static const char *const pieces[] = {
        "a", "1", " ", "-", ">", "\"",    "”",     "\\", "#", "/", ",", ";", "ー", "ア",
        "(", ")", "=", ":", "h", "start", "graph", "{",  "S", "G", "}", "|", "'",  ",1,"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    for (guint round = 0; round < 1000; round++) {
        g_autoptr(Graph) graph = graph_new();
        while (graph->nodes->len < 4) {
            g_autoptr(GString) name = g_string_new(NULL);
            for (gint32 left = g_rand_int_range(random, 1, 4); left > 0; left--)
                g_string_append(name, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
            graph_find_or_add(graph, name->str, NULL);
        }
        for (gint32 left = g_rand_int_range(random, 0, 4); left > 0; left--)
            graph_add_edge(graph,
                           edge_new((NodeId)g_rand_int_range(random, 0, 4),
                                    (NodeId)g_rand_int_range(random, 0, 4), g_rand_boolean(random),
                                    g_rand_int_range(random, 1, 3) / 2.0),
                           NULL);
        graph_node(graph, 2)->estimate = round % 2;
        graph->start = 0;
        graph_add_goal(graph, 1);

        g_autoptr(Position) position = graph_position_new(graph);
        g_autofree char *text = graph_puzzle.notation.format(position);
        g_autoptr(Position) read = graph_puzzle.create(text, NULL, NULL);
        if (read == NULL || !position_equal(position, read))
            g_error("“%s” does not read back", text);
    }
}

static void test_directing_loses_nothing(void)
{
    const PuzzleOption *edges = &graph_puzzle.options[2];
    g_autoptr(Position) both =
        position_of(&graph_puzzle, "S A\nA S\nA G", "edges=undirected", NULL);
    g_autoptr(Position) directed = edges->set(both, "directed", NULL);
    g_autoptr(Position) by_flag =
        position_of(&graph_puzzle, "S A\nA S\nA G", "edges=directed", NULL);
    g_autoptr(Position) pasted = graph_puzzle.notation.read(directed, "S G", NULL);

    assert_position(directed, "S>A A>S A>G");
    g_assert_true(position_equal(directed, by_flag));
    assert_position(pasted, "S-G");
}

static Place place_of(const Position *position, const char *name)
{
    return g_array_index(position->layout, Place, graph_find(graph_rules(position)->graph, name));
}

static void test_reading_keeps_what_it_can(void)
{
    g_autoptr(Position) current = position_of(&graph_puzzle, NULL, "goal=C", NULL);
    g_autoptr(Position) grown =
        graph_puzzle.notation.read(current, "S-A S-B A-B A-C B-G G-0", NULL);
    g_autoptr(Position) other = graph_puzzle.notation.read(current, "X-Y Y-Z", NULL);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(other);

    assert_position(grown, "S-A S-B A-B A-C B-G G-0 goal=C");
    g_assert_true(place_of(grown, "C").x == place_of(current, "C").x);
    g_assert_null(other->layout);
    g_assert_cmpint(diagnosis->verdict, ==, VERDICT_ILLEGAL);
    assert_contains(diagnosis->reason, "no start and no goal");
}

static Position *arranged(const char *text, char **remark)
{
    g_autoptr(Position) position = position_of(&graph_puzzle, text, NULL, NULL);
    g_autoptr(GArray) layout = graph_puzzle.layout.arrange(position, NULL, remark);
    for (guint a = 0; a < layout->len; a++) {
        Place one = g_array_index(layout, Place, a);
        g_assert_true(one.x >= 0 && one.x <= 1 && one.y >= 0 && one.y <= 1);
        for (guint b = 0; b < a; b++)
            g_assert_cmpfloat(hypot(one.x - g_array_index(layout, Place, b).x,
                                    one.y - g_array_index(layout, Place, b).y),
                              >, 0.1);
    }
    return position_with_layout(position, layout);
}

static void test_layout(void)
{
    g_autofree char *remark = NULL;
    g_autoptr(Position) tree = arranged("S-Z S-A Z-G Z-B", &remark);
    g_autoptr(Position) web = arranged("S-A A-B B-S B-C C-G G-A G-G (X)", &remark);
    g_autoptr(Position) lone = arranged("(S)", &remark);

    g_assert_null(remark);
    g_assert_cmpfloat(place_of(tree, "S").y, <, place_of(tree, "Z").y);
    g_assert_cmpfloat(place_of(tree, "Z").x, <, place_of(tree, "A").x);
    g_assert_cmpfloat(place_of(web, "S").x, <, 0.5);
    g_assert_cmpfloat(place_of(lone, "S").x, ==, 0.5);
}

static void test_without_graphviz(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *remark = NULL;
    g_setenv("PATH", "/nonexistent", TRUE);
    g_autoptr(Position) plain = arranged("S-A S-B A-G B-G", &remark);
    assert_contains(remark, "need Graphviz");
    g_assert_cmpfloat(place_of(plain, "A").x, <, place_of(plain, "G").x);
    g_setenv("EDAGARI_DOT_PARSER", "/nonexistent", TRUE);
    assert_refused("graph { S -- G }", NULL, "cannot read DOT");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-text/notation", test_notation);
    g_test_add_func("/graph-text/edge-lists", test_edge_lists);
    g_test_add_func("/graph-text/dot", test_dot);
    g_test_add_func("/graph-text/refusals", test_refusals);
    g_test_add_func("/graph-text/most-nodes", test_most_nodes);
    g_test_add_func("/graph-text/early-error-in-long-dot", test_early_error_in_long_dot);
    g_test_add_func("/graph-text/any-name-reads-back", test_any_name_reads_back);
    g_test_add_func("/graph-text/directing-loses-nothing", test_directing_loses_nothing);
    g_test_add_func("/graph-text/reading-keeps-what-it-can", test_reading_keeps_what_it_can);
    g_test_add_func("/graph-text/layout", test_layout);
    g_test_add_func("/graph-text/without-graphviz", test_without_graphviz);
    return g_test_run();
}

/* What DOT means as a graph, and what is refused or reported. */
#include "contract/input-checks.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/fixtures.h"

typedef struct {
    const char *dot;
    const char *graph;
    const char *warning; /* Part of a warning, or NULL if there must be none. */
} Case;

static Position *read_dot(const char *text, GError **error)
{
    g_autoptr(GraphReading) reading = reading_new(NULL, NULL);
    if (!dot_read(reading, text, error))
        return NULL;
    return position_attach_report(graph_position_new(reading->graph), reading->report);
}

static char *warnings_of(const Position *position)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < position->report->warnings->len; i++)
        g_string_append_printf(text, "%s\n", (char *)position->report->warnings->pdata[i]);
    return g_string_free(text, FALSE);
}

static void assert_cases(const Case *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_test_message("%s", cases[i].dot);
        g_assert_true(dot_is(cases[i].dot));
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position = read_dot(cases[i].dot, &error);
        g_assert_no_error(error);
        g_autofree char *warnings = warnings_of(position);
        assert_position(position, cases[i].graph);
        if (cases[i].warning != NULL)
            assert_contains(warnings, cases[i].warning);
        else
            g_assert_cmpstr(warnings, ==, "");
    }
}

static void test_syntax(void)
{
    static const Case cases[] = {
        {"digraph {\n S -> A # cost <5\n A -> G\n}", "S>A A>G", NULL},
        {"# a\nstrict /* b */ DiGraph \"the \\\"map\\\"\"\n{ S->G } // c", "S>G", NULL},
        {"\ufeffgraph 1 { G--S; B--A; A--S }", "G-S B-A A-S", NULL},
        {"strict digraph { G->S; G->S [dir=both] }", "G-S", NULL},
        {"strict digraph { S->G [label=5]; edge [label=9]; S->G }", "S>G:5", NULL},
        {"digraph { S->G [key=a, label=5]; S->G [key=a, label=9] }", "S>G:9", NULL},
        {"digraph { S->\"a\\\\\" + \"%\tb\"->G }", "S>\"a\\\\\\\\% b\" \"a\\\\\\\\% b\">G", NULL},
        {"digraph { node m = [color=red]; S->G }", "S>G", "Graphviz says: attribute macros"},
        {"digraph { S->G 5 }", "S>G (5)", "“5” is read as a node"},
        {"digraph { S->G [arrowhead=none] }", "S>G", "is one-way"},
        {"digraph { S->G [road=A1] }", "S>G", "“road” is not used"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_drawing_aids(void)
{
    static const Case cases[] = {
        {"digraph { S->A->G; S->G [style=\"bold,invis\"] }", "S>A A>G", "Invisible edges"},
        {"digraph { S->A->G; S->G [color=transparent] }", "S>A A>G", "Invisible edges"},
        {"digraph { S->G; x [style=invis]; x->S [style=invis] }", "S>G", "invisible node “x”"},
        {"digraph { \"\" [shape=none]; \"\"->A; A->G }", "A>G start=A", NULL},
        {"digraph { i [shape=point]; i->A->G }", "A>G start=A", "marks the start"},
        {"digraph { i [shape=none, label=\"\"]; i->A->G }", "A>G start=A", "marks the start"},
        {"digraph { node [shape=point]; A->B->G }", "A>B B>G", NULL},
        {"digraph { node [shape=none]; A->B; B [shape=box] }", "A>B", NULL},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_goals(void)
{
    static const Case cases[] = {
        {"digraph { goal=A; goal=B; S->A->B }", "S>A A>B goal=A goal=B", NULL},
        {"digraph { graph [goals=\"A, B\"]; S->A->B }", "S>A A>B goal=A goal=B", NULL},
        {"digraph { A [start=true]; B [goal=true]; A->B }", "A>B start=A goal=B", NULL},
        {"digraph { {node [shape=doublecircle] S A B} S->A->B->C }", "S>A A>B B>C goal=A goal=B",
         "read as goals: A, B"},
        {"digraph { B [peripheries=2]; G [shape=doubleoctagon]; S->B; S->G }",
         "S>B S>G goal=B goal=G", "read as goals: B, G"},
        {"digraph { A [shape=doublecircle, peripheries=1]; S->A->G }", "S>A A>G", NULL},
        {"digraph { A [shape=doublecircle]; S->A->G }", "S>A A>G", "another node is the goal"},
        {"digraph { node [shape=doublecircle]; S->A->G }", "S>A A>G", NULL},
        {"digraph { target=A; S->A->G }", "S>A A>G", "“target” is not used"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_costs(void)
{
    static const Case cases[] = {
        {"graph { S--G [label=<<b> 7 </b>>] }", "S-G:7", NULL},
        {"graph { S--G [label=\"  7\\l\", weight=7] }", "S-G:7", NULL},
        {"graph { S--G [label=\"cost = 7\"] }", "S-G:7", NULL},
        {"graph { S--G [headlabel=\"(7)\"] }", "S-G:7", NULL},
        {"graph { S--G [distance=7] }", "S-G:7", NULL},
        {"graph { S--G [label=a, xlabel=7] }", "S-G:7", "“a” in the label"},
        {"graph { S--G [label=7, weight=2] }", "S-G:7", "its weight “2” is not used"},
        {"graph { S--G [label=\"50 km\", len=7] }", "S-G:7", "“50 km” is not used"},
        {"graph { S--A [label=7]; A--G }", "S-A:7 A-G:1", "from A to G, cost 1"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_estimates(void)
{
    static const char *const attributes[][2] = {
        {"label=\"S\\lh=7\\l\"", NULL},
        {"label=\"\\N (h = 7)\"", NULL},
        {"label=\"S, h: 7\", h=7", NULL},
        {"xlabel=\"h(S)=7\"", NULL},
        {"label=<S<br/><i>h</i>&nbsp;=&nbsp;7>", NULL},
        {"label=<<table><tr><td>S</td></tr>\n<tr><td>h</td><td>7</td></tr></table>>", NULL},
        {"label=\"S\\n7\"", "read as h: h(S) is 7"},
        {"label=\"S (7)\"", "read as h"},
        {"label=\"S/7\"", "read as h"},
        {"label=\"Old Mill: 7\"", "read as h"},
        {"xlabel=7", "read as h"},
        {"shape=record, label=\"{<a> S|7}\"", "read as h"},
        {"label=\"S\\ng=3 h=7\"", "in the label of S is not used"},
        {"label=\"Room 101\", h=7", "S, not “Room 101”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
        g_autofree char *dot = g_strdup_printf("graph { S [%s]; S--G }", attributes[i][0]);
        assert_cases(&(Case){dot, "S-G h(S)=7", attributes[i][1]}, 1);
    }
    static const Case cases[] = {
        {"graph { 5 [label=\"5\\n5\"]; 5--G }", "5-G h(5)=5", "read as h"},
        {"graph { S [label=3]; S--G }", "S-G", "S, not “3”"},
        {"graph { S [label=\"(1,2)\"]; S--G }", "S-G", "S, not “(1,2)”"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));

    g_autoptr(GraphReading) reading = reading_new(NULL, NULL);
    g_assert_true(dot_read(reading, "graph { S [xlabel=2]; S--G [weight=3] }", NULL));
    g_assert_cmpstr(reading->costs_from, ==, "DOT’s weight");
    g_assert_cmpstr(reading->estimates_from, ==, "DOT’s xlabel");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"digraph { S->2a->G }", "badly delimited number"},
        {"digraph { S->G [label=1e3 x=1] }", "syntax"},
        {"digraph my-map { S->G }", "syntax error in line 1"},
        {"Roads\ndigraph { S->G }", "syntax error in line 1"},
        {"digraph { S->G", "syntax error"},
        {"digraph { S->G } digraph { S->A }", "more than one graph"},
        {"digraph { S->G }\n7", "after the graph’s closing brace"},
        {"digraph { S->G } @ A->B", "after the graph’s closing brace"},
        {"digraph { S->G }\n\"A", "after the graph’s closing brace"},
        {"digraph { S->G [dir=up] }", "dir “up”"},
        {"digraph { S->G [label=\"50 km\"] }", "“50 km” is not a number"},
        {"digraph { S->G [label=\"∞\"] }", "“∞” is not a number"},
        {"digraph { S->G [label=<10<sup>3</sup>>] }", "is not a number"},
        {"digraph { S->G [label=3, xlabel=4] }", "both “3” and “4”"},
        {"digraph { S->A [label=2.500]; A->G [label=\"366,5\"] }", "“2.500” could mark thousands"},
        {"digraph { S->G [km=3] }", "“km” could be the cost"},
        {"digraph { S [label=\"S\\ng=3\"]; S->G }", "“g=3” in the label of S"},
        {"digraph { S [xlabel=\"h(G)=3\"]; S->G }", "“h(G)=3” in the label of S"},
        {"digraph { S [xlabel=\"h=∞\"]; S->G }", "h value of S"},
        {"digraph { S [xlabel=\"h=3\", h=4]; S->G }", "two different h values"},
        {"digraph { \"\"->S; \"\"->A; S->G }", "two starts"},
        {"digraph { S->G->\"\" }", "no name"},
        {"digraph { S->A; \"A \"->G }", "Two nodes are named “A”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_input_refused(&graph_puzzle, cases[i][0], NULL, cases[i][1]);
}

static char *node_set(guint count)
{
    GString *text = g_string_new("{");
    for (guint node = 0; node < count; node++)
        g_string_append_printf(text, " n%u", node);
    return g_string_free(g_string_append(text, " }"), FALSE);
}

static void test_limits(void)
{
    g_autoptr(GString) largest = g_string_new("digraph {\n");
    for (guint edge = 0; edge < GRAPH_MOST_EDGES; edge++)
        g_string_append_printf(largest, "n%u -> n%u [label=%u]\n", edge % GRAPH_MOST_NODES,
                               edge / 10, edge);
    g_autoptr(Position) position =
        position_of(&graph_puzzle, g_string_append(largest, "}")->str, NULL, NULL);
    g_assert_cmpuint(graph_rules(position)->graph->edges->len, ==, GRAPH_MOST_EDGES);

    g_autofree char *all = node_set(GRAPH_MOST_NODES);
    g_autofree char *too_many = node_set(3 * GRAPH_MOST_NODES);
    g_autofree char *label = g_strnfill(10000, 'a');
    g_autofree char *nodes = g_strdup_printf("digraph %s", too_many);
    g_autofree char *edges = g_strdup_printf("digraph { %s -> %s }", all, all);
    g_autofree char *labels = g_strdup_printf("digraph { node [label=%s] %s }", label, all);
    g_autofree char *deep = repeat_text((RepeatedText){"digraph ", "{", "}"}, 100000);
    assert_input_refused(&graph_puzzle, nodes, NULL, "limit of 2,000 nodes");
    assert_input_refused(&graph_puzzle, edges, NULL, "limit of 20,000 edges");
    assert_input_refused(&graph_puzzle, labels, NULL, "too long");
    assert_input_refused(&graph_puzzle, deep, NULL, "Graphviz");
}

/* A stray number is refused, reported, or used as a node. */
static void test_stray_numbers(void)
{
    g_auto(GStrv) words = g_strsplit(
        "digraph g { S [ label = \"S\\n 4 \" ] ; A [ xlabel = \"h=2 \" ] ; S -> A [ label = \" 3 \" "
        "] ; A -> G [ label = < <b> 5 </b> > ] ; S -> G [ weight = 9 ] }",
        " ", -1);
    g_autofree char *whole = g_strjoinv(" ", words);
    g_autoptr(Position) plain = read_dot(whole, NULL);
    g_autofree char *usual_warnings = warnings_of(plain);

    for (guint place = 0; place < 2 * g_strv_length(words); place++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; words[i] != NULL; i++)
            g_string_append_printf(text, "%s %s", words[i],
                                   i != place / 2   ? ""
                                   : place % 2 == 0 ? "77 "
                                                    : "\n77\n");
        g_autoptr(Position) position = read_dot(text->str, NULL);
        g_autofree char *warnings = position != NULL ? warnings_of(position) : NULL;
        if (position != NULL && g_str_equal(warnings, usual_warnings) &&
            graph_find(graph_rules(position)->graph, "77") == NO_NODE)
            g_error("The 77 was dropped from: %s", text->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/dot/syntax", test_syntax);
    g_test_add_func("/graph/dot/drawing-aids", test_drawing_aids);
    g_test_add_func("/graph/dot/goals", test_goals);
    g_test_add_func("/graph/dot/costs", test_costs);
    g_test_add_func("/graph/dot/estimates", test_estimates);
    g_test_add_func("/graph/dot/refusals", test_refusals);
    g_test_add_func("/graph/dot/limits", test_limits);
    g_test_add_func("/graph/dot/stray-numbers", test_stray_numbers);
    return g_test_run();
}

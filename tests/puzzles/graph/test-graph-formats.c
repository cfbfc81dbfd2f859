/* The graph's structured formats: code, Prolog, XML, DIMACS, Mermaid and course files. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/fixtures.h"

#define GRAPHML(keys, direction, parts)                                                            \
    "<graphml>" keys "\n<graph edgedefault='" direction "'>\n<node id='S'/><node id='G'/>\n" parts \
    "</graph></graphml>"
#define WEIGHT "<key id='w' for='edge' attr.name='weight'><default>2</default></key>"
#define AISPACE(parts)                                                                             \
    "<SEARCH><GRAPH>\n<NODE><NAME>A</NAME><INDEX>1</INDEX><TYPE>START</TYPE></NODE>\n"             \
    "<NODE><NAME>B</NAME><INDEX>0</INDEX><TYPE>GOAL</TYPE></NODE>\n" parts "</GRAPH></SEARCH>"
#define BERKELEY(rows, rest)                                                                       \
    "class: \"GraphSearchTest\"\ngraph: \"\"\"\nstart_state: S\ngoal_states: G\n" rows             \
    "\n\"\"\"\n" rest

static char *text_of(const Position *position)
{
    return graph_puzzle.notation.format(position);
}

/* Each text must give the graph that the short notation beside it gives. */
static void assert_read(const char *const (*cases)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position = position_of(&graph_puzzle, cases[i][0], NULL, &error);
        if (position == NULL)
            g_error("%s\nwas refused: %s", cases[i][0], error->message);
        g_autoptr(Position) expected = position_of(&graph_puzzle, cases[i][1], NULL, NULL);
        g_autofree char *text = text_of(expected);
        assert_position(position, text);
    }
}

static void assert_refused(const char *const (*cases)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position = position_of(&graph_puzzle, cases[i][0], NULL, &error);
        if (position != NULL)
            g_error("%.200s\nwas read as %s", cases[i][0], text_of(position));
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_code(void)
{
    static const char *const read[][2] = {
        {"{'S': {'A': 2}, 'A': {'G': 1.5}}", "S>A:2 A>G:1.5"},
        {"{'S': {'G': 2}, 'G': {'S': 2}}", "S-G:2"},
        {"{'S': {'G': {'weight': 2}, 'A': {'weight': 1}}}", "S>G:2 S>A:1"},
        {"{'S': {'G': 2, 'A': float('inf')}}", "S>G:2 (A)"},
        {"g = {'S': ['A', 'G'], 'A': None, 'X': []}", "S>A S>G (X)"},
        {"g = {'S': {('A', 2), (3, 'G')}, 'A': set()}", "S>A:2 S>G:3"},
        {"g = {0: [(1, 4)], 1: [(2, 3)]}\nsource = 0\ntarget = 2", "0>1:4 1>2:3 start=0 goal=2"},
        {"{\"1\": [2], \"2\": [3]}", "1>2 2>3"},
        {"const g = {S: [{node: 'A', cost: 2}, {G: 4}]};", "S>A:2 S>G:4"},
        {"cities = {'S': ['G']}", "S>G"},
        {"cost = {('S', 'A'): 2, ('A', 'G'): 3}", "S-A:2 A-G:3"},
        {"start = 'A'\ngoals = {'B', 'C'}\nH = {'A': 1}\ng = {'A': ['B', 'C']}",
         "A>B A>C h(A)=1 start=A goal=B goal=C"},
        {"from search import *\nUndirectedGraph(dict(S=dict(G=1)))", "S-G"},
        {"g = Graph(dict(S=dict(G=2)), directed=False)", "S-G:2"},
        {"edges = [('S', 'G')]\nG = nx.DiGraph()\nG.add_edges_from(edges)", "S>G"},
        {"G = nx.Graph()\nG.add_node('S', h=1)\nG.add_edge('S', 'G', weight=2)", "S-G:2 h(S)=1"},
        {"[('S', 'A', 2), (3, 'A', 'G')]", "S-A:2 A-G:3"},
        {"('S', 'A', 2),\n('A', 'G', 3)", "S-A:2 A-G:3"},
        {"arcs = [Arc('S', 'G', 2)]\ndirected = True", "S>G:2"},
        {"n = 3\nedges = [[0, 1, 4], [1, 2, 3], [0, 2, 9]]", "0-1:4 1-2:3 0-2:9"},
        {"matrix = [[0, 4, inf], [4, 0, 3], [inf, 3, 0]]\nh = [5, 3, 0]",
         "0-1:4 1-2:3 h(0)=5 h(1)=3"},
        {"int g[4][4] = {{0,1,0,0}, {0,0,2,0}, {0,0,0,3}, {0,0,0,0}};", "0>1:1 1>2:2 2>3:3"},
        {"adjacency_list = [[1, 2], [2], []]", "0>1 0>2 1>2"},
        {"adj = [[(1, 4)], [(2, 3)], []]", "0>1:4 1>2:3"},
        {"{\"nodes\": [{\"name\": \"S\"}, {\"name\": \"G\"}],\n"
         " \"links\": [{\"source\": 1, \"target\": 0, \"value\": 3}]}",
         "G-S:3"},
        {"{\"graph\": {\"A\": {\"B\": 2}}, \"start\": \"A\", \"goal\": \"B\"}",
         "A>B:2 start=A goal=B"},
        {"G = nx.DiGraph()\nG.add_edge('S','G',weight=1)\nG.add_edge('S','G',weight=9)", "S>G:9"},
        {"G = nx.Graph()\nG.add_edge('S','G',weight=1)\nG.add_edge('G','S',weight=9)\n"
         "G.add_edge('S','G')",
         "S-G:9"},
        {"G = nx.MultiDiGraph()\nG.add_edge('S','G',weight=1)\nG.add_edge('S','G',weight=9)",
         "S>G:1 S>G:9"},
        {"e = [('S','G',9)]\nG = nx.DiGraph()\nG.add_edge('S','G',weight=1)\n"
         "G.add_weighted_edges_from(e)",
         "S>G:9"},
        {"graph = {0: [(4, 1), (1, 2)], 1: [(1, 3)], 2: [(2, 1), (5, 3)], 3: []}",
         "0>1:4 0>2:1 1>3:1 2>1:2 2>3:5"},
        {"adj = [[(4, 1)], [(3, 2)], []]", "0>1:4 1>2:3"},
        {"g = {0: [(1, 1)], 1: [(2, 1)]}", "0>1:1 1>2:1"},
        {"{'S': {'h': 5, 'A': 1}, 'A': {'h': 2, 'G': 2}, 'G': {'h': 0}}",
         "S>A:1 A>G:2 h(S)=5 h(A)=2"},
        {"{'a': {'heuristic': 5, 'h': 1}, 'h': {'b': 2}}", "a>h:1 h>b:2 h(a)=5"},
        {"{'S': {'h': 5, 'neighbors': {'G': 1}}, 'G': {'h': 0, 'neighbors': {}}}", "S>G:1 h(S)=5"},
        {"{'S': {'A': 1}, 'A': {'H': 2}}", "S>A:1 A>H:2"},
        {"seen = set()\ng = {'S': ['G']}\nvisited = []\nqueue = deque()", "S>G"},
    };
    static const char *const refused[][2] = {
        {"g = Graph()\ng.add_edge('S','G',1)\ng.add_edge('S','G',9)",
         "Line 3: The edge from S to G could replace"},
        {"{'S': {'G': 1, 'G': 9}}", "“G” is given twice"},
        {"c = {('S', 'G'): 1, ('S', 'G'): 9}", "“(S, G)” is given twice"},
        {"g = {0: [(4, 1)], 1: [(7, 0)]}", "(node, cost) or (cost, node)"},
        {"{'s': {'h': 5, 'g': 1}, 'g': {'h': 0}}", "“h” could be a node or an h value"},
        {"g = {'S': ['G']}\nblocked = ['A']", "Line 2: “blocked” is not a graph"},
        {"blocked = ['A']\ng = {'S': ['G']}", "Line 1: “blocked” is not a graph"},
        {"G = nx.Graph()\nG.add_edge('S','A')\nclosed = [('S','G')]",
         "Line 3: “closed” is a second graph, or data"},
        {"{'S': ['A'],\n'S': ['G']}", "Line 2: “S” is given twice"},
        {"{'S': ('A', 3)}", "“3” could be a cost or a node"},
        {"{'S': [('A', 3, 7)]}", "a pair of a node and a cost"},
        {"{'S': [('A', 3)],\n'A': ['G']}", "Line 2: An edge has no cost"},
        {"{'S': ['A', oops]}", "“A” and “oops” are not written in the same way"},
        {"{'S': {'A': -1}}", "negative"},
        {"{'R': ['a'], 'a': 6}", "Expected a list of neighbours, but found “6”"},
        {"g = {'S': ['G']}\nh = {'X': 1}", "Line 2: The graph has no node “X”"},
        {"g = {'S': ['G']}\nstart = ['S', 'G']", "two starts"},
        {"g = {'S': ['G']}\nlimit = 3", "Line 2: “limit” is not a graph"},
        {"g = {'S': ['G']}\nn = 3", "“n” is 3, but there are 2 nodes"},
        {"g = {'S': ['G']}\nbfs(g, 'G')", "Line 2: “bfs” is part of a program"},
        {"g = {'S': ['G']}\ndef bfs(g):\n  pass", "Line 2: “def bfs(g):” is part of a program"},
        {"[('S', 'A'), ('A', 'S'), ('A', 'G')]", "one-way or two-way"},
        {"[('S', 'G', {'km': 3})]", "“km” could be the cost"},
        {"[('S', 'G', {'weight': 3, 'length': 4})]", "keep only one"},
        {"[('S', 'G', {'bidirectional': False})]", "“bidirectional” is not understood"},
        {"[[0, 1, 4], [1, 0, 3], [0, 2, 0]]", "could be edges, a matrix"},
        {"matrix = [[0, 1],\n[1]]", "Line 2: The matrix has 2 rows"},
        {"matrix = [[0, 0], [inf, 0]]", "no edge or a free one"},
        {"names = ['S']\nmatrix = [[0, 1], [1, 0]]", "this list has 2 items"},
        {"{\"nodes\": [\"S\"], \"links\": [{\"source\": \"S\", \"target\": \"G\"}]}",
         "no node “G”"},
    };
    assert_read(read, G_N_ELEMENTS(read));
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static void test_prolog(void)
{
    static const char *const read[][2] = {
        {":- dynamic arc/2.\nstart(a). goal(c).\narc(a,b).arc(b,c). % it's 2",
         "a>b b>c start=a goal=c"},
        {"/* 50% :- */\nroad('S', 'G', 1.5).\nroad('G', 'S', 1.5).\nh('S', 1).", "S-G:1.5 h(S)=1"},
        {"s(1, 2).\nnode(3).", "1>2 (3)"},
    };
    static const char *const refused[][2] = {
        {"e(a, b, 1).\nroad(b, c, 2).", "Line 2: Either “e” or “road”"},
        {"e(a, b, 1).\nvalue(a, 2).", "“value/2” is not an edge"},
        {"e(a, b, 1).\nh(a, b, 2).", "“h/3” is not an edge"},
        {"e(a, B, 1).", "“B” is a variable"},
        {"e(a, b).\n\ne(X, Y) :- e(Y, X).", "Line 3: Only facts are read"},
    };
    assert_read(read, G_N_ELEMENTS(read));
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static void test_xml(void)
{
    static const char *const read[][2] = {
        {GRAPHML(WEIGHT, "directed", "<edge source='G' target='S'/>"), "G>S:2"},
        {"\ufeff" GRAPHML("", "directed",
                          "<edge source='S' target='G' directed='false' cost='3'/>"),
         "S-G:3"},
        {GRAPHML("<key id='d' yfiles.type='edgegraphics'/>", "undirected",
                 "<edge source='S' target='G'><data key='d'><y:PolyLineEdge><y:EdgeLabel>7"
                 "<y:LabelModel/></y:EdgeLabel></y:PolyLineEdge></data></edge>"),
         "S-G:7"},
        {AISPACE("<EDGE><STARTINDEX>1</STARTINDEX><ENDINDEX>0</ENDINDEX><COST>2.0</COST></EDGE>"),
         "A>B:2 start=A goal=B"},
    };
    static const char *const refused[][2] = {
        {GRAPHML("", "directed", "<node id='A'><graph/></node>"), "Line 4: A nested graph"},
        {GRAPHML("", "directed", "<hyperedge/>"), "Line 4: A hyperedge"},
        {GRAPHML("", "directed", "</graph><graph>"), "Line 4: There is a second graph"},
        {GRAPHML("", "directed", "<node id='S'/>"), "an id of its own"},
        {GRAPHML("", "directed", "<edge source='S' target='X'/>"), "no node “X”"},
        {GRAPHML("", "directed", "<edge source='S'/>"), "a source and a target"},
        {GRAPHML("", "directed", "<edge source='S' target='G' label='5 km'/>"), "not a number"},
        {GRAPHML("", "directed", "\n5\n\n"), "Line 5: “5” is loose text"},
        {GRAPHML("", "mixed", ""), "neither directed nor undirected"},
        {GRAPHML("", "directed", "<edge>"), "not well formed"},
        {GRAPHML("", "directed", "<edge a×='1'/>"), "not well formed"},
        {AISPACE("<EDGE><STARTINDEX>1</STARTINDEX><ENDINDEX>2</ENDINDEX></EDGE>"),
         "Line 4: No node has the index “2”"},
        {AISPACE("<ARC><STARTINDEX>1</STARTINDEX></ARC>"), "not understood inside <ARC>"},
        {AISPACE("<NODE><NAME>A</NAME><INDEX>2</INDEX></NODE>"), "of its own"},
    };
    assert_read(read, G_N_ELEMENTS(read));
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static void test_mermaid(void)
{
    static const char *const read[][2] = {
        {"graph TD;S-->A;A---G;", "S>A A-G"},
        {"```mermaid\nflowchart\nS ==> A -.-> B -.- C === D <--> E ----> G\n```",
         "S>A A>B B-C C-D D-E E>G"},
        {"graph LR\nS & A --> B & G", "S>B S>G A>B A>G"},
        {"graph LR\nS -- 2 --> A == 1.5 ==> B -. 3 .- C--4-->D -->|cost=5| G",
         "S>A:2 A>B:1.5 B-C:3 C>D:4 D>G:5"},
        {"graph LR\nS[/Start/] --> A[(\"A (h=2)\")] --> n1((1)) --> G>G]:::goal",
         "S>A A>n1 n1>G h(A)=2"},
        {"---\ntitle: Roads\n---\ngraph LR\nsubgraph one\nS --o A\nend\nA ~~~ G\nstyle S fill:#f9f",
         "S>A (G)"},
        {"graph LR\nS-->|1|A\nA-->|2|B(((B)))\nS-->|9|G(((G)))", "S>A:1 A>B:2 S>G:9 goal=B goal=G"},
        {"graph LR\nA:::start --> B:::goal --> C --> D\nclass C,D goal",
         "A>B B>C C>D start=A goal=B goal=C goal=D"},
        {"graph LR\n東京 --- new-york %% far", "東京-\"new-york\""},
    };
    static const char *const refused[][2] = {
        {"graph LR\nS -->|5 km| G", "Line 2: “5 km” is not a number"},
        {"graph LR\nS -->|5| A\nA --> G", "Line 3: An edge has no cost"},
        {"graph LR\nS --> G 5", "Expected an arrow, but found “5”"},
        {"graph LR\nS -->", "Expected a node, but the line ends"},
        {"graph LR\nS <--- G", "only to the left"},
        {"graph LR\nS[S 7] --> G", "could be an h value"},
        {"graph LR\nsubgraph one\nA\nend\nS --> one", "“one” is a subgraph"},
        {"graph LR\nS --> G\ngraph TD\nA --> B", "Line 3: There is a second graph"},
    };
    assert_read(read, G_N_ELEMENTS(read));
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static void test_course_files(void)
{
    static const char *const read[][2] = {
        {"c roads\np sp 3 1\na 2 1 4", "2>1:4 (3)"},
        {"p edge 2 2\ne 1 2\ne 2 1", "1-2"},
        {"p col 2 2\ne 1 2", "1-2"},
        {BERKELEY("S 0:S->A A\nA 0 G 2.0", "heuristic: \"\"\"\nS 2.0\n\"\"\""),
         "S>A:1 A>G:2 h(S)=2"},
        {"start_state: A\ngoal_states: B C\nA up B 1.0\nA down C 2.0",
         "A>B:1 A>C:2 start=A goal=B goal=C"},
        {"Nodes:\nStart: (0,1)\nEnd: (2,-1)\nEdges:\n(Start,End): 4\nOrigin: Start\nGoal: End",
         "Start>End:4 start=Start goal=End"},
        {"Edges:\n(S, G)\nNodes: S, G, X\nHeuristics:\nS: 1", "S>G h(S)=1 (X)"},
    };
    static const char *const refused[][2] = {
        {"p sp 2 2\na 1 2 4", "Line 1: The “p” line gives 2 edges, but there are 1"},
        {"p sp 2 1\na 1 3 4", "Line 2: The graph has no node “3”"},
        {"p sp 2 1\na 1 2", "Line 2: This line is not of the form"},
        {"p max 2 1\na 1 2 4", "“p sp” or “p edge”"},
        {BERKELEY("S G", ""), "Line 5: This line is not of the form"},
        {BERKELEY("S go G 1", "heuristic: \"\"\"\nX 2\n\"\"\""),
         "Line 8: The graph has no node “X”"},
        {"Nodes:\n1: (0,0)\nEdges:\n(1,2): 4", "Line 4: The graph has no node “2”"},
        {"Nodes: 1, 2\nEdges:\n(1,2): 4\nOrigin:\n1\n2", "Line 6: There are two starts"},
    };
    assert_read(read, G_N_ELEMENTS(read));
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static char *repeated(const char *head, const char *part, guint count)
{
    GString *text = g_string_new(head);
    for (guint i = 0; i < count; i++)
        g_string_append(text, part);
    return g_string_free(text, FALSE);
}

static void test_limits(void)
{
    g_autofree char *deep = repeated("<graphml>", "<a>", 100000);
    g_autofree char *side = repeated("A", " & A", 500);
    g_autofree char *crowded = g_strdup_printf("graph LR\n%s --> %s", side, side);
    const char *const refused[][2] = {
        {"p sp 4000000000 1\na 1 2 3", "limit of 2,000 nodes"},
        {deep, "nested at most 50 deep"},
        {crowded, "too many edges"},
    };
    assert_refused(refused, G_N_ELEMENTS(refused));
}

static void test_recognition(void)
{
    static const char *const graphs[] = {
        "{'S': {'A': 2}, 'A': {'G': 1}}",
        "g = {'S': [('A', 2)], 'A': []}",
        "UndirectedGraph(dict(S=dict(G=1)))",
        "edges = [('S', 'G', 2)]",
        "{\"links\": [{\"source\": 1, \"target\": 2}]}",
        "e(a, b, 1).",
        "graph LR\nS --> G",
        "p edge 2 1\ne 1 2",
        GRAPHML("", "directed", ""),
        AISPACE(""),
        BERKELEY("S go G 1", ""),
        "Nodes:\n1: (0,0)\nEdges:\n(1,1): 4",
    };
    static const char *const others[] = {
        "graph = {'R': ['P', 'Q'], 'P': [3, 5], 'Q': [2, 9]}",
        "{'R': ['a', 'b'], 'a': 6, 'b': 11}",
        "{'P': {'a': 3, 'b': 5}, 'Q': {'c': 2}}",
        "{'L': {'L': 3, 'R': 5}, 'R': {'L': 2, 'R': 9}}",
        "[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 0]]",
        "board = [['X', 'O', 2], [3, 4, 5], [6, 7, 8]]",
        "max(3, 4).",
        "start_state: \"R\"\nwin_states: \"a\"\nsuccessors: \"\"\"\nR m a\n\"\"\"",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(graphs); i++)
        g_assert_cmpstr(graph_puzzle.notation.recognises(graphs[i]) ? graphs[i] : "", ==,
                        graphs[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_cmpstr(graph_puzzle.notation.recognises(others[i]) ? others[i] : "", ==, "");
}

static gboolean is_in_comment(const char *before)
{
    const char *newline = strrchr(before, '\n');
    return text_matches("^(?:c\\b|[#%])", newline != NULL ? newline + 1 : before) ||
           text_matches("diagram: \"\"\"[^\"]*\\z", before);
}

/* The stray text must be refused, warned of, or show in the graph, as one more node does. */
static void check_stray(const char *text, const Position *original, gsize at, const char *stray)
{
    g_autofree char *before = g_strndup(text, at);
    g_autofree char *changed = g_strconcat(before, stray, text + at, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) position = position_of(&graph_puzzle, changed, NULL, &error);
    if (position == NULL || position->report->warnings->len > original->report->warnings->len)
        return;

    g_autofree char *was = text_of(original), *now = text_of(position);
    g_autofree char *word = g_strstrip(g_strdup(stray));
    gboolean is_same = g_str_equal(was, now);
    if (is_same ? !is_in_comment(before) && strpbrk(word, DIGITS) != NULL
                : strstr(now, word) == NULL)
        g_error("“%s” was not accounted for in:\n%s\nIt gave %s", word, changed, now);
}

static void test_stray_text(void)
{
    static const char *const strays[] = {" 97", "\n97", "\n97 98", " zebra", "\nzebra"};
    g_autofree char *folder =
        g_test_build_filename(G_TEST_DIST, "puzzles/graph/inputs/formats", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint samples = 0;

    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autoptr(Position) original = position_of(&graph_puzzle, text, NULL, &error);
        if (original == NULL || g_str_has_suffix(name, ".tsv"))
            continue;

        samples++;
        for (gsize at = 0; text[at] != '\0'; at++)
            for (gsize i = 0; g_ascii_isspace(text[at]) && i < G_N_ELEMENTS(strays); i++)
                if (text[at] == '\n' || (strays[i][0] == ' ' && g_rand_boolean(random)))
                    check_stray(text, original, at, strays[i]);
    }
    g_assert_cmpuint(samples, >=, 18);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/formats/code", test_code);
    g_test_add_func("/graph/formats/prolog", test_prolog);
    g_test_add_func("/graph/formats/xml", test_xml);
    g_test_add_func("/graph/formats/mermaid", test_mermaid);
    g_test_add_func("/graph/formats/course-files", test_course_files);
    g_test_add_func("/graph/formats/limits", test_limits);
    g_test_add_func("/graph/formats/recognition", test_recognition);
    g_test_add_func("/graph/formats/stray-text", test_stray_text);
    return g_test_run();
}

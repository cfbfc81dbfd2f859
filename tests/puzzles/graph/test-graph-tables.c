/* Graphs written as edge lists, adjacency lists and matrices, and what their readers report. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/fixtures.h"

/* A case has a text, its graph in the short notation, a part of a warning unless there must be
 * none, and perhaps settings. */
enum { TEXT, GRAPH, WARNING, SETTINGS, CASE_PARTS };
typedef const char *Case[CASE_PARTS];

static char *warnings_of(const Position *position)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < position->report->warnings->len; i++)
        g_string_append_printf(all, "%s\n", (char *)position->report->warnings->pdata[i]);
    return g_string_free(all, FALSE);
}

static void test_cases(const void *cases)
{
    for (const Case *one = cases; (*one)[TEXT] != NULL; one++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position =
            position_of(&graph_puzzle, (*one)[TEXT], (*one)[SETTINGS], &error);
        g_autofree char *graph =
            position != NULL ? graph_write(position) : g_strdup(error->message);
        g_autofree char *warnings = position != NULL ? warnings_of(position) : g_strdup("");
        if (!g_str_equal(graph, (*one)[GRAPH]) ||
            ((*one)[WARNING] != NULL ? strstr(warnings, (*one)[WARNING]) == NULL
                                     : *warnings != '\0')) {
            g_test_message("“%s” gave “%s” with warnings “%s”", (*one)[TEXT], graph, warnings);
            g_test_fail();
        }
    }
}

#define ROADS "S-A:2 A-G:3"
#define WITH_H ROADS " h(A)=3 h(S)=4"

static Case edge_lists[] = {
    {"from,to,cost,directed\nS,A,2,TRUE\nA,G,3,no", "S>A:2 A-G:3"},
    {"from,to,One-Way,cost\nS,A,1,2\nA,G,0,3", "S>A:2 A-G:3"},
    {"from,to,cost,bidirectional\nS,A,2,false\nA,G,3,true", "S>A:2 A-G:3"},
    {"始点,終点,距離,向き\nS,A,2,一方通行\nA,G,3,双方向", "S>A:2 A-G:3"},
    {"from,to,kind\nS,A,->\nG,A,backward", "S>A A>G"},
    {"S A 2 directed\nA G 3 undirected", "S>A:2 A-G:3"},
    {"from,to,directed\nS,A,yes\nA,G,", "S>A A-G", "Line 3: the edge has no direction"},
    {"from,to,cost,type\nS,A,2,road\nA,G,3,rail", ROADS, "“type” was not used"},
    {"from,to,distance,cost\nS,A,7,2\nA,G,8,3", ROADS, "“distance” was not used"},
    {"from,to,km,min\nS,A,7,2\nA,G,8,3", ROADS, "“km” was not used", "cost-column=min"},
    {"from\tto\tnote\tcost\nS\tA\t\t2\nA\tG\tx\t3", ROADS, "“note”"},
    {"S\t\tA\t2\nA\tG\t\t3", ROADS},
    {",from,to,cost\n,S,A,2\n,A,G,3", ROADS},
    {"| from | to | cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 3 |", ROADS},
    {"from,to,cost\nS,A,2\nfrom,to,cost\nA,G,3", ROADS},
    {"My roads\nS A 2\nA G 3", ROADS, "“My roads” was skipped as a title"},
    {"S A 2\nA G 3\nEND OF INPUT", ROADS},
    {"S A\nA G\nEND", "S-A A-G"},
    {"S A 2\nA G 3\n-1 -1 -1", ROADS, "the end of the list"},
    {"3\n2\nS A 2\nA G 3", ROADS, "Line 1 was read as a count"},
    {"3 2\n1 2\n2 3", "1-2 2-3", "Line 1 was read as a count", "first-line=counts"},
    {"4 2\n1 2\n2 3", "4-2 1-2 2-3", NULL, "first-line=edge"},
    {"Start: A\nGoals: S, G\nS A 2\nA G 3", ROADS " start=A goal=G goal=S"},
    {"S A 2\nA G 3\nstart A\ngoal S G", ROADS " start=A goal=G goal=S"},
    {"S,New York,2\ngoal=New York\nh(New York)=0", "S-\"New York\":2 goal=\"New York\""},
    {"S A 2\nA G 3\n\nS 4\nA 3\nG 0", WITH_H},
    {"S 4\nA 3\nG 0\nS A 2\nA G 3", WITH_H},
    {"S A 2\nA G 3\nEND OF INPUT\nS 4\nA 3\nEND OF INPUT", WITH_H},
    {"S A 2\nA G 3\nHeuristics:\nS: 4\nA = 3", WITH_H},
    {"from,to,cost\nS,A,2\nA,G,3\nnode,h\nS,4\nA,3", WITH_H},
    {"S A 2\nA G 3\nnode h\nS 4", ROADS " h(S)=4", "“A” has no h value"},
    {"S A\nA G\n\nS 2\nA 1\nG 0", "S-A A-G h(A)=1 h(S)=2"},
    {"1 2 5\n2 3 6\n\n1 9\n2 6\n3 0", "1-2:5 2-3:6 h(1)=9 h(2)=6"},
    {"S 0 0\nA 1 2\nG 2 0\nS A 2\nA G 3", ROADS, "read as coordinates"},
    {"1 0.5 0.5\n2 1.5 2\n3 4 0\n\n1 2 5\n2 3 6", "1-2:5 2-3:6", "read as coordinates"},
    {"3 2\n1 0 0\n2 1 2\n3 3 1\n1 2 5\n2 3 6", "1-2:5 2-3:6", "read as coordinates"},
    {"name,x,y,h\nS,0,0,4\nA,1,-2,3\nG,2,0,0\n\nS,A,2\nA,G,3", WITH_H},
    {"S\tA\nA\tG\n\nS\t0\t0\nA\t1\t1\nG\t2\t0", "S-A A-G", "read as coordinates"},
    {"S 1 5\nS 2 3\n1 G 4\n2 G 3", "S-1:5 S-2:3 1-G:4 2-G:3"},
    {"1 2 5\n2 3 1\n1 3 9", "1-2:5 2-3:1 1-3:9"},
    {"S A {'weight': 2}\nA G {'color': 'red', 'weight': np.float64(3.0)}", ROADS, "“color”"},
    {"S A {}\nA G {}", "S-A A-G"},
    {"S,Shin-Osaka\nShin-Osaka,G", "S-\"Shin-Osaka\" \"Shin-Osaka\"-G"},
    {"S a-b 2\na-b c-d 3", "S-\"a-b\":2 \"a-b\"-\"c-d\":3"},
    {"S A\nA G\nG B\nS-A A-G", "S-A A-G G-B \"S-A\"-\"A-G\"", "the name of one node"},
    {"S;A;2.500\nA;G;366,5", "S-A:2500 A-G:366.5", "“2.500” was read as thousands"},
    {"S,A,\"2,500\"\nA,G,366.5", "S-A:2500 A-G:366.5", "“2,500” was read as thousands"},
    {"S;A;1.234,5\nA;G;1'000", "S-A:1234.5 A-G:1000"},
    {"S;A;1 234,5\nA;G;1", "S-A:1234.5 A-G:1", "one number"},
    {"S,A,1.414\nA,G,1", "S-A:1.414 A-G:1"},
    {"S A 1.414\nA G 1", "S-A:1.414 A-G:1", "with decimals"},
    {"S;G;1,500", "S-G:1.5", NULL, "decimal=comma"},
    {"S;G;1,500", "S-G:1500", NULL, "decimal=point"},
    {"S A 2\nA S 2\nA G 3", "S>A:2 A>S:2 A>G:3", NULL, "edges=directed"},
    {"S A 2\nA S 2\nA G 3", ROADS, NULL, "edges=undirected"},
    {"Directed graph\nS A 1\nG A 1\nS G 5", "S>A:1 G>A:1 S>G:5", "makes the edges one-way"},
    {"# Undirected graph\nS A 2\nA G 3", ROADS},
    {"directed\nS A\nG A", "S>A G>A", "makes the edges one-way"},
    {"Directed graph\nS A\nG A", "S>A G>A", "makes the edges one-way"},
    {"The graph is directed\nS A 2\nA G 3", "S>A:2 A>G:3", "makes the edges one-way"},
    {"Directed graph 2\nS A 2\nA G 3", "S>A:2 A>G:3", "makes the edges one-way"},
    {"Graph, weighted, directed\nS,A,2\nA,G,3", "S>A:2 A>G:3", "makes the edges one-way"},
    {"X Y directed\nS G undirected", "X>Y S-G"},
    {"Type: directed\nS A\nG A", "S>A G>A", "makes the edges one-way"},
    {"One-way streets of Kyoto\nfrom,to\nS,G", "S>G", "makes the edges one-way"},
    {"有向グラフ\nS A 2\nA G 3", "S>A:2 A>G:3", "makes the edges one-way"},
    {"Non-directed graph\nS A 2\nA S 2\nA G 3", ROADS, "makes the edges two-way"},
    {"Directed graph\nS A 2\nA G 3", ROADS, "skipped as a title", "edges=undirected"},
    {"Shortest path from S to G\nS A 2\nA G 3", ROADS, "skipped as a title"},
    {"Roads from Arad to Bucharest\nS A\nA G", "S-A A-G", "skipped as a title"},
    {"Route from 1 to 3\n1 2 5\n2 3 6", "1-2:5 2-3:6", "skipped as a title"},
    {"Source: lecture 3\nS A 2\nA G 3", ROADS, "skipped as a title"},
    {"weight,u,v\n7,0,1\n2,1,2\n12,0,2\n3,2,3", "0-1:7 1-2:2 0-2:12 2-3:3"},
    {"weight u v\n7 0 1\n2 1 2", "0-1:7 1-2:2"},
    {"id,u,v\n7,0,1\n8,1,2", "0-1 1-2", "“id” was not used"},
    {"u,v,key,length\n1,2,0,10\n2,3,0,20\n1,3,0,90", "1-2:10 2-3:20 1-3:90", "“key”"},
    {"u,v,length,oneway\nS,A,2,True\nA,G,3,False", "S>A:2 A-G:3"},
    {"u v\nv w", "u-v v-w"},
    {"x,y,cost\nS,A,2\nA,G,3", ROADS, "“x” and “y” were read as"},
    {"km,here,there\n2,S,A\n3,A,G", ROADS, "“here” and “there” were read as"},
    {"cost,here,there\n7,0,1\n2,1,2", "0-1:7 1-2:2", "“here” and “there” were read as"},
    {"from,to,cost,reverse_cost\nS,A,1,-1\nG,A,2,-1\nS,G,9,9", "S>A:1 G>A:2 S-G:9"},
    {"from,to,cost,reverse_cost\nS,A,2,4\nG,A,-1,3", "S>A:2 A>S:4 A>G:3"},
    {"from,to,cost,blocked\nS,A,2,no\nA,G,3,\nS,G,1,yes", ROADS, "Line 4: the edge was left out"},
    {"from,to,open,cost\nS,A,1,2\nA,G,1,3\nS,G,0,1", ROADS, "Line 4: the edge was left out"},
    {0},
};

#define FORK "S>A:2 S>G:9 A>G:3"

static Case adjacency_lists[] = {
    {"S: A G\nA: G\nG:", "S>A S>G A>G"},
    {"S: A, G\nA: G\nG: -", "S>A S>G A>G"},
    {"S -> A, G\nA -> G", "S>A S>G A>G"},
    {"S: A,2 G,9\nA: G,3", FORK},
    {"S: A 2, G 9\nA: G 3", FORK},
    {"S: A 2 G 9\nA: G 3", FORK},
    {"S: A(2), G(9) # two\nA: G(3)", FORK},
    {"S: A:2 G:9\nA: G=3", FORK},
    {"S: (A, 2), (G, 9)\nA: (G, 3)", FORK},
    {"S->A(2), G(9)\nA->G(3)", FORK},
    {"S：A、G\nA：G", "S>A S>G A>G"},
    {"S: New York, G\nNew York: G", "S>\"New York\" S>G \"New York\">G"},
    {"S: a-b G\na-b: G\nG: S", "S>\"a-b\" S>G \"a-b\">G G>S"},
    {"1: 2 3\n2: 3\n3:", "1>2 1>3 2>3"},
    {"1: 2,5 3,9\n2: 3,1", "1>2:5 1>3:9 2>3:1"},
    {"start: A B\nA: goal", "start>A start>B A>goal"},
    {"S: A\nA: G\nstart: A\ngoal: S", "S>A A>G start=A goal=S"},
    {"S: A\nA: G\nInitial: A", "S>A A>G start=A"},
    {"S: initial\ninitial: G", "S>initial initial>G"},
    {"S: A(2), G(9)\nA: G(3)\n\nS: 4\nA: 3", FORK " h(A)=3 h(S)=4"},
    {"My map\nS: A\nA: G", "S>A A>G", "skipped as a title"},
    {"S\nS: A\nA: G", "S>A A>G", "only names the node “S”"},
    {"Undirected graph\nS: A(1), G(5)\nG: A(1)", "S-A:1 S-G:5 G-A:1", "makes the edges two-way"},
    {"Roads: undirected\nS: A, G", "S-A S-G", "makes the edges two-way"},
    {"Undirected graph:\nS -> A, G", "S-A S-G", "makes the edges two-way"},
    {"S -> A -> B -> NULL\nA -> C -> NULL\nB -> G -> NULL\nC -> NULL\nG -> NULL",
     "S>A S>B A>C B>G"},
    {"S: A(2)->G(9)->None\nA: G(3)->None", FORK},
    {"start: S\ngoal: target\nS: A\nA: target", "S>A A>target goal=target"},
    {"S: A\nA: goal\ngoal: goal", "S>A A>goal goal=goal"},
    {"start -> A\nA: goal", "start>A A>goal"},
    {"S: end\nend: G", "S>end end>G"},
    /* Two-way edges must give each node its neighbours in the order written. */
    {"S: A G\nA: G S\nG: A S", "A-G A-S S-G"},
    {"S: A G\nA: G S\nG: S A", "S>A S>G A>G A>S G>S G>A"},
    {0},
};

static Case matrices[] = {
    {",S,A,G\nS,0,2,0\nA,2,0,3\nG,0,3,0", ROADS},
    {"  S A G\nS 0 2 inf\nA 2 0 3\nG ∞ 3 0", ROADS},
    {"\tS\tA\tG\nS\t\t2\t\nA\t2\t\t3\nG\t\t3\t", ROADS},
    {"to,S,A,G\nS,-,2,9\nA,-,-,3\nG,-,-,-", FORK},
    {",S,A,G\nS,,2,9\nA,,,3\nG,,,", FORK, NULL, "edges=directed"},
    {"Undirected\n,S,A,G\nS,0,,\nA,2,0,\nG,,3,0", "A-S:2 G-A:3", "makes the edges two-way"},
    {"to\\from,S,A,G\nS,0,0,0\nA,2,0,0\nG,9,3,0", FORK, "from its column to its row"},
    {"from\\to,S,A,G\nS,0,2,9\nA,0,0,3\nG,0,0,0", FORK},
    {"  u v w\nu 0 2 0\nv 2 0 3\nw 0 3 0", "u-v:2 v-w:3"},
    {"x;G;A;S\nS;9;2;0\nA;3;0;-1\nG;0;-1;-1", "S>G:9 S>A:2 A>G:3"},
    {"S A G\n0 2 0\n2 0 3\n0 3 0", ROADS},
    {"S A G\n0 2 0\n2 0 3\n0 3 0\n\nS 4\nA 3", WITH_H},
    {"S: 0 2 0\nA: 2 0 3\nG: 0 3 0", ROADS},
    {",1,2,3\n1,0,2,0\n2,2,0,3\n3,0,3,0", "1-2:2 2-3:3"},
    {"4\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0", "0-1 1-2 2-3", "numbered from 0 to 3"},
    {"0 2 inf\n2 0 3\ninf 3 0", "0-1:2 1-2:3", "numbered from 0"},
    {"0 2 0\n2 0 3\n0 3 0", "0-1:2 1-2:3", "numbered from 0", "table=matrix"},
    {"0 1 4\n2 0 3\n3 4 0", "0-1:4 2-0:3 3-4:0", NULL, "table=edges"},
    {",S,A,G\nS,0,0,-1\nA,-1,0,3\nG,-1,-1,0", "S>A:0 A>G:3", NULL, "zero=cost"},
    {"Roads\n,S,A,G\nS,0,2,0\nA,2,0,3\nG,0,3,0\n\nS,4\nA,3\ngoal=G", WITH_H, "as a title"},
    {0},
};

static Case notations[] = {
    {"S-A A-G goal=A goal=G", "S-A A-G goal=A goal=G"},
    {"S-A goal=A,G, A-G", "S-A A-G goal=A goal=G"},
    {"S-A A-G\nGoal states: {A, G}", "S-A A-G goal=A goal=G"},
    {"S-G start=S start=S h(S)=1 h(S)=1.0", "S-G h(S)=1"},
    {"S -> A 2\nA -> G 3", "S>A:2 A>G:3"},
    {"S-A: 2\nA-G: 3", ROADS},
    {"S-G at(S)=0,0", "S-G", "“G” has no place"},
    {0},
};

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"from,to,directed\nS,A,true\nA,G,maybe", "Line 3: “maybe” is not a direction"},
        {"from,to,direction\nS,G,1", "“1” is not a direction"},
        {"from,to,cost,h\nS,G,1,2", "“h” could belong to either end"},
        {"from,to\nS,A\nA,G,3", "Line 3: There are 3 fields, but the table has 2"},
        {"S A 2\nEND\nA G 3", "Line 3: “A G 3” comes after the end marker"},
        {"3 5\nS A 2\nA G 3", "there are 3 nodes and 2 edges"},
        {"S A 2\nA G 3\nnode h\nS 4\nB 3", "Line 5: “B” has an h value, but is in no edge"},
        {"S A 2\nA G 3\nnode h\nS 4\nS 3", "Line 5: “S” has two different h values"},
        {"1 2 5\n2 3\n3 4 1", "Line 2: This edge has no cost"},
        {"S 1.5 2\nG 3 4", "a table of coordinates"},
        {"S A 2\nA 51.2 1.5\nA G 3", "Line 2: “51.2” looks like a coordinate"},
        {"1 1 1\n2 2 1\n3 1 3\n\n1 2 5\n1 3 6", "could give edges, or values for each node"},
        {"S A {'weight': 2}\nA G {}", "Line 2: This edge has no cost"},
        {"S A {'weight': 2} 7\nA G {'weight': 3}", "Line 1: Expected two nodes and one dictionary"},
        {"S: A(2), G\nA: G(3)", "Line 1: “G” is not written like the other neighbours"},
        {"S: A 2 G\nA: G", "Line 1: “2” could be a cost or a node"},
        {"1: 2 7\n2: 1 7", "“7” could be a cost or a node"},
        {"S: A\n7\nA: G", "Line 2: “7” is not a node and its neighbours"},
        {",S,A,G\nS,0,2,0\nB,2,0,3\nG,0,3,0", "Line 3: The matrix has no column “B”"},
        {",S,A,G\nS,0,2,0\nA,2,0,3", "3 columns, but 2 rows"},
        {"0 1 0 0\n1 0 1\n0 1 0 1\n0 0 1 0", "Line 2: This row has 3 cells"},
        {",S,A,G\nS,0,2,0\nA,2,0,-3\nG,0,3,0", "Line 3: “-3” is negative"},
        {"0 1 0 0 7\n1 0 1 0\n0 1 0 1\n0 0 1 0", "Line 1: This row has 5 cells"},
        {"S A B\nA G\nB G", "Line 1: “S A B” has more than two names"},
        {"S>A\nx y\ny z", "Line 1: An edge needs two nodes"},
        {"S-G start=S\nstart=G", "Line 2: There are two starts"},
        {"S-G h(S)=1 h(S)=2", "“S” has two different h values"},
        {"4 3\n1 2 5\n2 3 1\n3 4 2\n1 4", "Line 5: “1 4” comes after the 3 edges"},
        {"6 4\n1 2\n2 3\n3 4\n5 6\n1 6", "Line 1 could be an edge, or count"},
        {"5 4\n1 2\n2 3\n3 4\n1 3\n1 5", "Line 1 could be an edge, or count"},
        {"km,here,there\n7,0,1\n2,1,2", "Line 1: The header “km,here,there” does not say"},
        {"from,to,cost,flooded\nS,G,1,yes", "Line 2: “yes” in the column “flooded”"},
        {"from,to,status\nS,A,open\nA,G,closed", "Line 3: “closed” in the column “status”"},
        {"from,to,blocked\nS,G,maybe", "Line 2: The column “blocked” needs"},
        {"from,to,cost,reverse_cost\nS,G,1,", "Line 2: This edge has no reverse cost"},
        {"S A 2\nA G 3\nnode,h,blocked\nS,4,0\nA,3,1", "Line 3: The column “blocked” could change"},
        {"S: A\nA: G\nend: A", "Line 3: “end” could be a node, or mark an end"},
        {"start: A\nA: goal", "Line 1: “start” could be a node, or mark an end"},
        {"S A\nA G\nG B\nend: A", "Line 4: “end: A” is in no known form"},
        {"S -> A -> G -> NULL", "could be a path, or a node and its neighbours"},
        {"undirected\nS -> A\nG -> A", "Line 1: “undirected” could be a node or a direction"},
        {"Source: node A\nS A 2\nA G 3", "Line 1: "},
        {"This is not a graph at all", "in no known form of a graph"},
        {"S-A\nthe rest is prose\nA-G", "Line 2: “the rest is prose” is in no known form"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position = position_of(&graph_puzzle, cases[i][0], NULL, &error);
        if (position != NULL || strstr(error->message, cases[i][1]) == NULL) {
            g_test_message("“%s” gave “%s”", cases[i][0], error ? error->message : "a graph");
            g_test_fail();
        }
    }
}

static void test_each_meaning_can_be_chosen(void)
{
    static const char *const cases[][2] = {
        {"S A 2\nA S 2\nA G 3", "edges"},
        {"S G 2\nG S 3", "edges"},
        {"Roads, some one-way\nS A 2\nA G 3", "edges"},
        {"directed: false\nS A 2\nA G 3", "edges"},
        {"# Directed graph: roads.txt\n# FromNodeId\tToNodeId\nS\tA\nG\tA", "edges"},
        {",S,A,G\nS,0,,\nA,1,0,\nG,9,2,0", "edges"},
        {"S;A;1.200\nA;G;3", "decimal"},
        {"S A 1.5\nA B 2,5\nB G 1.200", "decimal"},
        {"from,to,km,hours\nS,G,1,2", "cost-column"},
        {"5 4\n1 2\n2 3\n3 4\n1 5", "first-line"},
        {"0 1 4\n1 0 4\n3 3 0", "table"},
        {",S,A,G\nS,0,0,-1\nA,-1,0,3\nG,-1,-1,0", "zero"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(position_of(&graph_puzzle, cases[i][0], NULL, &error));
        const ReadReport *report = ambiguity_report(error);
        g_assert_nonnull(report);
        g_assert_cmpuint(report->interpretations->len, ==, 2);

        Position *chosen[2];
        for (guint k = 0; k < 2; k++) {
            Interpretation meaning = g_array_index(report->interpretations, Interpretation, k);
            g_autofree char *setting = g_strconcat(meaning.option, "=", meaning.value, NULL);
            g_assert_cmpstr(meaning.option, ==, cases[i][1]);
            chosen[k] = position_of(&graph_puzzle, cases[i][0], setting, NULL);
        }
        g_assert_false(position_equal(chosen[0], chosen[1]));
        position_unref(chosen[0]);
        position_unref(chosen[1]);
    }
}

static void test_summary(void)
{
    g_autoptr(Position) table =
        position_of(&graph_puzzle, "from,to,km\nS,A,2\nA,G,3\n\nS,4\nA,3\nG,0", NULL, NULL);
    g_autoptr(Position) typed = position_of(&graph_puzzle, "A>B B-C goal=B,C", NULL, NULL);
    g_assert_cmpstr(table->report->summary, ==,
                    "Edge list: 3 nodes, 2 two-way edges; costs from the column “km”; h from the "
                    "table at line 5; start S, goal G");
    g_assert_cmpstr(typed->report->summary, ==,
                    "Short notation: 3 nodes, 2 edges (1 one-way); every cost 1; no h values; no "
                    "start, goals B, C");
    g_assert_true(table->report->plausible);
    g_assert_false(typed->report->plausible);
}

static void test_coordinates_give_the_layout(void)
{
    g_autoptr(Position) position =
        position_of(&graph_puzzle, "city,lat,lon\nS,50,1\nG,51,3\nfrom,to\nS,G", NULL, NULL);
    Place goal =
        g_array_index(position->layout, Place, graph_find(graph_rules(position)->graph, "G"));
    g_assert_true(goal.x == 1 && goal.y == 0);
}

static void test_import_with_settings_keeps_the_ends(void)
{
    const Setting settings[] = {{"edges", "directed"}, {0}};
    g_autoptr(Position) current = position_of(&graph_puzzle, "A-B B-C start=A goal=C", NULL, NULL);
    g_autoptr(Position) read = graph_import(current, "A B\nB A\nB C", settings, NULL, NULL);
    assert_position(read, "A>B B>A B>C start=A goal=C");
}

/* Puts a number that the text does not have on a line of its own, or at the end of a line. */
static char *with_stray_number(const char *text, GRand *random, const char *number)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    char **line = &lines[g_rand_int_range(random, 0, (gint32)g_strv_length(lines))];
    g_autofree char *old = *line;
    const char *gap = strchr(old, '#') != NULL
                          ? "\n"
                          : (const char *[]){" ", ",", "\t", "\n"}[g_rand_int_range(random, 0, 4)];
    *line = g_rand_int_range(random, 0, 5) == 0 ? g_strconcat(number, "\n", old, NULL)
                                                : g_strconcat(old, gap, number, NULL);
    return g_strjoinv("\n", lines);
}

/* The number must be refused, be in the graph, or cause a warning. */
static void test_stray_numbers(const void *cases)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (const Case *one = cases; (*one)[TEXT] != NULL; one++) {
        for (guint round = 0; round < 60 && (*one)[WARNING] == NULL; round++) {
            g_autofree char *text = with_stray_number((*one)[TEXT], random, "77");
            g_autoptr(GError) error = NULL;
            g_autoptr(Position) position =
                position_of(&graph_puzzle, text, (*one)[SETTINGS], &error);
            g_autofree char *graph = position != NULL ? graph_write(position) : NULL;
            if (graph != NULL && position->report->warnings->len == 0 && !strstr(graph, "77")) {
                g_test_message("“%s” gave “%s”", text, graph);
                g_test_fail();
                break;
            }
        }
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        Case *cases;
    } forms[] = {
        {"edge-lists", edge_lists},
        {"adjacency-lists", adjacency_lists},
        {"matrices", matrices},
        {"notation", notations},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *path = g_strconcat("/graph-tables/", forms[i].name, NULL);
        g_autofree char *stray = g_strconcat("/graph-tables/stray-numbers/", forms[i].name, NULL);
        g_test_add_data_func(path, forms[i].cases, test_cases);
        g_test_add_data_func(stray, forms[i].cases, test_stray_numbers);
    }
    g_test_add_func("/graph-tables/refusals", test_refusals);
    g_test_add_func("/graph-tables/each-meaning-can-be-chosen", test_each_meaning_can_be_chosen);
    g_test_add_func("/graph-tables/summary", test_summary);
    g_test_add_func("/graph-tables/coordinates-give-the-layout", test_coordinates_give_the_layout);
    g_test_add_func("/graph-tables/import-keeps-the-ends",
                    test_import_with_settings_keeps_the_ends);
    return g_test_run();
}

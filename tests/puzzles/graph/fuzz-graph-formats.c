/* Fuzzes the readers of the graph's structured formats, and the tests that choose among them. */
#include "fuzz/target.h"
#include "puzzles/graph/graph-puzzle.h"

static void seed_formats(G_GNUC_UNUSED const Puzzle *none)
{
    static const char *const seeds[] = {
        "g = {'S': {'A': 2}, 'A': [('G', 1)]}\nh = {'S': 1}\nstart = 'S'\ngoals = ['A', 'G']",
        "m = UndirectedGraph(dict(S=dict(G=1)))\nm.locations = dict(S=(0, 1), G=(2, 3))",
        "G = nx.DiGraph()\nG.add_node('S', h=1)\nG.add_edges_from([('S', 'G', {'weight': 2})])",
        "names = ['S', 'G']\nmatrix = [[0, 1], [inf, 0]]\nh = [1, 0]\nn = 2",
        "adj = [[(1, 4)], [{node: 0, cost: 2}]]",
        "{'directed': true, 'graph': {}, 'nodes': [{'name': 'S'}, {'name': 'G', 'goal': true}],"
        " 'links': [{'source': 0, 'target': 1, 'value': 2}]}",
        "% a\ne(a, 'B', 1).\nh(a, 2). start(a). goal('B'). at(a, 1, 2). node(c).",
        "<graphml><key id='w' for='edge' attr.name='weight'><default>2</default></key>"
        "<graph edgedefault='directed'><node id='S'><data key='h'>1</data></node><node id='G'/>"
        "<edge source='S' target='G' directed='false'/></graph></graphml>",
        "<SEARCH><GRAPH><NODE><NAME>S</NAME><INDEX>0</INDEX><XPOS>1</XPOS><YPOS>2</YPOS>"
        "<TYPE>START</TYPE></NODE><EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>0</ENDINDEX>"
        "<COST>2</COST></EDGE></GRAPH></SEARCH>",
        "c a\np sp 2 1\na 1 2 4",
        "p edge 2 1\ne 1 2",
        "---\na\n---\ngraph LR;subgraph a\nS((\"h=1\")) -- 2 --> A & B <-.->|3| G\nend\nstyle S a",
        "graph: \"\"\"\nstart_state: S\ngoal_states: G\nS a G 1\n\"\"\"\nheuristic: \"S 1\"",
        "Nodes:\n1: (0,0)\n2: (2,1)\nEdges:\n(1,2): 4\nOrigin:\n1\nDestinations:\n2; 1\nh:\n1: 3",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++)
        add_seed_text(seeds[i]);
}

static void try_formats(const Puzzle *puzzle, char *const *fields)
{
    GError *error = NULL;
    check_position(puzzle->create(*fields, NULL, &error), &error);
}

const Target graph_formats_target = {"graph-formats", &graph_puzzle, seed_formats,
                                     .try_fields = try_formats};

/* What the shared tests need to know about the graph. */
#include "contract/contract.h"

#include "puzzles/graph/graph.h"
#include "support/fixtures.h"

static const Place sample_layout[] = {{1, 0.5}, {0.5, 0.25}, {0, 1}};

static const SampleDocument samples[] = {
    {
        .file = "graph/format-1/graph.edagari",
        .position = {"東京>\"a;b\":2 \"a;b\">G:1.5 h(東京)=3", "start=東京"},
        .strategy = "ucs",
        .search_settings = "order=reverse",
        .layout = sample_layout,
        .layout_length = G_N_ELEMENTS(sample_layout),
    },
    {0},
};

static const InputLimit number_limits[] = {
    {"S-G:1000000000", "S-G:1000000001", "1,000,000,000"},
    {"S-G h(S)=1000000000", "S-G h(S)=1000000001", "1,000,000,000"},
    {"S-G:0", "S-G:-0.001", "negative"},
    {0},
};

/* The two nodes S and G count towards the limit on nodes. */
static const CountLimit count_limits[] = {
    {2000 - 2, {"S-G ", "(n@) ", ""}, "2,000 nodes"},
    {20000, {"", "S-G:@ ", ""}, "20,000 edges"},
    {64, {"S-G S-", "あ", ""}, "64 characters"},
    {0},
};

/* Names that need quoting, fractional costs, lone nodes, and options that the text settles. */
static const PositionSpec awkward_positions[] = {
    {.text = "\"<b>&\\\"\"-\"=1+1\" \"=1+1\"-東京 東京-\"a;b\" \"a;b\"-\"[x]\\\\ #\""},
    {.text = "S>A:0.1 A-G:1e6 (lone) h(A)=2.5"},
    {"(S) (G)", "edges=directed"},
    {"S-G S>A", "start=G goal=S"},
    {0},
};

/* Each node is joined only to the next few, so the goal is far from the start. */
static Position *make_largest(GRand *random)
{
    g_autoptr(GString) text = g_string_new("S-0:1\n");
    guint last = GRAPH_MOST_NODES - 3;
    for (guint node = 0; node < last; node++)
        for (guint step = 1; step <= GRAPH_MOST_EDGES / GRAPH_MOST_NODES && node + step <= last;
             step++)
            g_string_append_printf(text, "%u-%u:%d\n", node, node + step,
                                   g_rand_int_range(random, 1, 4));
    g_string_append_printf(text, "%u-G:1\n", last);
    return position_of(puzzle_find("graph"), text->str, NULL, NULL);
}

/* A square grid with random costs, to be crossed from corner to corner. It has no layout. */
static Position *make_grid(guint side, GRand *random)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint nodes = side * side;
    for (guint node = 0; node < nodes; node++) {
        if ((node + 1) % side != 0)
            g_string_append_printf(text, "n%u-n%u:%d\n", node, node + 1,
                                   g_rand_int_range(random, 1, 10));
        if (node + side < nodes)
            g_string_append_printf(text, "n%u-n%u:%d\n", node, node + side,
                                   g_rand_int_range(random, 1, 10));
    }
    g_string_append_printf(text, "start=n0 goal=n%u\n", nodes - 1);
    return position_of(puzzle_find("graph"), text->str, NULL, NULL);
}

static Position *make_usual(GRand *random)
{
    return make_grid(4, random);
}

static Position *make_tenfold(GRand *random)
{
    return make_grid(13, random);
}

const Contract graph_contract = {
    .description =
        {
            .position = {.text = "S-A:2 A-G:3 S-G:9"},
            .english =
                "At node S. Edges lead from S to A at cost 2, G at cost 9. The goal is node G. Nodes: 3; edges: 3.",
            .japanese = "S からの辺の行き先: A (コスト 2)、G (コスト 9)。",
        },
    .keys = {.edit = "n", .play = "Return", .announcement = "S → A"},
    .samples = samples,
    .usual = {.make = make_usual},
    .tenfold = {.make = make_tenfold},
    .number_limits = number_limits,
    .count_limits = count_limits,
    .awkward_positions = awkward_positions,
    .make_largest = make_largest,
};

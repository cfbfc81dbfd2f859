/* What the shared tests need to know about the game tree. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "gametree/format-1/gametree.edagari",
        .position = {"[[3,12,8],[2,4,6],[14,5,2]]", "root=min"},
        .strategy = "alphabeta",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"levels=64 branching=1", "levels=65 branching=1", "64"},
    {"branching=9999 levels=1", "branching=10000 levels=1", "9999"},
    {0},
};

/* The root counts towards the limit on nodes. */
static const CountLimit count_limits[] = {
    {10000 - 1, {"[", "1,", "]"}, "10,000 nodes"},
    {20, {"", "あ", "[1,2]"}, "20"},
    {0},
};

/* A deep tree and a wide one. */
static const PositionSpec hard_positions[] = {
    {.settings = "levels=12 branching=2"},
    {.settings = "levels=1 branching=9999"},
    {0},
};

const Contract gametree_contract = {
    .description =
        {
            .position = {.text = "((3 5) 7)"},
            .english = "Its children: B, A2 with value 7. Levels below the root: 2; leaves: 3.",
            .japanese = "根より下の段数: 2、葉の数: 3。",
        },
    .keys = {.edit = "Page_Down c", .play = "Left Down", .announcement = "MAX to"},
    .samples = samples,
    .usual = {.position.settings = "levels=4 branching=3", .is_shuffled = TRUE},
    .tenfold = {.position.settings = "levels=6 branching=3", .is_shuffled = TRUE},
    .option_limits = option_limits,
    .count_limits = count_limits,
    .hard_positions = hard_positions,
};

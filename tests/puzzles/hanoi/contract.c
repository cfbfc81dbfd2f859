/* What the shared tests need to know about the Tower of Hanoi. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "hanoi/format-1/hanoi.edagari",
        .position = {"ABCA", "pegs=4 goal=DDCB"},
        .strategy = "bfs",
        .search_settings = "goal-test=generate time-limit=2.5",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"disks=1", "disks=0", "1 to 12"},
    {"disks=12", "disks=13", "1 to 12"},
    {"pegs=3", "pegs=2", "3|4"},
    {"pegs=4", "pegs=5", "3|4"},
    {0},
};

static const CountLimit count_limits[] = {{12, {"", "A", ""}, "the most is 12"}, {0}};

static const PositionSpec awkward_positions[] = {{"ABC", "pegs=4 goal=DAB"}, {0}};

static const PositionSpec hard_positions[] = {{.settings = "disks=12 pegs=4"}, {0}};

const Contract hanoi_contract = {
    .description =
        {
            .position = {.text = "ABA"},
            .english =
                "Disks on peg A, from the bottom: 3, 1. Disks on peg B, from the bottom: 2. Peg C is empty.",
            .japanese = "杭Cは空です。",
        },
    .keys = {.edit = "Return Right Return",
             .play = "Left Left Up Right Down",
             .announcement = "from A to B"},
    .samples = samples,
    .usual = {.position.settings = "disks=6", .random_moves = 9},
    .tenfold = {.position.settings = "disks=8", .random_moves = 9, .radius = 55},
    .option_limits = option_limits,
    .count_limits = count_limits,
    .awkward_positions = awkward_positions,
    .hard_positions = hard_positions,
};

/* What the shared tests need to know about Water Jugs. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "jugs/format-1/jugs.edagari",
        .position = {"6,2,0", "capacities=8,5,3 tap=no goal=4,?,0"},
        .strategy = "astar",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"capacities=1,5", "capacities=0,5", "at least 1"},
    {"capacities=99,99,99", "capacities=99,100", "99"},
    {0},
};

static const PositionSpec awkward_positions[] = {
    {"99,0,1", "capacities=99,1,1 tap=no goal=?,?,0"},
    {0},
};

/* The capacities are free text, so bench-limits cannot find their maximum by itself. */
static const PositionSpec hard_positions[] = {
    {.settings = "capacities=95,97,99 goal=48,48,99"},
    {0},
};

const Contract jugs_contract = {
    .description =
        {
            .position = {.text = "3,2"},
            .english = "Jug A has 3 of 3 L. Jug B has 2 of 5 L. Goal: 4 L in any jug.",
            .japanese = "水差しBは 5 L 中 2 L。",
        },
    .keys = {.edit = "<Shift>Up",
             .play = "Up Return Right Return",
             .announcement = "Pour 3 L from A into B"},
    .samples = samples,
    .usual = {.position.settings = "capacities=13,17 goal=15", .random_moves = 2},
    .tenfold = {.position.settings = "capacities=7,11,13 goal=5,?,12",
                .random_moves = 2,
                .radius = 7},
    .option_limits = option_limits,
    .export_heading = "Water Jugs · 3 L, 5 L · Goal: 4 L in any jug",
    .awkward_positions = awkward_positions,
    .hard_positions = hard_positions,
};

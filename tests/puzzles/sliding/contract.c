/* What the shared tests need to know about the sliding puzzle. */
#include "contract/contract.h"

#include "support/fixtures.h"

static const SampleDocument samples[] = {
    {
        .file = "sliding/format-1/sliding.edagari",
        .position = {"2 8 3/1 6 4/7 0 5", "goal=snail"},
        .strategy = "astar",
        .search_settings = "order=random seed=7 depth=20",
        .heuristic = "misplaced",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"size=2x2", "size=2x1", "2 to 10"},
    {"size=10x10", "size=11x10", "2 to 10"},
    {"size=10x10", "size=10x11", "2 to 10"},
    {0},
};

/* It has no solution. */
static const PositionSpec awkward_positions[] = {{.text = "2 1 3/4 5 6/7 8 0"}, {0}};

/* A 15-puzzle that keeps every solver busy. */
static const PositionSpec hard_positions[] = {{ENDLESS, "goal=blank-first"}, {0}};

const Contract sliding_contract = {
    .description =
        {
            .position = {.text = "1 2/0 3"},
            .english = "Row 1: 1, 2. Row 2: gap, 3.",
            .japanese = "1行目: 1、2。2行目: 空白、3。",
        },
    .keys = {.edit = "Return Right Return", .play = "Right", .announcement = "Tile 2 right"},
    .samples = samples,
    .usual = {.position.settings = "size=3x3", .is_shuffled = TRUE, .radius = 7},
    .tenfold = {.position.settings = "size=5x2", .is_shuffled = TRUE, .radius = 10},
    .option_limits = option_limits,
    .awkward_positions = awkward_positions,
    .export_position = {.text = "1 2/0 3"},
    .export_heading = "Sliding Puzzle · Goal: blank last",
    .hard_positions = hard_positions,
};

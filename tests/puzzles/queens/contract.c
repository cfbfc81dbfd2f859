/* What the shared tests need to know about N-Queens. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "queens/format-1/queens.edagari",
        .position = {.text = "0 0 3 0 0 0"},
        .strategy = "backtrack",
        .search_settings = "find=all mirrors=drop",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"size=1", "size=0", "1 to 64"},
    {"size=64", "size=65", "1 to 64"},
    {0},
};

static const CountLimit count_limits[] = {{64, {"", "0 ", ""}, "the most is 64"}, {0}};

/* Two queens attack each other. */
static const PositionSpec awkward_positions[] = {{.text = "1 1 0 0"}, {0}};

/* The largest board whose solutions the tuned solver counts. */
static const PositionSpec hard_positions[] = {{.settings = "size=20"}, {0}};

const Contract queens_contract = {
    .description =
        {
            .position = {.text = "2 0 2 0"},
            .english =
                "Queens placed: 2 of 4. Row 1, column 2: a queen under attack. Row 3, column 2: a queen under attack.",
            .japanese = "置いたクイーン: 4個中2個。",
        },
    .keys = {.edit = "Return", .play = "Right Return", .announcement = "Row 1, column 2: a queen"},
    .samples = samples,
    .usual = {.position.settings = "size=9", .random_moves = 1},
    .tenfold = {.position.settings = "size=11", .random_moves = 1},
    .option_limits = option_limits,
    .count_limits = count_limits,
    .awkward_positions = awkward_positions,
    .export_position = {.settings = "size=4"},
    .hard_positions = hard_positions,
};

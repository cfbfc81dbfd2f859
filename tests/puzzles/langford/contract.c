/* What the shared tests need to know about Langford Cards. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "langford/format-1/langford.edagari",
        .position = {.text = "3 0 0 0 3 0"},
        .strategy = "generate-and-test",
        .search_settings = "find=count",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"size=1", "size=0", "1 to 32"},
    {"size=32", "size=33", "1 to 32"},
    {0},
};

/* Each pair takes two slots, and the refusal counts slots. */
static const CountLimit count_limits[] = {{32, {"", "0 0 ", ""}, "the most is 64"}, {0}};

/* The most pairs whose solutions the tuned solver counts. */
static const PositionSpec hard_positions[] = {{.settings = "size=20"}, {0}};

const Contract langford_contract = {
    .description =
        {
            .position = {.text = "0 0 1 0 1 0"},
            .english =
                "The 6 slots, from the left: empty, empty, 1, empty, 1, empty. Pairs in the tray: 2, 3.",
            .japanese = "トレイのペア: 2、3。",
        },
    .keys = {.edit = "Page_Up Return Page_Down Return",
             .play = "Page_Up Return Page_Down Return",
             .announcement = "Pairs in the tray"},
    .samples = samples,
    .usual = {.position.settings = "size=7"},
    .tenfold = {.position.settings = "size=8"},
    .option_limits = option_limits,
    .count_limits = count_limits,
    .export_position = {.settings = "size=3"},
    .hard_positions = hard_positions,
};

/* What the shared tests need to know about mazes. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "maze/format-1/maze.edagari",
        .position = {"5..#/.#9./G..3 start=0,0 goal=3,2", "moves=8 generator=rooms"},
        .strategy = "astar",
        .heuristic = "euclidean",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"size=2x2", "size=1x2", "from 2 to 2048"},
    {"size=2048x2", "size=2049x2", "from 2 to 2048"},
    {"size=2x2048", "size=2x2049", "from 2 to 2048"},
    {"moves=8", "moves=6", "4|8"},
    {0},
};

static const InputLimit number_limits[] = {
    {"../.G start=1,0", "../.G start=2,0", "off the grid"},
    {"S./.. goal=0,1", "S./.. goal=0,2", "off the grid"},
    {"S9/.G", "S0/.G", "from 1 to 9"},
    {0},
};

static const CountLimit count_limits[] = {
    {2048 - 1, {"SG", "/..", ""}, "2048"},
    {1000, {"S.", "/G.", ""}, "at most 1000 goals"},
    {0},
};

static const PositionSpec awkward_positions[] = {
    {.text = "9./.5 start=0,0 goal=1,1"},
    {"G#/## start=0,0", "moves=8 generator=rocks"},
    {.text = "SGG/G7G goal=1,1"},
    {0},
};

static const PositionSpec hard_positions[] = {
    {.settings = "size=2048x2048 generator=rocks moves=8"},
    {.settings = "size=2048x2048 generator=rooms"},
    {0},
};

const Contract maze_contract = {
    .description =
        {
            .position = {.text = "S.#/..G"},
            .english =
                "At cell 0,0. Open: right, down. Goal at 2,1. Columns: 3; rows: 2; walls: 1.",
            .japanese = "現在のマスは 0,0",
        },
    .keys = {.edit = "Return", .play = "Up", .announcement = "At cell"},
    .samples = samples,
    .usual = {.position.settings = "size=21x15 generator=rocks", .is_shuffled = TRUE},
    .tenfold = {.position.settings = "size=64x48 generator=rocks",
                .is_shuffled = TRUE,
                .radius = 12},
    .option_limits = option_limits,
    .export_heading = "4×3, 4 directions",
    .number_limits = number_limits,
    .count_limits = count_limits,
    .awkward_positions = awkward_positions,
    .export_position = {.text = "S..#/.#9./...G"},
    .hard_positions = hard_positions,
};
